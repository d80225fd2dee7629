package org.postrider.console.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/** Words what came of a form, and carries it to the next page in a cookie. */
public final class Notices {
    private static final int LONGEST = 400;

    private Notices() {}

    static String pack(Page.Notice notice) {
        return (notice.isBad() ? "0" : "1")
                + Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString(Words.cut(notice.text(), LONGEST).getBytes(UTF_8));
    }

    static Page.@Nullable Notice unpack(@Nullable String packed) {
        return packed == null || !packed.matches("[01][\\w-]+") || packed.length() % 4 == 2
                ? null
                : new Page.Notice(
                        packed.startsWith("0"),
                        new String(Base64.getUrlDecoder().decode(packed.substring(1)), UTF_8));
    }

    public static Page.Notice ofRefusal(String reason) {
        return new Page.Notice(true, Words.capital(reason) + ".");
    }
}
