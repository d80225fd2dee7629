package org.postrider.reports.sql.format;

import java.io.Closeable;
import java.io.IOException;
import java.text.Bidi;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;

/** Draws on one page, in points from its top left corner. */
final class PdfCanvas implements Closeable {
    static final int INK = 0x1F2933;
    static final int MUTED = 0x616E7C;
    static final int DARK = 0x1F3A5F;
    static final int ACCENT = 0x3B78B5;
    static final int RULE = 0xE2E6EB;

    private final PDPageContentStream stream;
    private final PdfFonts fonts;
    private final float height;

    /** How text looks. */
    record Pen(float size, boolean bold, int colour) {}

    /** Where a text's given point is. */
    enum Anchor {
        LEFT,
        MIDDLE,
        RIGHT
    }

    PdfCanvas(PDDocument document, PDPage page, PdfFonts fonts) throws IOException {
        stream = new PDPageContentStream(document, page, PDPageContentStream.AppendMode.APPEND, true);
        this.fonts = fonts;
        height = page.getMediaBox().getHeight();
    }

    void text(String text, float x, float baseline, Anchor anchor, Pen pen) throws IOException {
        if (text.isEmpty()) {
            return;
        }
        float width = anchor == Anchor.LEFT ? 0 : fonts.width(text, pen.bold(), pen.size());
        colour(pen.colour());
        stream.beginText();
        stream.newLineAtOffset(x - (anchor == Anchor.MIDDLE ? width / 2 : width), height - baseline);
        List<PdfFonts.Glyph> glyphs = leftToRight(text)
                .codePoints()
                .mapToObj(character -> fonts.glyph(character, pen.bold()))
                .toList();
        var run = new StringBuilder();
        for (int i = 0; i < glyphs.size(); i++) {
            run.append(glyphs.get(i).text());
            if (i + 1 == glyphs.size()
                    || !glyphs.get(i + 1).font().equals(glyphs.get(i).font())) {
                stream.setFont(glyphs.get(i).font(), pen.size());
                stream.showText(run.toString());
                run.setLength(0);
            }
        }
        stream.endText();
    }

    void box(float x, float top, float width, float boxHeight, int colour) throws IOException {
        colour(colour);
        stream.addRect(x, height - top - boxHeight, width, boxHeight);
        stream.fill();
    }

    /** Through some points; a single one shows as a dot. */
    void line(float[] xs, float[] ys) throws IOException {
        stream.setStrokingColor(part(ACCENT, 16), part(ACCENT, 8), part(ACCENT, 0));
        stream.setLineWidth(1.6f);
        stream.setLineCapStyle(1);
        stream.setLineJoinStyle(1);
        stream.moveTo(xs[0], height - ys[0]);
        for (int i = 0; i < xs.length; i++) {
            stream.lineTo(xs[i], height - ys[i]);
        }
        stream.stroke();
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private void colour(int rgb) throws IOException {
        stream.setNonStrokingColor(part(rgb, 16), part(rgb, 8), part(rgb, 0));
    }

    private static float part(int rgb, int shift) {
        return ((rgb >> shift) & 0xFF) / 255f;
    }

    /** A PDF holds characters in the order in which they stand, not in which they are read. */
    private static String leftToRight(String text) {
        if (!Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
            return text;
        }
        var bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        String[] runs = new String[bidi.getRunCount()];
        byte[] levels = new byte[runs.length];
        for (int i = 0; i < runs.length; i++) {
            var run = new StringBuilder(text.substring(bidi.getRunStart(i), bidi.getRunLimit(i)));
            levels[i] = (byte) bidi.getRunLevel(i);
            runs[i] = (levels[i] % 2 == 1 ? run.reverse() : run).toString();
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        return String.join("", runs);
    }
}
