package org.postrider.reports.api;

import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A length of time, or a time of day as the time since midnight. Months and days stand apart, as in PostgreSQL, since
 * their lengths vary.
 *
 * @param text as the database writes it
 */
public record Interval(long months, long days, Duration time, String text) implements Serializable {
    private static final int DAYS_IN_A_MONTH = 30;

    /**
     * Makes an interval that no database wrote, such as a total. It reads like {@code 1 year 2 mons 3 days 28:05:06.5}.
     */
    public static Interval of(long months, long days, Duration time) {
        List<String> parts = new ArrayList<>();
        add(parts, months / 12, "year");
        add(parts, months % 12, "mon");
        add(parts, days, "day");
        if (parts.isEmpty() || !time.isZero()) {
            String plus = months < 0 || days < 0 ? "+" : "";
            parts.add((time.isNegative() ? "-" : plus) + clock(time.abs()));
        }
        return new Interval(months, days, time, String.join(" ", parts));
    }

    /** A day counts as 24 hours and a month as 30 days, as when PostgreSQL compares intervals. */
    public Duration length() {
        return time.plusDays(days + months * DAYS_IN_A_MONTH);
    }

    /** Tells whether a clock can show it. */
    public boolean isTimeOfDay() {
        return months == 0 && days == 0 && !time.isNegative() && time.toDays() == 0;
    }

    public Interval plus(Interval other) {
        return of(months + other.months, days + other.days, time.plus(other.time));
    }

    @Override
    public String toString() {
        return text;
    }

    private static void add(List<String> parts, long count, String unit) {
        if (count != 0) {
            parts.add(count + " " + unit + (count == 1 ? "" : "s"));
        }
    }

    private static String clock(Duration time) {
        String fraction =
                BigDecimal.valueOf(time.toNanosPart(), 9).stripTrailingZeros().toPlainString();
        return String.format(Locale.ROOT, "%02d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                + fraction.substring(1);
    }
}
