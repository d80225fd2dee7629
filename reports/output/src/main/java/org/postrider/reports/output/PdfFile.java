package org.postrider.reports.output;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.text.Bidi;
import java.time.ZonedDateTime;
import java.util.IdentityHashMap;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.MemoryUsageSetting;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/** A document with embedded fonts. Past a few megabytes its pages wait in a temporary file. */
public final class PdfFile implements Closeable {
    private static final long MOST_IN_MEMORY = 4_000_000;

    private final PDDocument document = new PDDocument(MemoryUsageSetting.setupMixed(MOST_IN_MEMORY).streamCache);
    private final IdentityHashMap<TrueTypeFont, PDFont> embedded = new IdentityHashMap<>();

    /** The document's id is made from the due time, so that the same report gives the same bytes. */
    public PdfFile(String title, ZonedDateTime due) {
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setProducer("Postrider");
        document.setDocumentId(due.toEpochSecond());
    }

    public PDDocument document() {
        return document;
    }

    /** Draws one line from a point on its baseline. The face's fonts must stay open until the file is saved. */
    public void show(PDPageContentStream page, String text, Fonts.Face face, float size, float x, float y)
            throws IOException {
        page.beginText();
        if (face.stretch() == 1) {
            page.newLineAtOffset(x, y);
        } else {
            page.setTextMatrix(new Matrix(face.stretch(), 0, 0, 1, x, y));
        }
        String ordered = leftToRight(text);
        var run = new StringBuilder();
        for (int at = 0; at < ordered.length(); ) {
            Fonts.Glyph glyph = face.glyph(ordered.codePointAt(at));
            run.append(glyph.text());
            at += Character.charCount(ordered.codePointAt(at));
            if (at == ordered.length()
                    || !face.glyph(ordered.codePointAt(at)).font().equals(glyph.font())) {
                page.setFont(embed(glyph.font()), size);
                page.showText(run.toString());
                run.setLength(0);
            }
        }
        page.endText();
    }

    /** Leaves the stream open. */
    public void save(OutputStream out) throws IOException {
        var buffer = new BufferedOutputStream(out, 1 << 16);
        // The pages are compressed already. Packing the rest would hold all of it in memory.
        document.save(buffer, CompressParameters.NO_COMPRESSION);
        buffer.flush();
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    private PDFont embed(TrueTypeFont font) throws IOException {
        PDFont known = embedded.get(font);
        if (known == null) {
            // Ligatures are slow, and come out of a copied text as other characters.
            font.setEnableGsub(false);
            known = PDType0Font.load(document, font, true);
            embedded.put(font, known);
        }
        return known;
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
