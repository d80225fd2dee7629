package org.postrider.reports.output;

import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The bundled font that stands in for a family.
 *
 * @param stretch makes its text about as wide as the original's, so that it breaks and fits in the same places
 * @param lineHeight the original's, in ems
 */
public record SubstituteFont(String bundled, float stretch, float lineHeight) {
    private static final Pattern SERIF = Pattern.compile(
            "times|georgia|cambria|garamond|bell|book|palatino|constantia|baskerville|script|(?<!sans.)serif");
    private static final Pattern MONO = Pattern.compile("courier|consol|mono|typewriter");
    private static final Map<String, SubstituteFont> KNOWN = Map.of(
            "calibri", new SubstituteFont("Sans", 0.9f, 1.22f),
            "calibri light", new SubstituteFont("Sans", 0.89f, 1.22f),
            "segoe ui", new SubstituteFont("Sans", 0.98f, 1.33f),
            "segoe ui light", new SubstituteFont("Sans", 0.94f, 1.33f),
            "segoe ui semibold", new SubstituteFont("Sans", 0.96f, 1.33f),
            "tahoma", new SubstituteFont("Sans", 0.98f, 1.21f),
            "verdana", new SubstituteFont("Sans", 1.08f, 1.22f),
            "arial narrow", new SubstituteFont("Sans", 0.82f, 1.15f),
            "brush script mt", new SubstituteFont("Serif", 0.85f, 1.22f),
            "consolas", new SubstituteFont("Mono", 0.92f, 1.17f));

    public static SubstituteFont of(String family) {
        String name = family.toLowerCase(Locale.ROOT);
        String bundled =
                MONO.matcher(name).find() ? "Mono" : SERIF.matcher(name).find() ? "Serif" : "Sans";
        return KNOWN.getOrDefault(name, new SubstituteFont(bundled, 1, 1.15f));
    }

    /** Opens the TrueType file. */
    public InputStream open(Typeface wanted) {
        return Objects.requireNonNull(SubstituteFont.class.getResourceAsStream(resource(wanted)));
    }

    /** Some families have their weight or slant in their name. */
    String resource(Typeface wanted) {
        String name = wanted.family().toLowerCase(Locale.ROOT);
        String style = (wanted.bold() || name.matches(".*(bold|black)") ? "Bold" : "")
                + (wanted.italic() || name.contains("script") ? "Italic" : "");
        return "/com/mpobjects/jasperreports/fonts/liberation/Liberation" + bundled + "-"
                + (style.isEmpty() ? "Regular" : style) + ".ttf";
    }
}
