package org.postrider.reports.rdl.design;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lengths such as {@code 2.5cm}. */
public final class Lengths {
    /** This is the schema's own limit of 160 inches. */
    private static final double LONGEST = 11_520;

    private static final Pattern LENGTH = Pattern.compile(
            "\\s*([+-]?(?:\\d+[.,]?\\d*|[.,]\\d+)(?:e[+-]?\\d+)?)\\s*(in|cm|mm|pt|pc|px)?\\s*",
            Pattern.CASE_INSENSITIVE);
    private static final Map<String, Double> POINTS =
            Map.of("in", 72.0, "cm", 72 / 2.54, "mm", 72 / 25.4, "pt", 1.0, "pc", 12.0, "px", 0.75);

    private Lengths() {}

    /** Returns points, or empty if the text is no length or is longer than any page. */
    public static OptionalDouble parse(String text) {
        Matcher length = LENGTH.matcher(text);
        if (!length.matches()) {
            return OptionalDouble.empty();
        }
        double points = Double.parseDouble(length.group(1).replace(',', '.'))
                * POINTS.getOrDefault(
                        Objects.requireNonNullElse(length.group(2), "pt").toLowerCase(Locale.ROOT), 1.0);
        return Math.abs(points) <= 10 * LONGEST ? OptionalDouble.of(points) : OptionalDouble.empty();
    }
}
