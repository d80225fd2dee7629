package org.postrider.compare;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** A report's CSV, in which each region has a heading of its own, and an empty line parts it from the next. */
final class CsvRegions {
    static final int MOST_ROWS = 2_000_000;
    private static final int MOST_REGIONS = 500;
    private static final int LONGEST_ROW = 2_000_000;

    private final Path file;
    private final Predicate<List<String>> isHeading;

    /**
     * A server writes an empty line for a lone empty value too. So in a region of one column, {@code isHeading} decides
     * whether the single value after an empty line starts the next region.
     */
    CsvRegions(Path file, Predicate<List<String>> isHeading) {
        this.file = file;
        this.isHeading = isHeading;
    }

    /**
     * Finds the regions. One that has only a row of empty values has no rows, since that is what a server writes then.
     *
     * @throws InvalidValueException if the file is not such a CSV, or is too large
     */
    List<Region> regions() {
        return scan(new Scan(MOST_REGIONS, (values, row) -> {}));
    }

    void forEachRow(int region, Region.RowSink sink) {
        scan(new Scan(region, sink));
    }

    private List<Region> scan(Scan scan) {
        CsvRecordHandler handler = CsvRecordHandler.of(
                it -> it.maxFieldSize(LONGEST_ROW).maxRecordSize(LONGEST_ROW).fieldModifier(scan));
        try (CsvReader<CsvRecord> records = CsvReader.builder()
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(handler, file)) {
            for (var each = records.iterator(); scan.regions.size() <= scan.wanted && each.hasNext(); ) {
                scan.take(each.next());
            }
            scan.finish();
            return scan.regions;
        } catch (CsvParseException e) {
            throw new InvalidValueException(
                    "is not CSV, or has a row of more than " + Words.count(LONGEST_ROW, "character") + ": "
                            + e.getMessage(),
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A scan is one pass through the file, which hands on the rows of one region and ends after it. */
    private final class Scan implements FieldModifier {
        private final int wanted;
        private final Region.RowSink sink;
        private final List<Region> regions = new ArrayList<>();
        private List<String> heading = List.of();
        private int rows;
        private boolean hasValues;
        private boolean wasQuoted;
        private long emptyLines;

        Scan(int wanted, Region.RowSink sink) {
            this.wanted = wanted;
            this.sink = sink;
        }

        /** Only its quotes tell a lone empty value from an empty line. */
        @Override
        public String modify(long line, int index, boolean quoted, String field) {
            wasQuoted = quoted;
            return field;
        }

        private void take(CsvRecord record) {
            List<String> values = record.getFields();
            boolean isEmptyLine = !wasQuoted && values.equals(List.of(""));
            wasQuoted = false;
            if (isEmptyLine) {
                emptyLines++;
            } else if (heading.isEmpty()
                    || (emptyLines > 0 && (heading.size() > 1 || values.size() > 1 || isHeading.test(values)))) {
                finish();
                heading = values;
                rows = 0;
                hasValues = false;
            } else if (values.size() == heading.size()) {
                addEmptyRows(emptyLines);
                add(values);
            } else {
                throw new InvalidValueException("has " + Words.count(values.size(), "value") + " in line "
                        + record.getStartingLineNumber() + ", under a heading of "
                        + Words.count(heading.size(), "column"));
            }
        }

        /** The last empty line ends the region. */
        private void finish() {
            addEmptyRows(heading.size() == 1 ? emptyLines - 1 : 0);
            if (regions.size() == MOST_REGIONS) {
                throw new InvalidValueException("has more than " + MOST_REGIONS + " regions");
            }
            if (!heading.isEmpty()) {
                regions.add(new Region(CsvRegions.this, regions.size(), heading, rows == 1 && !hasValues ? 0 : rows));
            }
        }

        private void addEmptyRows(long count) {
            for (long added = 0; added < count; added++) {
                add(List.of(""));
            }
            emptyLines = 0;
        }

        private void add(List<String> values) {
            if (rows == MOST_ROWS) {
                throw new InvalidValueException("has a region of more than " + Words.count(MOST_ROWS, "row"));
            }
            if (regions.size() == wanted) {
                sink.accept(values, rows);
            }
            rows++;
            hasValues = hasValues || values.stream().anyMatch(it -> !it.isEmpty());
        }
    }
}
