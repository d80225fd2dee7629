package org.postrider.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.postrider.model.definition.Key;
import org.postrider.model.text.Words;

/** Makes names for definitions and their files. Each name depends only on the items, never on their order. */
public final class Names {
    private static final int LONGEST = 80;

    private Names() {}

    /** Turns {@code Sales after the load!} into {@code sales-after-the-load}. */
    public static String slug(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceFirst("^(.{" + LONGEST + "}).+", "$1")
                .replaceAll("^-|-$", "");
    }

    /** Keeps a name as it is, as far as a definition allows. */
    public static String plain(String text) {
        return Words.cut(text.replaceAll("\\p{Cc}+", " ").strip(), Key.LONGEST_NAME - 40)
                .strip();
    }

    /** Returns eight digits that tell a text from others. */
    public static String mark(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
    }

    /** Gives each item the name that it wants if no other wants that too, in any letter case, and else its other one. */
    public static <T> Function<T, String> unique(
            Collection<T> items, Function<T, String> wanted, Function<T, String> otherwise) {
        Map<String, Long> counts = items.stream()
                .collect(Collectors.groupingBy(it -> wanted.apply(it).toLowerCase(Locale.ROOT), Collectors.counting()));
        return item -> wanted.apply(item).isEmpty()
                        || counts.getOrDefault(wanted.apply(item).toLowerCase(Locale.ROOT), 1L) > 1
                ? otherwise.apply(item)
                : wanted.apply(item);
    }

    /**
     * Makes one segment of a path that cannot lead elsewhere, that Windows can hold, and that {@code apply} does not
     * skip.
     */
    public static String file(String name) {
        String safe = name.replaceAll("[\\p{Cc}<>:\"/\\\\|?*]|^[. ]|[. ]$", "_").replaceFirst("^(.{60}).+", "$1");
        return safe.equals(name) && !name.matches("(?i)|postrider|con|prn|aux|nul|(com|lpt)\\d")
                ? name
                : safe + "-" + mark(name);
    }
}
