package org.postrider.model.placeholder;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** A pattern such as {@code yyyy-MM-dd}, in English on every machine. */
public record DatePattern(DateTimeFormatter formatter) {
    private static final Pattern MINUTE_IN_A_DATE = Pattern.compile("[yd][^a-zA-Z]*m|^[^a-zA-Z]*m+[^a-zA-Z]*[yd]");

    /** Refuses the well-known slips, which would otherwise give a wrong date on only a few days of the year. */
    public static DatePattern parse(String pattern) {
        String letters = pattern.replaceAll("'[^']*'", "");
        if (letters.contains("Y") && !letters.contains("w")) {
            throw new InvalidValueException("YYYY is the year that the week belongs to; for the year, write yyyy");
        }
        if (letters.contains("D") && letters.contains("M")) {
            throw new InvalidValueException("DD is the day of the year; for the day of the month, write dd");
        }
        boolean lacksAnHour = letters.contains("m") && !letters.matches(".*[HhKk].*") && letters.matches(".*[yd].*");
        if (lacksAnHour
                || (!letters.contains("M") && MINUTE_IN_A_DATE.matcher(letters).find())) {
            throw new InvalidValueException("mm is the minute; for the month, write MM");
        }
        if (pattern.isEmpty()) {
            throw new InvalidValueException("the pattern after the colon is empty; write one like yyyy-MM-dd");
        }
        try {
            // The extensions make weeks those of ISO 8601, which start on Monday as thisWeek does.
            return new DatePattern(
                    DateTimeFormatter.ofPattern(pattern, Locale.forLanguageTag("en-u-rg-gbzzzz-fw-mon")));
        } catch (IllegalArgumentException e) {
            throw new InvalidValueException(
                    Words.quote(pattern) + " is not a date pattern (" + e.getMessage()
                            + "); put plain letters in single quotes",
                    e);
        }
    }

    static String iso(Temporal time) {
        if (time instanceof ZonedDateTime) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
        }
        return time instanceof LocalDateTime ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) : time.toString();
    }

    /** A date's time is its midnight. */
    String format(Temporal time) {
        try {
            return formatter.format(time instanceof LocalDate day ? day.atStartOfDay() : time);
        } catch (DateTimeException e) {
            throw new InvalidValueException("the pattern asks for a zone, which only due has", e);
        }
    }
}
