package org.postrider.schema.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/** Keeps texts within their columns. */
public final class Texts {
    private Texts() {}

    /** Returns a key of fixed length for a text of any. */
    public static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    public static @Nullable String name(@Nullable String text) {
        return text == null ? null : Words.cut(text, 255);
    }

    public static @Nullable String prose(@Nullable String text) {
        return text == null ? null : Words.cut(text, 8_000);
    }
}
