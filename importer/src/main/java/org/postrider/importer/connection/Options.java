package org.postrider.importer.connection;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A connection string's options. Each is taken once, so that those which are left can be named. */
final class Options {
    private static final Pattern PAIR = Pattern.compile(
            "\\G[\\s;]*+([^=;]++)=\\s*+(\"(?:[^\"]++|\"\")*+\"|'(?:[^']++|'')*+'|\\{(?:[^}]++|}})*+}|[^;]*+)\\s*+(?=;|$)");

    private final Map<String, Option> left = new LinkedHashMap<>();
    private final boolean isWhole;

    private record Option(String name, String value) {}

    Options(String text) {
        int end = 0;
        for (Matcher pair = PAIR.matcher(text); pair.find(); end = pair.end()) {
            String name = pair.group(1).strip();
            left.put(key(name), new Option(name, unquoted(pair.group(2).strip())));
        }
        isWhole = text.substring(end).matches("[\\s;]*");
    }

    /** Returns false if some of the text is not a list of names and values. */
    boolean isWhole() {
        return isWhole;
    }

    /**
     * Takes an option by any of its names, which are separated by bars. Spaces, underscores and letter case do not
     * count.
     */
    Optional<String> take(String names) {
        List<String> keys = List.of(key(names).split("\\|", -1));
        Optional<String> last = left.entrySet().stream()
                .filter(it -> keys.contains(it.getKey()))
                .map(it -> it.getValue().value())
                .reduce((earlier, later) -> later);
        keys.forEach(left::remove);
        return last.filter(it -> !it.isEmpty());
    }

    /** Returns only the names of the remaining options, since a value may be a secret. */
    List<String> namesLeft() {
        return left.values().stream().map(Option::name).toList();
    }

    private static String key(String name) {
        return name.replaceAll("[\\s_]", "").toLowerCase(Locale.ROOT);
    }

    private static String unquoted(String value) {
        if (!value.matches("(?s)\".*\"|'.*'|\\{.*}")) {
            return value;
        }
        String quote = value.substring(value.length() - 1);
        return value.substring(1, value.length() - 1).replace(quote + quote, quote);
    }
}
