package org.postrider.reports.sql.format;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.pdfbox.io.MemoryUsageSetting;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.postrider.model.settings.Complaint;
import org.postrider.model.text.Words;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.ReportException;

/** A document to read or print. Past a few megabytes its pages wait in a temporary file. */
final class PdfFormat implements TableFormat {
    private static final long MOST_IN_MEMORY = 4_000_000;

    private final Function<Integer, Optional<Path>> fallbackFonts;

    private enum Paper {
        A4(PDRectangle.A4.getWidth(), PDRectangle.A4.getHeight()),
        A3(PDRectangle.A3.getWidth(), PDRectangle.A3.getHeight()),
        LETTER(612, 792),
        LEGAL(612, 1008);

        private final float width;
        private final float height;

        Paper(float width, float height) {
            this.width = width;
            this.height = height;
        }

        static Paper read(FormatOptions options) {
            return options.get("pageSize", typed -> Words.parse(Paper.class, "page size", typed), A4);
        }
    }

    PdfFormat() {
        this(SystemFonts::having);
    }

    PdfFormat(Function<Integer, Optional<Path>> fallbackFonts) {
        this.fallbackFonts = fallbackFonts;
    }

    @Override
    public List<Complaint> check(Map<String, String> options) {
        var typed = new FormatOptions(options);
        Paper.read(typed);
        return typed.complaints();
    }

    @Override
    public FileType fileType(Map<String, String> options) {
        return new FileType("pdf", "application/pdf");
    }

    @Override
    public void write(Sheet sheet, Map<String, String> options, OutputStream out) throws ReportException, IOException {
        Paper paper = Paper.read(new FormatOptions(options));
        var lines = new Lines(sheet);
        try (var document = new PDDocument(MemoryUsageSetting.setupMixed(MOST_IN_MEMORY).streamCache);
                var fonts = new PdfFonts(document, fallbackFonts)) {
            document.getDocumentInformation().setTitle(sheet.title());
            document.getDocumentInformation().setProducer("Postrider");
            document.setDocumentId(sheet.due().toEpochSecond());
            try (var pages = new PdfPages(
                    document,
                    fonts,
                    sheet,
                    PdfGrid.fit(sheet.fields(), lines.sample(), fonts, new PDRectangle(paper.width, paper.height)))) {
                pages.begin(Plot.of(sheet, lines));
                for (Line line = lines.next(); line != null; line = lines.next()) {
                    pages.add(line);
                }
                if (lines.sample().isEmpty()) {
                    pages.sayNoRows();
                }
            }
            fonts.warning().ifPresent(sheet::warn);
            var buffer = new BufferedOutputStream(out, 1 << 16);
            // The pages are compressed already. Packing the rest would hold all of it in memory.
            document.save(buffer, CompressParameters.NO_COMPRESSION);
            buffer.flush();
        }
    }
}
