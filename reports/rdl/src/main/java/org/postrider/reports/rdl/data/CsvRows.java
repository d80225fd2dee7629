package org.postrider.reports.rdl.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.DataSet;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.vb.Conversions;
import org.postrider.reports.rdl.vb.EvaluationException;

/** Reads a CSV file that stands in for a query. */
final class CsvRows {
    private static final Pattern PREAMBLE = Pattern.compile("\\A\\uFEFF?(?:#TYPE .*\\R)?(?:(?i:sep)=(.)\\R)?");
    private static final Pattern PLAIN_NUMBER =
            Pattern.compile("-?(0|[1-9]\\d{0,27})?([.,]\\d{1,28})?(?<=\\d)([eE][+-]\\d\\d)?");

    private final TestData.Csv file;
    private final char separator;
    private final List<CsvRecord> records;
    private final int skipped;

    private CsvRows(TestData.Csv file) {
        this.file = file;
        Matcher preamble = PREAMBLE.matcher(file.text());
        int start = preamble.lookingAt() ? preamble.end() : 0;
        skipped = (int)
                file.text().substring(0, start).chars().filter(c -> c == '\n').count();
        String text = file.text().substring(start);
        String header = text.strip().lines().findFirst().orElse("").replaceAll("\"[^\"]*\"", "");
        separator = preamble.group(1) != null
                ? preamble.group(1).charAt(0)
                : Stream.of(',', ';', '\t', '|')
                        .max(Comparator.comparingLong(
                                it -> header.chars().filter(c -> c == it).count()))
                        .orElseThrow();
        if (text.chars().filter(c -> c == '"').count() % 2 == 1
                && text.matches("(?s).*(^|[\\n" + Pattern.quote(String.valueOf(separator)) + "])\"[^\"]*")) {
            throw invalid(text.lines().count(), "it ends inside a quoted value; is it cut off?");
        }
        try {
            records = CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(text)
                    .stream()
                    .toList();
        } catch (CsvParseException e) {
            throw new InvalidValueException(
                    file.name() + ": this is not CSV: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    /**
     * Types come from the fields' hints, or else from the values.
     *
     * @throws InvalidValueException with the line
     */
    static Result read(TestData.Csv file, DataSet dataSet) {
        return new CsvRows(file).result(dataSet);
    }

    private Result result(DataSet dataSet) {
        if (records.isEmpty()) {
            throw invalid(1, "it is empty; its first line must name the columns");
        }
        List<String> names =
                records.get(0).getFields().stream().map(String::strip).toList();
        // Spreadsheets save their empty rows. With one column, though, an empty value is all that a row has.
        List<CsvRecord> body = records.stream()
                .skip(1)
                .filter(it -> names.size() == 1 || !it.getFields().stream().allMatch(String::isBlank))
                .toList();
        body.stream()
                .filter(it -> it.getFieldCount() != names.size())
                .findFirst()
                .ifPresent(it -> {
                    throw invalid(
                            it.getStartingLineNumber(),
                            "it has " + Words.count(it.getFieldCount(), "value") + " for "
                                    + Words.count(names.size(), "column")
                                    + "; put quotes around a value that holds the separator");
                });
        List<@Nullable Object[]> rows = body.stream()
                .<@Nullable Object[]>map(it -> new Object[names.size()])
                .toList();
        List<String> columns = new ArrayList<>();
        for (String name : names) {
            int column = columns.size();
            Optional<DataSet.Field> field = Stream.concat(
                            dataSet.fields().stream().filter(it -> it.column().equalsIgnoreCase(name)),
                            dataSet.fields().stream().filter(it -> it.name().equalsIgnoreCase(name)))
                    .findFirst();
            columns.add(field.map(DataSet.Field::column).orElse(name));
            FieldType type = field.flatMap(FieldType::of)
                    .orElseGet(() -> guess(body.stream()
                            .map(it -> it.getField(column))
                            .filter(it -> !isNull(it))
                            .toList()));
            for (int row = 0; row < body.size(); row++) {
                rows.get(row)[column] = value(body.get(row), column, type, name);
            }
        }
        if (dataSet.fields().stream().noneMatch(it -> columns.contains(it.column()))) {
            throw invalid(
                    1,
                    "it has none of the columns of " + dataSet.name() + "; its first line must name them: "
                            + dataSet.fields().stream()
                                    .map(DataSet.Field::column)
                                    .filter(it -> !it.isEmpty())
                                    .collect(Collectors.joining(",")));
        }
        return new Result(columns, rows);
    }

    private static boolean isNull(String text) {
        return text.isEmpty() || text.equals("NULL");
    }

    private static FieldType guess(List<String> texts) {
        if (texts.stream().allMatch(it -> PLAIN_NUMBER.matcher(it.strip()).matches())) {
            return texts.stream().allMatch(it -> it.matches("\\s*-?\\d{1,18}\\s*"))
                    ? FieldType.WHOLE
                    : FieldType.DECIMAL;
        }
        if (texts.stream().allMatch(it -> it.matches("(?i)true|false"))) {
            return FieldType.TRUTH;
        }
        return texts.stream().allMatch(it -> it.matches("\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:[\\d:.]+)?"))
                ? FieldType.TIME
                : FieldType.TEXT;
    }

    private @Nullable Object value(CsvRecord record, int column, FieldType type, String name) {
        String text = record.getField(column);
        var convert = new Conversions(Culture.INVARIANT);
        try {
            return isNull(text)
                    ? null
                    : switch (type) {
                        case TEXT -> text;
                        case WHOLE -> (Object) number(text).longValueExact();
                        case DECIMAL -> number(text);
                        case REAL -> (Object) number(text).doubleValue();
                        case TRUTH -> (Object) convert.truth(text);
                        case TIME -> convert.date(yearFirst(text.strip()));
                        case TIME_WITH_OFFSET -> convert.moment(yearFirst(text.strip()));
                        case SPAN -> Conversions.span(text);
                        case BYTES -> HexFormat.of().parseHex(text.strip().replaceFirst("^0x", ""));
                    };
        } catch (EvaluationException | IllegalArgumentException | ArithmeticException | DateTimeException e) {
            throw invalid(
                    record.getStartingLineNumber(),
                    name + " is " + Words.quote(text) + ", which does not fit the field"
                            + (type == FieldType.TIME || type == FieldType.TIME_WITH_OFFSET
                                    ? "; write a time as 2027-01-31 07:00"
                                    : type == FieldType.DECIMAL || type == FieldType.REAL
                                            ? "; write a number as 1234.50"
                                            : ""));
        }
    }

    /** A comma is a decimal comma, unless it could as well set off thousands. */
    private static BigDecimal number(String typed) {
        String text = typed.strip();
        if (text.matches("-?[1-9]\\d{0,2},\\d{3}|.*[eE][+-]?\\d{4,}")) {
            throw new NumberFormatException(text);
        }
        return new BigDecimal(text.replace(',', '.'));
    }

    /** The year must come first, because otherwise the order of day and month would be a guess. */
    private static String yearFirst(String text) {
        if (!text.matches("\\d{4}.*")) {
            throw new DateTimeException(text);
        }
        return text;
    }

    private InvalidValueException invalid(long line, String message) {
        return new InvalidValueException(file.name() + ":" + (line + skipped) + ": " + message);
    }
}
