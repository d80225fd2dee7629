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
import java.util.stream.Stream;

/**
 * Says whether an export's dates have the day or the month first. Export-Csv and Excel write them as their user's
 * country does.
 */
enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST,
    UNKNOWN;

    private static final List<String> COLUMNS = List.of("startdate", "enddate", "nextruntime");
    private static final Pattern LOCAL = Pattern.compile(
            "(?i)\\s*(\\d{1,2}|\\d{4})([./-])\\h?(\\d{1,2})\\2\\h?(\\d{4}|\\d{1,2})\\.?(?:\\h+(\\d{1,2})[:.](\\d\\d)(?:[:.](\\d\\d)(?:[.,]\\d+)?)?\\h*(?:([ap])\\.?\\h?m\\.?)?)?\\s*");

    /** Goes by any date that can be read only one way. Returns empty if there is none and the order matters. */
    static Optional<DateOrder> of(List<String> texts) {
        boolean dayFirst = yearLast(texts)
                .anyMatch(
                        it -> Integer.parseInt(it.group(1)) > 12 || it.group(2).equals("."));
        if (dayFirst != yearLast(texts).anyMatch(it -> Integer.parseInt(it.group(3)) > 12)) {
            return Optional.of(dayFirst ? DAY_FIRST : MONTH_FIRST);
        }
        return ambiguous(texts).isPresent() ? Optional.empty() : Optional.of(DAY_FIRST);
    }

    /** Returns the first date for which the order matters. */
    static Optional<String> ambiguous(List<String> texts) {
        return yearLast(texts)
                .filter(it -> Integer.parseInt(it.group(1)) != Integer.parseInt(it.group(3)))
                .map(it -> it.group().strip())
                .findFirst();
    }

    private static Stream<Matcher> yearLast(List<String> texts) {
        return texts.stream()
                .map(LOCAL::matcher)
                .filter(it -> it.matches() && it.group(4).length() == 4);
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
        if (!date.matches() || (date.group(1).length() == 4) == (date.group(4).length() == 4)) {
            return text.replaceFirst("^(\\d{4})/(\\d\\d)/", "$1-$2-");
        }
        if (date.group(5) == null && !text.contains(":")) {
            return iso(text.strip() + " 0:00").substring(0, 10);
        }
        boolean isYearFirst = date.group(1).length() == 4;
        IntUnaryOperator part = group -> date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
        String half = Objects.requireNonNullElse(date.group(8), "");
        int hour =
                half.isEmpty() ? part.applyAsInt(5) : part.applyAsInt(5) % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        return String.format(
                Locale.ROOT,
                "%04d-%02d-%02dT%02d:%02d:%02d",
                part.applyAsInt(isYearFirst ? 1 : 4),
                part.applyAsInt(isYearFirst || this == DAY_FIRST ? 3 : 1),
                part.applyAsInt(isYearFirst ? 4 : this == DAY_FIRST ? 1 : 3),
                hour,
                part.applyAsInt(6),
                part.applyAsInt(7));
    }
}
