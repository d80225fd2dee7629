package org.postrider.reports.sql.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnsupportedCharsetException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.Complaint;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.ReportException;

/** RFC 4180, made safe to open in a spreadsheet. */
final class CsvFormat implements TableFormat {
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[+-]\\d+([.,]\\d+)?");

    private record Options(char delimiter, Charset encoding, boolean bom, boolean header, boolean escapeFormulas) {
        static Options read(FormatOptions typed) {
            return new Options(
                    typed.get("delimiter", CsvFormat::delimiter, ','),
                    typed.get("encoding", CsvFormat::encoding, UTF_8),
                    typed.get("bom", Words::parseBoolean, true),
                    typed.get("header", Words::parseBoolean, true),
                    typed.get("escapeFormulas", Words::parseBoolean, true));
        }
    }

    @Override
    public List<Complaint> check(Map<String, String> options) {
        var typed = new FormatOptions(options);
        Options.read(typed);
        return typed.complaints();
    }

    @Override
    public FileType fileType(Map<String, String> options) {
        return new FileType(
                "csv",
                "text/csv; charset="
                        + Options.read(new FormatOptions(options)).encoding().name());
    }

    @Override
    public void write(Sheet sheet, Map<String, String> typed, OutputStream out) throws ReportException, IOException {
        Options options = Options.read(new FormatOptions(typed));
        var text = new OutputStreamWriter(out, options.encoding());
        var cells = new Cells(options);
        if (options.bom() && options.encoding().name().startsWith("UTF")) {
            text.write('\uFEFF');
        }
        int width = sheet.fields().size();
        try {
            CsvWriter csv = writer(text, options, width);
            if (options.header()) {
                csv.writeRecord(sheet.fields().stream()
                        .map(field -> cells.of(field.label()))
                        .toList());
            }
            for (@Nullable Object[] row = sheet.next(); row != null; row = sheet.next()) {
                csv.writeRecord(Stream.of(row).map(cells::of).toList());
            }
            csv.flush();
        } catch (UncheckedIOException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        }
        cells.warnings().forEach(sheet::warn);
    }

    private static CsvWriter writer(Writer text, Options options, int width) {
        // A row of one empty cell would be a blank line, which most readers pass over.
        QuoteStrategy quoteLoneEmpty = new QuoteStrategy() {
            @Override
            public boolean quoteEmpty(int line, int field) {
                return width == 1;
            }
        };
        return CsvWriter.builder()
                .fieldSeparator(options.delimiter())
                .commentCharacter('\0')
                .lineDelimiter(LineDelimiter.CRLF)
                .quoteStrategy(quoteLoneEmpty)
                .build(text);
    }

    private static char delimiter(String typed) {
        String text = typed.equalsIgnoreCase("tab") || typed.equals("\\t") ? "\t" : typed;
        if (text.length() != 1 || "\"\r\n\0".contains(text)) {
            throw new InvalidValueException(
                    Words.quote(typed) + " cannot separate cells; give one character such as ; or the word tab");
        }
        return text.charAt(0);
    }

    private static Charset encoding(String typed) {
        try {
            Charset encoding = Charset.forName(typed.strip());
            if (!encoding.canEncode()) {
                throw new UnsupportedCharsetException(typed);
            }
            // Java's plain UTF-16 is big-endian and writes a mark of its own. Windows means little-endian.
            return encoding.equals(StandardCharsets.UTF_16) ? StandardCharsets.UTF_16LE : encoding;
        } catch (IllegalArgumentException e) {
            throw new InvalidValueException(
                    Words.quote(typed) + " is no known encoding; use one such as UTF-8, UTF-16 or windows-1252", e);
        }
    }

    /** Turns values into cells, and notes the characters that the encoding lacks. */
    private static final class Cells {
        private final Options options;
        private final CharsetEncoder encoder;
        private final boolean isUnicode;
        private final Set<String> lost = new LinkedHashSet<>();

        Cells(Options options) {
            this.options = options;
            encoder = options.encoding().newEncoder();
            isUnicode = options.encoding().name().startsWith("UTF");
        }

        String of(@Nullable Object value) {
            if (!(value instanceof String text)) {
                return CellText.of(value);
            }
            if (!isUnicode && lost.size() < 10 && !encoder.canEncode(text)) {
                text.codePoints()
                        .mapToObj(Character::toString)
                        .filter(it -> !encoder.canEncode(it))
                        .limit(10)
                        .forEach(lost::add);
            }
            return options.escapeFormulas() && looksLikeAFormula(text) ? "'" + text : text;
        }

        List<String> warnings() {
            return lost.isEmpty()
                    ? List.of()
                    : List.of(options.encoding() + " lacks " + String.join(" ", lost)
                            + ", written as ?; use UTF-8 to keep them");
        }

        private static boolean looksLikeAFormula(String text) {
            return !text.isEmpty()
                    && "=+-@\t\r".indexOf(text.charAt(0)) >= 0
                    && !SIGNED_NUMBER.matcher(text).matches();
        }
    }
}
