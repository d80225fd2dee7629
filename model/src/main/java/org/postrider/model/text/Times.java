package org.postrider.model.text;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses zones, dates and times as people type them. Only forms that mean one thing everywhere are read. */
public final class Times {
    private static final Pattern TIME_OF_DAY =
            Pattern.compile("(?i)(\\d{1,2})(?::(\\d\\d)(?::(\\d\\d))?)?\\s*([ap]m)?");
    private static final Pattern DATE_AND_REST = Pattern.compile("(?i)(\\d{4}-\\d\\d-\\d\\d)(?:[T ]\\s*(.+))?");
    private static final Pattern LOOSE_OFFSET = Pattern.compile(" ?([+-]\\d\\d)(?::?(\\d\\d))?$");

    private Times() {}

    /** Parses a region such as {@code Europe/London} in any letter case, or a fixed offset. */
    public static ZoneId zone(String typed) {
        String text = typed.strip();
        Set<String> known = ZoneId.getAvailableZoneIds();
        try {
            return ZoneId.of(
                    known.contains(text)
                            ? text
                            : known.stream()
                                    .filter(text::equalsIgnoreCase)
                                    .findFirst()
                                    .orElse(text));
        } catch (DateTimeException e) {
            String city = "/" + text.replace(' ', '_').toLowerCase(Locale.ROOT);
            String hint = Suggestions.nearest(text, new TreeSet<>(known))
                    .filter(id -> id.contains("/"))
                    .or(() -> known.stream()
                            .filter(id -> id.toLowerCase(Locale.ROOT).endsWith(city))
                            .sorted()
                            .findFirst())
                    .map(id -> "try " + id)
                    .orElse("use a name such as Europe/London, America/New_York or UTC");
            throw new InvalidValueException("zone " + Words.quote(typed) + " is unknown; " + hint, e);
        }
    }

    /** Parses a time such as {@code 07:00}, {@code 7:00:30} or {@code 7 pm}. */
    public static LocalTime timeOfDay(String typed) {
        Matcher time = TIME_OF_DAY.matcher(typed.strip());
        if (time.matches() && (time.group(2) != null || time.group(4) != null)) {
            int hour = Integer.parseInt(time.group(1));
            int minute = Integer.parseInt(requireNonNullElse(time.group(2), "0"));
            int second = Integer.parseInt(requireNonNullElse(time.group(3), "0"));
            String half = time.group(4);
            if (minute < 60 && second < 60 && (half == null ? hour < 24 : hour >= 1 && hour <= 12)) {
                return LocalTime.of(
                        half == null ? hour : hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0), minute, second);
            }
        }
        throw new InvalidValueException(Words.quote(typed) + " is not a time of day; write 00:00 to 23:59");
    }

    public static LocalDate date(String typed) {
        try {
            return LocalDate.parse(typed.strip());
        } catch (DateTimeParseException e) {
            throw new InvalidValueException(Words.quote(typed) + " is not a date; write it like 2027-01-31", e);
        }
    }

    /**
     * Parses a date and a clock time, with no offset.
     *
     * @param ifDateAlone the time that a date alone stands for
     */
    public static LocalDateTime local(String typed, LocalTime ifDateAlone) {
        Matcher parts = DATE_AND_REST.matcher(typed.strip());
        if (!parts.matches()
                || (parts.group(2) != null
                        && !TIME_OF_DAY.matcher(parts.group(2)).matches())) {
            throw new InvalidValueException(
                    Words.quote(typed)
                            + " is not a local time; write it like 2027-01-31T07:00, with no offset, since the zone gives that");
        }
        return date(parts.group(1)).atTime(parts.group(2) == null ? ifDateAlone : timeOfDay(parts.group(2)));
    }

    /** Parses a date and time with an offset, or without one in the given zone. A date alone is its first instant. */
    public static Instant instant(String typed, ZoneId zone) {
        try {
            TemporalAccessor time = dateTime(typed);
            return time instanceof LocalDateTime local ? local.atZone(zone).toInstant() : Instant.from(time);
        } catch (DateTimeParseException e) {
            throw new InvalidValueException(
                    Words.quote(typed) + " is not a time; write it like 2027-01-31T07:00Z or 2027-01-31", e);
        }
    }

    /**
     * Returns a {@link ZonedDateTime} if it has an offset, and else a {@link LocalDateTime}. The offset may be written
     * as {@code date +%z}, PostgreSQL or SQL Server write it.
     *
     * @throws DateTimeParseException if it is neither
     */
    public static TemporalAccessor dateTime(String typed) {
        Matcher parts = DATE_AND_REST.matcher(typed.strip());
        if (!parts.matches()) {
            throw new DateTimeParseException("it does not start with a date", typed, 0);
        }
        String time = LOOSE_OFFSET
                .matcher(requireNonNullElse(parts.group(2), "00:00"))
                .replaceFirst(offset -> offset.group(1) + ":" + requireNonNullElse(offset.group(2), "00"));
        return DateTimeFormatter.ISO_DATE_TIME.parseBest(
                parts.group(1) + "T" + time, ZonedDateTime::from, LocalDateTime::from);
    }

    /** Writes ISO 8601 to the second, with the zone's offset. */
    public static String iso(ZonedDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.truncatedTo(ChronoUnit.SECONDS));
    }

    public static String iso(Instant instant) {
        return iso(instant.atZone(ZoneOffset.UTC));
    }

    /** Finds a weekday or a month by its English name, or by the first three letters or more of it. */
    public static <E extends Enum<E>> E named(Class<E> type, String what, String typed) {
        String text = typed.strip().toUpperCase(Locale.ROOT);
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> text.length() >= 3 && constant.name().startsWith(text))
                .findFirst()
                .orElseThrow(() -> new InvalidValueException(Words.unknown(
                        what, typed, all.stream().map(Times::shortName).toList())));
    }

    public static String shortName(Enum<?> weekdayOrMonth) {
        return weekdayOrMonth.name().substring(0, 3).toLowerCase(Locale.ROOT);
    }
}
