package org.postrider.reports.sql.format;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This machine's TrueType fonts, by the characters that they have. They are looked through once, when first needed. */
final class SystemFonts {
    private static final Logger LOG = LoggerFactory.getLogger(SystemFonts.class);

    /** An open font, and what must be closed after it. */
    record Opened(TrueTypeFont font, Closeable file) {}

    private record Coverage(Path file, BitSet characters) {}

    private static final class Index {
        /** The shortest names first, since those are the plain styles. */
        static final List<Coverage> ALL = Stream.concat(new FontFileFinder().find().stream(), inDataFolders())
                .map(Path::of)
                .filter(file -> file.toString().matches("(?i).*\\.tt[fc]"))
                .sorted(Comparator.<Path, Boolean>comparing(
                                file -> !file.toString().matches("(?i).*(sans|hei|gothic).*"))
                        .thenComparing(file -> file.getFileName()
                                .toString()
                                .replaceAll("(?i)-?regular", "")
                                .length())
                        .thenComparing(Path::toString))
                .map(file -> new Coverage(file, characters(file)))
                .toList();
    }

    private SystemFonts() {}

    /** Where desktops look for fonts too, and so where people put them. */
    private static Stream<URI> inDataFolders() {
        String own =
                requireNonNullElse(System.getenv("XDG_DATA_HOME"), System.getProperty("user.home") + "/.local/share");
        return Stream.of((own + ":" + requireNonNullElse(System.getenv("XDG_DATA_DIRS"), "")).split(":", -1))
                .filter(folder -> folder.startsWith("/"))
                .flatMap(folder -> new FontFileFinder().find(folder + "/fonts").stream());
    }

    static Optional<Path> having(int character) {
        return Index.ALL.stream()
                .filter(font -> font.characters().get(character))
                .map(Coverage::file)
                .findFirst();
    }

    /** Of a collection, the first. */
    static Opened open(Path file) throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".ttc")) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBufferedFile(file));
            return new Opened(font, font);
        }
        var collection = new TrueTypeCollection(file.toFile());
        List<TrueTypeFont> fonts = new ArrayList<>();
        try {
            collection.processAllFonts(fonts::add);
            return new Opened(fonts.get(0), collection);
        } catch (IOException e) {
            collection.close();
            throw e;
        }
    }

    /** None, if the font has no outlines that can be embedded, or its licence forbids that. */
    private static BitSet characters(Path file) {
        var characters = new BitSet();
        try {
            Opened opened = open(file);
            try {
                TrueTypeFont font = opened.font();
                if (font.getTableMap().containsKey("glyf")
                        && font.getOS2Windows() != null
                        && (font.getOS2Windows().getFsType() & 0x0302) == 0) {
                    var lookup = font.getUnicodeCmapLookup();
                    IntStream.range(0, 0x30000)
                            .filter(character -> lookup.getGlyphId(character) != 0)
                            .forEach(characters::set);
                }
            } finally {
                opened.file().close();
            }
        } catch (IOException | RuntimeException e) {
            LOG.debug("The font {} cannot be used: {}", file, e.toString());
        }
        return characters;
    }
}
