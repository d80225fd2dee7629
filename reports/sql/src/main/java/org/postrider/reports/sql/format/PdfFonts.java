package org.postrider.reports.sql.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One document's embedded fonts: Liberation Sans, and for each character that it lacks a font of this machine's. */
final class PdfFonts implements Closeable {
    private static final String BUNDLED = "/com/mpobjects/jasperreports/fonts/liberation/LiberationSans-";
    private static final int MOST_NAMED = 20;

    private final PDDocument document;
    private final Function<Integer, Optional<Path>> fallbacks;
    private final List<Closeable> files = new ArrayList<>();
    private final Map<Path, Face> faces = new HashMap<>();
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();
    private final Face regular;
    private final Face bold;

    private record Face(PDFont font, CmapLookup characters) {}

    /**
     * How a character is drawn.
     *
     * @param width at a size of one point
     */
    record Glyph(PDFont font, String text, float width) {}

    PdfFonts(PDDocument document, Function<Integer, Optional<Path>> fallbacks) throws IOException {
        this.document = document;
        this.fallbacks = fallbacks;
        regular = bundled("Regular");
        bold = bundled("Bold");
    }

    Glyph glyph(int character, boolean isBold) {
        return glyphs.computeIfAbsent(isBold ? ~character : character, key -> {
            try {
                return find(character, isBold ? bold : regular);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    float width(String text, boolean isBold, float size) {
        return size
                * (float) text.codePoints()
                        .mapToDouble(character -> glyph(character, isBold).width())
                        .sum();
    }

    Optional<String> warning() {
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "no font on this machine has "
                                + missing.stream().limit(MOST_NAMED).collect(joining(" "))
                                + (missing.size() > MOST_NAMED ? " and more" : "")
                                + ", shown as □; install a TrueType font that does, such as Debian's fonts-wqy-microhei or fonts-noto-core, and restart");
    }

    @Override
    public void close() throws IOException {
        for (Closeable file : files) {
            file.close();
        }
    }

    private Glyph find(int character, Face usual) throws IOException {
        Face face = usual;
        String text = Character.toString(character);
        if (usual.characters().getGlyphId(character) == 0) {
            Optional<Path> file = fallbacks.apply(character);
            if (Character.getType(character) == Character.FORMAT || (character >= 0xFE00 && character <= 0xFE0F)) {
                text = "";
            } else if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
                text = " ";
            } else if (file.isPresent()) {
                face = system(file.get());
            } else {
                missing.add(text);
                text = "□";
            }
        }
        return new Glyph(face.font(), text, face.font().getStringWidth(text) / 1000);
    }

    private Face system(Path file) throws IOException {
        if (!faces.containsKey(file)) {
            SystemFonts.Opened opened = SystemFonts.open(file);
            files.add(opened.file());
            faces.put(file, embed(opened.font()));
        }
        return requireNonNull(faces.get(file));
    }

    private Face bundled(String style) throws IOException {
        try (InputStream in = requireNonNull(PdfFonts.class.getResourceAsStream(BUNDLED + style + ".ttf"))) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in));
            files.add(font);
            return embed(font);
        }
    }

    private Face embed(TrueTypeFont font) throws IOException {
        // Ligatures are slow, and come out of a copied text as other characters.
        font.setEnableGsub(false);
        return new Face(PDType0Font.load(document, font, true), font.getUnicodeCmapLookup());
    }
}
