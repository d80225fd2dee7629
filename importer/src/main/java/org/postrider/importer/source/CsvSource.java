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
import java.util.Collections;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.model.definition.Aliases;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Reads the tables from a folder of CSV files, as SSMS, sqlcmd and Export-Csv save them. */
public final class CsvSource implements Source {
    /**
     * These are the lengths at which tools cut values: Invoke-Sqlcmd's default, sqlcmd's maximum, Excel's, and the two
     * of SSMS.
     */
    private static final Set<Integer> USUAL_CUTS = Set.of(4_000, 8_000, 32_767, 43_679, 65_535);

    private static final int SQLCMD_CUT = 256;

    /** White space at the ends of a value cannot be told from sqlcmd's padding, so a cut value can look shorter. */
    private static final Set<Integer> SQLCMD_CUTS = Stream.concat(
                    USUAL_CUTS.stream(),
                    IntStream.rangeClosed(SQLCMD_CUT - 16, SQLCMD_CUT).boxed())
            .collect(Collectors.toUnmodifiableSet());

    private static final int LONGEST_VALUE = 50_000_000;
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
    private static final Pattern NOISE = Pattern.compile(ExportFile.FOOTER);

    private final Path folder;
    private final Consumer<String> warnings;

    /** {@code warnings} takes what concerns the files' form, which must not change what an import writes. */
    public CsvSource(Path folder, Consumer<String> warnings) {
        if (!Files.isDirectory(folder)) {
            throw new InvalidValueException(
                    folder + " is not a folder; give the one that holds the exported CSV files");
        }
        this.folder = folder;
        this.warnings = warnings;
    }

    /** The result of one pass over a file. The header is empty for an empty file. */
    private record Pass(List<String> header, long rows, boolean mayBeCutOff) {}

    @Override
    public Result read(SourceTable table, Consumer<Row> each, Consumer<String> unreadable) {
        try {
            Optional<Path> file = find(table);
            if (file.isEmpty() && table.need() == SourceTable.Need.REQUIRED) {
                throw new InvalidValueException(
                        folder + " has no " + table.label() + ".csv; etc/ssrs/export.sql has the query for it");
            }
            if (file.isEmpty()) {
                return new Missing();
            }
            var export = ExportFile.open(file.get(), table);
            if (export.isInCodePage()) {
                warnings.accept(export.name()
                        + " is not Unicode, and is read as Windows-1252; if names look wrong, save it as UTF-8");
            }
            DateOrder dates = table == SourceTable.SCHEDULE ? dateOrder(export) : DateOrder.UNKNOWN;
            Pass pass = records(export, table, row -> each.accept(dates.toIso(row)), unreadable);
            return new Found(
                    pass.header().isEmpty() ? List.of() : table.columnsNotIn(pass.header()), doubts(export, pass));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> doubts(ExportFile export, Pass pass) {
        List<String> doubts = new ArrayList<>();
        if (pass.header().isEmpty()) {
            doubts.add(
                    export.name()
                            + " is empty, and is taken for a table without rows. If the old server's table has any, export it again.");
        }
        if (pass.mayBeCutOff()) {
            doubts.add(export.name()
                    + " ends without a line end, so its last value may be cut off. Compare it with the old server's.");
        }
        RowCounts.doubt(export.path(), pass.rows()).ifPresent(doubts::add);
        return doubts;
    }

    private Optional<Path> find(SourceTable table) throws IOException {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.filter(it -> String.valueOf(it.getFileName())
                            .matches("(?i)(\\w+\\.)*" + table.label() + "\\.(csv|tsv|txt|rpt)"))
                    .min(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder()));
        }
    }

    /** One tool has saved all the files, so the dates of other tables can settle what the schedules' leave open. */
    private DateOrder dateOrder(ExportFile schedules) throws IOException {
        List<String> own = dates(schedules, SourceTable.SCHEDULE);
        List<String> all = new ArrayList<>(own);
        for (SourceTable table : List.of(SourceTable.SUBSCRIPTIONS, SourceTable.CATALOG)) {
            Optional<Path> file = DateOrder.of(all).isEmpty() ? find(table) : Optional.empty();
            if (file.isPresent()) {
                all.addAll(dates(ExportFile.open(file.get(), table), table));
            }
        }
        return DateOrder.of(all)
                .orElseThrow(
                        () -> new InvalidValueException(
                                schedules.name() + " has dates such as "
                                        + DateOrder.ambiguous(own).orElseThrow()
                                        + ", in which the day or the month could come first; export it with the query in etc/ssrs/export.sql"));
    }

