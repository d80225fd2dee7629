package org.postrider.reports.sql.column;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.reports.api.Interval;

/** Reads times and intervals from their text, which is the only form in which every driver gives them whole. */
final class Intervals {
    private static final String CLOCK =
            "(?<sign>[+-]?)(?<hours>\\d+):(?<minutes>\\d\\d):(?<seconds>\\d\\d(?:\\.\\d+)?)";

    /**
     * Matches one part of a time, or of an interval in PostgreSQL's styles postgres, postgres_verbose and
     * sql_standard.
     */
    private static final Pattern PART = Pattern.compile("\\G(?:@ )?(?:" + CLOCK
            + "|(?<years>[+-]?\\d+)-(?<months>\\d+)"
            + "|(?<count>[+-]?\\d+(?:\\.\\d+)?)(?: (?<unit>year|mon|day|hour|min|sec)s?)?)(?: |$)");

    /** In the style sql_standard, a single sign before the days stands for the time too. */
    private static final Pattern NEGATIVE_THROUGHOUT = Pattern.compile("-\\d+ \\d+:.*");

    private Intervals() {}

    /** Returns an {@link Interval}, or the text itself if it states no length, as {@code infinity} does. */
    static Object read(String text) {
        if (text.startsWith("P")) {
            String[] halves = text.split("T", -1);
            Period period = halves[0].equals("P") ? Period.ZERO : Period.parse(halves[0]);
            Duration time = halves.length == 1 ? Duration.ZERO : Duration.parse("PT" + halves[1]);
            return new Interval(period.toTotalMonths(), period.get(ChronoUnit.DAYS), time, text);
        }
        String parts = NEGATIVE_THROUGHOUT.matcher(text).matches()
                ? text.substring(1)
                : text.endsWith(" ago") ? text.substring(0, text.lastIndexOf(' ')) : text;
        Period period = Period.ZERO;
        Duration time = Duration.ZERO;
        int end = -1;
        for (Matcher part = PART.matcher(parts); part.find(); end = part.end()) {
            period = period.plus(period(part));
            time = time.plus(time(part));
        }
        long sign = parts.equals(text) ? 1 : -1;
        return end == parts.length()
                ? new Interval(
                        sign * period.toTotalMonths(),
                        sign * period.get(ChronoUnit.DAYS),
                        time.multipliedBy(sign),
                        text)
                : text;
    }

    private static Period period(Matcher part) {
        String years = part.group("years");
        if (years != null) {
            int months = Integer.parseInt(part.group("months"));
            return Period.of(Integer.parseInt(years), years.startsWith("-") ? -months : months, 0);
        }
        return switch (unit(part)) {
            case "year" -> Period.ofYears(Integer.parseInt(part.group("count")));
            case "mon" -> Period.ofMonths(Integer.parseInt(part.group("count")));
            case "day" -> Period.ofDays(Integer.parseInt(part.group("count")));
            default -> Period.ZERO;
        };
    }

    private static Duration time(Matcher part) {
        if (part.group("hours") != null) {
            return seconds(part.group("seconds"))
                    .plusMinutes(Long.parseLong(part.group("minutes")))
                    .plusHours(Long.parseLong(part.group("hours")))
                    .multipliedBy(part.group("sign").equals("-") ? -1 : 1);
        }
        return switch (unit(part)) {
            case "hour" -> Duration.ofHours(Long.parseLong(part.group("count")));
            case "min" -> Duration.ofMinutes(Long.parseLong(part.group("count")));
            case "sec" -> seconds(part.group("count"));
            default -> Duration.ZERO;
        };
    }

    /** A bare number counts days. */
    private static String unit(Matcher part) {
        return part.group("unit") != null ? part.group("unit") : part.group("count") != null ? "day" : "";
    }

    private static Duration seconds(String number) {
        return Duration.ofNanos(new BigDecimal(number).movePointRight(9).longValue());
    }
}
