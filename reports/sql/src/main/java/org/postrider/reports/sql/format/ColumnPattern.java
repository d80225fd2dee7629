package org.postrider.reports.sql.format;

import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.DateTimeException;
import java.time.ZonedDateTime;
import java.util.Locale;
import org.postrider.model.placeholder.DatePattern;
import org.postrider.model.text.InvalidValueException;
import org.postrider.reports.api.Column;

/** A column's {@code format}. Its letters say which values it is for. */
record ColumnPattern(String text) {
    private static final ZonedDateTime SAMPLE = ZonedDateTime.parse("2027-01-31T07:00Z");

    boolean isValid() {
        try {
            String sample = isForNumbers()
                    ? numbers(Locale.ROOT).format(1)
                    : DatePattern.parse(text).formatter().format(SAMPLE);
            return !sample.isEmpty();
        } catch (IllegalArgumentException | InvalidValueException | DateTimeException notOne) {
            return false;
        }
    }

    boolean fits(Column.Type type) {
        return switch (type) {
            case INTEGER, DECIMAL, FLOAT, REAL -> isForNumbers();
            case DATE, DATETIME -> !isForNumbers() && !has("XxZOVzv");
            case DATETIME_WITH_OFFSET -> !isForNumbers() && !has("Vzv");
            case INSTANT -> !isForNumbers();
            case TIME, DURATION -> isForLengths() || isForClocks();
            case VARIANT -> true;
            case TEXT, BOOLEAN, BINARY, GUID -> false;
        };
    }

    boolean isForNumbers() {
        return has("0#");
    }

    /** Tells whether it counts days, hours, minutes and seconds, as {@code H:mm} does. */
    boolean isForLengths() {
        return !isForNumbers() && hasOnly("dHmsS");
    }

    /** Tells whether it shows a time of day without a date, as {@code h:mm a} does. */
    boolean isForClocks() {
        return !isForNumbers() && hasOnly("HhKkmsSaB");
    }

    /** Tells whether any of these signs stands outside quotes. */
    boolean has(String signs) {
        return unquoted().chars().anyMatch(sign -> signs.indexOf(sign) >= 0);
    }

    boolean hasOnly(String letters) {
        return unquoted()
                .chars()
                .allMatch(sign -> sign > 'z' || !Character.isLetter(sign) || letters.indexOf(sign) >= 0);
    }

    /** The format rounds half up, as a spreadsheet does. */
    DecimalFormat numbers(Locale locale) {
        var format = new DecimalFormat(text, DecimalFormatSymbols.getInstance(locale));
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format;
    }

    private String unquoted() {
        return text.replaceAll("'[^']*'", "");
    }
}