    private static List<String> dates(ExportFile export, SourceTable table) throws IOException {
        List<String> dates = new ArrayList<>();
        records(
                export,
                table,
                row -> row.values().keySet().stream()
                        .filter(column -> column.endsWith("date") || column.endsWith("time"))
                        .sorted()
                        .forEach(column -> dates.add(row.text(column))),
                toldOfLater -> {});
        return dates;
    }

    private static Pass records(ExportFile export, SourceTable table, Consumer<Row> each, Consumer<String> unreadable)
            throws IOException {
        List<String> header = List.of();
        Set<Integer> cuts = USUAL_CUTS;
        long readUpTo = export.headerLine() - 1L;
        long rows = 0;
        boolean endsInRow = false;
        try (var unquoted = new UnquotedRows(export);
                var text = new StrayQuotes(export.reader(), export.separator());
                CsvReader<CsvRecord> reader = CsvReader.builder()
                        .fieldSeparator(export.separator())
                        .maxBufferSize(LONGEST_VALUE)
                        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                        .build(
                                CsvRecordHandler.of(
                                        it -> it.maxFieldSize(LONGEST_VALUE).maxRecordSize(2 * LONGEST_VALUE)),
                                text)) {
            for (CsvRecord record : reader) {
                List<String> fields = record.getFields();
                String place = export.name() + ":" + record.getStartingLineNumber();
                long lastLine = record.getStartingLineNumber()
                        + fields.stream()
                                .mapToLong(it -> LINE_END.matcher(it).results().count())
                                .sum();
                boolean isNoise = fields.stream().allMatch(String::isBlank)
                        || (fields.size() == 1 && NOISE.matcher(fields.get(0)).matches());
                endsInRow = !isNoise && !header.isEmpty();
                if (lastLine <= readUpTo || isNoise) {
                    continue;
                }
                if (header.isEmpty()) {
                    header = header(fields, table, place);
                } else if (fields.stream().allMatch(it -> it.matches("-+\\s*"))) {
                    cuts = SQLCMD_CUTS;
                } else if (fields.size() == header.size()) {
                    each.accept(row(place, header, fields, cuts));
                    rows++;
                } else {
                    Optional<UnquotedRows.Found> found =
                            unquoted.at(record.getStartingLineNumber(), header).filter(it -> it.lastLine() >= lastLine);
                    if (found.isPresent()) {
                        each.accept(row(place, header, found.get().fields(), cuts));
                        readUpTo = found.get().lastLine();
                        rows++;
                    } else {
                        unreadable.accept(misfit(record, place, lastLine, header.size()));
                    }
                }
            }
            return new Pass(header, rows, endsInRow && text.endsInValue() && endsInColumnThatIsRead(header, table));
        } catch (CsvParseException e) {
            throw new InvalidValueException(
                    export.name() + " is not CSV that can be read: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    private static boolean endsInColumnThatIsRead(List<String> header, SourceTable table) {
        return table.columns().stream().anyMatch(header.get(header.size() - 1)::equalsIgnoreCase);
    }

    private static String misfit(CsvRecord record, String place, long lastLine, int columns) {
        return place + (lastLine > record.getStartingLineNumber() ? "-" + lastLine : "")
                + (Aliases.isGuid(record.getField(0)) ? ", of " + Aliases.fold(record.getField(0)) + "," : "")
                + " has " + Words.count(record.getFieldCount(), "value") + " for " + Words.count(columns, "column")
                + ", so the file is cut off, or its tool put no quotes around a value with a separator or line break in it; export it again with etc/ssrs/export.ps1";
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
        for (String column : table.columns()) {
            if (Collections.frequency(header, column.toLowerCase(Locale.ROOT)) > 1) {
                throw new InvalidValueException(
                        place + " has the column " + column + " twice; etc/ssrs/export.sql has the query for it");
            }
        }
        return header;
    }

    /** Only sqlcmd pads its values, and only it underlines its header. */
    private static Row row(String place, List<String> header, List<String> fields, Set<Integer> cuts) {
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            String text = cuts.contains(SQLCMD_CUT) ? fields.get(i).strip() : fields.get(i);
            if (!text.isEmpty() && !text.equals("NULL")) {
                // A text in a command's SQL can hold a line end, which must stay as it is.
                boolean isKept = header.get(i).equals("command") || cuts.contains(text.length());
                values.put(header.get(i), isKept ? text : text.replace("\r\n", "\n"));
            }
        }
        return new Row(place, values, cuts);
    }
}
