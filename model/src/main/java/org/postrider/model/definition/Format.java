package org.postrider.model.definition;

import java.io.Serializable;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A file format, such as {@code csv}, with the options that change its bytes. */
public record Format(String name, Map<String, String> options) implements Serializable {
    /** A delivery that names no format gets this one. */
    public static final Format DEFAULT = new Format("csv", Map.of());

    /** Maps SSRS's format names to ours, because the rows of a data-driven subscription hold the former. */
    private static final Map<String, String> SSRS_NAMES =
            Map.of("excelopenxml", "xlsx", "excel", "xlsx", "mhtml", "html", "html4.0", "html", "html5", "html");

    /** Returns our name for a format, however it was typed. */
    public static String nameOf(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        return SSRS_NAMES.getOrDefault(name, name);
    }

    public Format {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }
}
