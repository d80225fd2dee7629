package org.postrider.importer.source;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Reads the tables from a folder of CSV files, as SSMS, sqlcmd and Export-Csv save them. */
public final class CsvSource implements Source {
    /** Invoke-Sqlcmd's default, sqlcmd's most, Excel's, and SSMS's two. */
    private static final Set<Integer> USUAL_CUTS = Set.of(4_000, 8_000, 32_767, 43_679, 65_535);

    private static final int SQLCMD_CUT = 256;
    private static final int LONGEST_VALUE = 50_000_000;
    private static final Pattern NOISE = Pattern.compile("\\s*(\\(\\d+ [^()]*\\)|Completion time:.*)?\\s*");

    private final Path folder;

    public CsvSource(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InvalidValueException(
                    folder + " is not a folder; give the one that holds the exported CSV files");
        }
        this.folder = folder;
    }

    @Override
    public boolean read(SourceTable table, Consumer<Row> each, Consumer<String> unreadable) {
        try {
            Optional<Path> file = find(table);
            if (file.isEmpty() && table.isRequired()) {
                throw new InvalidValueException(
                        folder + " has no " + table.label() + ".csv; etc/ssrs/export.sql has the query for it");
            }
            if (file.isPresent()) {
                var export = ExportFile.open(file.get(), table);
                DateOrder dates = table == SourceTable.SCHEDULE ? dateOrder(export) : DateOrder.UNKNOWN;
                records(export, table, row -> each.accept(dates.toIso(row)), unreadable);
            }
            return file.isPresent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Path> find(SourceTable table) throws IOException {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.filter(it -> String.valueOf(it.getFileName())
                            .matches("(?i)(\\w+\\.)*" + table.label() + "\\.(csv|tsv|txt|rpt)"))
                    .min(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder()));
        }
    }

    private static DateOrder dateOrder(ExportFile export) throws IOException {
        List<Row> rows = new ArrayList<>();
        records(export, SourceTable.SCHEDULE, rows::add, toldOfLater -> {});
        return DateOrder.of(rows, export.name());
    }

    private static void records(ExportFile export, SourceTable table, Consumer<Row> each, Consumer<String> unreadable)
            throws IOException {
        List<String> header = List.of();
        Set<Integer> cuts = USUAL_CUTS;
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(export.separator())
                .maxBufferSize(LONGEST_VALUE)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(
                        CsvRecordHandler.of(it -> it.maxFieldSize(LONGEST_VALUE).maxRecordSize(2 * LONGEST_VALUE)),
                        export.reader())) {
            for (CsvRecord record : reader) {
                List<String> fields = record.getFields();
                String place = export.name() + ":" + record.getStartingLineNumber();
                if (record.getStartingLineNumber() < export.headerLine()
                        || (fields.size() == 1 && NOISE.matcher(fields.get(0)).matches())) {
                    continue;
                }
                if (header.isEmpty()) {
                    header = header(fields, table, place);
                } else if (fields.stream().allMatch(it -> it.matches("-+\\s*"))) {
                    cuts = Stream.concat(USUAL_CUTS.stream(), Stream.of(SQLCMD_CUT))
                            .collect(Collectors.toSet());
                } else if (fields.size() == header.size()) {
                    each.accept(row(place, header, fields, cuts));
                } else if (!fields.stream().allMatch(String::isBlank)) {
                    unreadable.accept(
                            place + " has " + Words.count(fields.size(), "value") + " for "
                                    + Words.count(header.size(), "column")
                                    + ", so the file is cut off, or its tool put no quotes around a value with a separator or line break in it; export it again with etc/ssrs/export.ps1");
                }
            }
        } catch (CsvParseException e) {
            throw new InvalidValueException(
                    export.name() + " is not CSV that can be read: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    private static List<String> header(List<String> fields, SourceTable table, String place) {
        List<String> header =
                fields.stream().map(it -> it.strip().toLowerCase(Locale.ROOT)).toList();
        List<String> lacking = table.neededColumns().stream()
                .filter(it -> !header.contains(it.toLowerCase(Locale.ROOT)))
                .toList();
        if (!lacking.isEmpty()) {
            throw new InvalidValueException(place + " lacks the columns " + String.join(", ", lacking)
                    + "; etc/ssrs/export.sql has the query for it");
        }
        return header;
    }

    /** Only sqlcmd pads its values, and only it underlines its header. */
    private static Row row(String place, List<String> header, List<String> fields, Set<Integer> cuts) {
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            String text = cuts.contains(SQLCMD_CUT) ? fields.get(i).strip() : fields.get(i);
            if (!text.isEmpty() && !text.equals("NULL")) {
                values.put(
                        header.get(i),
                        text.indexOf('\r') < 0 || cuts.contains(text.length()) ? text : text.replace("\r\n", "\n"));
            }
        }
        return new Row(place, values, cuts);
    }
}
