package org.postrider.importer.source;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.text.InvalidValueException;

/** Whether an export's dates have the day or the month first. Export-Csv and Excel write them as their user's country does. */
enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST,
    UNKNOWN;

    private static final List<String> COLUMNS = List.of("startdate", "enddate");
    private static final Pattern LOCAL = Pattern.compile(
            "(?i)\\s*(\\d{1,2})([./-])(\\d{1,2})\\2(\\d{4})(?:\\h+(\\d{1,2})[:.](\\d\\d)(?:[:.](\\d\\d))?\\h*([ap]?)\\.?m?\\.?)?\\s*");

    /**
     * Goes by any date in the file that can be read only one way.
     *
     * @throws InvalidValueException if none can, and it matters
     */
    static DateOrder of(List<Row> rows, String file) {
        List<Matcher> dates = rows.stream()
                .flatMap(row -> row.values().values().stream())
                .map(it -> LOCAL.matcher(it.toString()))
                .filter(Matcher::matches)
                .toList();
        boolean dayFirst = dates.stream()
                .anyMatch(
                        it -> Integer.parseInt(it.group(1)) > 12 || it.group(2).equals("."));
        if (dayFirst != dates.stream().anyMatch(it -> Integer.parseInt(it.group(3)) > 12)) {
            return dayFirst ? DAY_FIRST : MONTH_FIRST;
        }
        Optional<Matcher> unclear = dates.stream()
                .filter(it -> Integer.parseInt(it.group(1)) != Integer.parseInt(it.group(3)))
                .findFirst();
        if (unclear.isPresent()) {
            throw new InvalidValueException(
                    file + " has dates such as " + unclear.get().group().strip()
                            + ", in which the day or the month could come first; export it with the query in etc/ssrs/export.sql");
        }
        return DAY_FIRST;
    }

    Row toIso(Row row) {
        if (this == UNKNOWN) {
            return row;
        }
        Map<String, Object> values = new HashMap<>(row.values());
        COLUMNS.forEach(column -> values.computeIfPresent(column, (key, text) -> iso(text.toString())));
        return new Row(row.place(), values, row.cutAt());
    }

    private String iso(String text) {
        Matcher date = LOCAL.matcher(text);
        if (!date.matches()) {
            return text.replace('/', '-');
        }
        IntUnaryOperator part = group -> date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
        String half = Objects.requireNonNullElse(date.group(8), "");
        int hour =
                half.isEmpty() ? part.applyAsInt(5) : part.applyAsInt(5) % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        return String.format(
                Locale.ROOT,
                "%04d-%02d-%02dT%02d:%02d:%02d",
                part.applyAsInt(4),
                part.applyAsInt(this == DAY_FIRST ? 3 : 1),
                part.applyAsInt(this == DAY_FIRST ? 1 : 3),
                hour,
                part.applyAsInt(6),
                part.applyAsInt(7));
    }
}
