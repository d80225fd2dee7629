package org.postrider.compare;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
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
        List<Region> regions = new ArrayList<>();
        scan(new Scan() {
            @Override
            void endOfRegion() {
                if (regions.size() == MOST_REGIONS) {
                    throw new InvalidValueException("has more than " + MOST_REGIONS + " regions");
                }
                regions.add(new Region(CsvRegions.this, region, heading, rows == 1 && !hasValues ? 0 : rows));
            }
        });
        return regions;
    }

    void forEachRow(int wanted, Region.RowSink sink) {
        scan(new Scan() {
            @Override
            void row(List<String> values) {
                if (region == wanted) {
                    sink.accept(values, rows);
                }
            }

            @Override
            boolean wantsMore() {
                return region <= wanted;
            }
        });
    }

    private void scan(Scan scan) {
        CsvRecordHandler handler = CsvRecordHandler.of(
                it -> it.maxFieldSize(LONGEST_ROW).maxRecordSize(LONGEST_ROW).fieldModifier(scan));
        try (CsvReader<CsvRecord> records = CsvReader.builder()
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .build(handler, file)) {
            for (var each = records.iterator(); scan.wantsMore() && each.hasNext(); ) {
                scan.take(each.next());
            }
            scan.finish();
        } catch (CsvParseException e) {
            throw new InvalidValueException(
                    "is not CSV, or has a row of more than " + Words.count(LONGEST_ROW, "character") + ": "
                            + e.getMessage(),
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One pass through the file. */
    private abstract class Scan implements FieldModifier {
        int region = -1;
        List<String> heading = List.of();
        int rows;
        boolean hasValues;
        private boolean wasQuoted;
        private long emptyLines;

        void row(List<String> values) {}

        void endOfRegion() {}

        boolean wantsMore() {
            return true;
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
            } else if (region < 0
                    || (emptyLines > 0 && (heading.size() > 1 || values.size() > 1 || isHeading.test(values)))) {
                finish();
                region++;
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
            if (region >= 0) {
                endOfRegion();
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
            row(values);
            rows++;
            hasValues = hasValues || values.stream().anyMatch(it -> !it.isEmpty());
        }
    }
}
