package org.postrider.model.definition;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A file format, such as {@code csv}, with the options that change its bytes. */
public record Format(String name, Map<String, String> options) {
    /** What a delivery gets that names none. */
    public static final Format DEFAULT = new Format("csv", Map.of());

    public Format {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }
}
