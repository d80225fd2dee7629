package org.postrider.reports.rdl.layout;

import org.postrider.reports.output.Fonts;
import org.postrider.reports.output.Typeface;

/**
 * Says how a run of text is drawn.
 *
 * @param color as ARGB
 */
public record Pen(Typeface typeface, Fonts.Face face, double size, int color, boolean underlined, boolean struck) {
    double width(String text) {
        return face.width(text) * size;
    }

    double lineHeight() {
        return face.lineHeight() * size;
    }
}
