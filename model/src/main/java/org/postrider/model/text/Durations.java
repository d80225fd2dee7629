package org.postrider.model.text;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as configuration and definitions spell them: {@code 200ms}, {@code 10s}, {@code 1h30m}, {@code 30d}. */
public final class Durations {
    private static final Duration LONGEST = Duration.ofDays(36_500);
    private static final Pattern PART = Pattern.compile("\\G\\s*(\\d{1,12})\\s*(ms|s|m|h|d)");
    private static final List<Unit> UNITS = List.of(
            new Unit("d", 86_400_000),
            new Unit("h", 3_600_000),
            new Unit("m", 60_000),
            new Unit("s", 1_000),
            new Unit("ms", 1));

    private record Unit(String symbol, long millis) {}

    private Durations() {}

    /** A bare number is seconds. */
    public static Duration parse(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        text = text.matches("\\d+") ? text + "s" : text;
        Duration total = Duration.ZERO;
        int end = 0;
        for (Matcher part = PART.matcher(text); part.find(); end = part.end()) {
            total = total.plus(unit(part.group(2)).multipliedBy(Long.parseLong(part.group(1))));
            if (total.compareTo(LONGEST) > 0) {
                throw new InvalidValueException("\"" + typed + "\" is too long; the most is " + format(LONGEST));
            }
        }
        if (end == 0 || end < text.length()) {
            throw new InvalidValueException(
                    "\"" + typed + "\" is not a duration; write it like 200ms, 10s, 15m, 2h or 30d");
        }
        return total;
    }

    /** The text is exact to the millisecond, and {@link #parse} can read it. */
    public static String format(Duration duration) {
        return format(duration, UNITS.size());
    }

    /** Writes an age for a message, in its two largest units and without milliseconds past the first second. */
    public static String roughly(Duration duration) {
        Duration length = duration.abs();
        return format(length.toSeconds() == 0 ? length : Duration.ofSeconds(length.toSeconds()), 2);
    }

    private static String format(Duration duration, int mostUnits) {
        var text = new StringBuilder();
        long rest = duration.toMillis();
        int used = 0;
        for (Unit unit : UNITS) {
            if (rest >= unit.millis() && used < mostUnits) {
                text.append(rest / unit.millis()).append(unit.symbol());
                rest %= unit.millis();
            }
            used += text.isEmpty() ? 0 : 1;
        }
        return text.isEmpty() ? "0s" : text.toString();
    }

    private static Duration unit(String symbol) {
        return UNITS.stream()
                .filter(unit -> unit.symbol().equals(symbol))
                .map(unit -> Duration.ofMillis(unit.millis()))
                .findFirst()
                .orElseThrow();
    }
}
