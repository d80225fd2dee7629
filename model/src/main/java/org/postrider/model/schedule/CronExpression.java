package org.postrider.model.schedule;

import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/**
 * Unix or Quartz cron, taken apart into days and clock times. The cron libraries only offer "the next time", and pass
 * over a time that daylight saving removes.
 *
 * @param secondsOfDay not to be changed
 */
record CronExpression(Predicate<LocalDate> days, BitSet secondsOfDay, boolean everyHour) {
    private static final Map<String, String> NICKNAMES = Map.of(
            "@HOURLY", "0 * * * *",
            "@DAILY", "0 0 * * *",
            "@MIDNIGHT", "0 0 * * *",
            "@WEEKLY", "0 0 * * 0",
            "@MONTHLY", "0 0 1 * *",
            "@YEARLY", "0 0 1 1 *",
            "@ANNUALLY", "0 0 1 1 *");

    static CronExpression parse(String expression) {
        List<String> fields = fields(expression);
        try {
            return switch (fields.size()) {
                case 5 ->
                    of("0", fields.get(0), fields.get(1), CronDays.unix(fields.get(2), fields.get(3), fields.get(4)));
                case 6, 7 ->
                    of(
                            fields.get(0),
                            fields.get(1),
                            fields.get(2),
                            CronDays.quartz(
                                    fields.get(3),
                                    fields.get(4),
                                    fields.get(5),
                                    fields.size() == 7 ? fields.get(6) : "*"));
                default ->
                    throw new InvalidValueException(
                            "it has " + Words.count(fields.size(), "field")
                                    + "; write 5 (minute hour day month weekday), or Quartz's 6 or 7, which start with the second");
            };
        } catch (InvalidValueException e) {
            throw new InvalidValueException("cron " + Words.quote(expression) + ": " + e.getMessage(), e);
        }
    }

    /** Returns the fields in capitals, with a nickname such as {@code @daily} written out. */
    static List<String> fields(String expression) {
        String text = expression.toUpperCase(Locale.ROOT);
        return List.of(NICKNAMES.getOrDefault(text, text).split(" ", -1));
    }

    private static CronExpression of(String second, String minute, String hour, Predicate<LocalDate> days) {
        BitSet seconds = CronField.SECOND.parse(second);
        BitSet minutes = CronField.MINUTE.parse(minute);
        BitSet hours = CronField.HOUR.parse(hour);
        var secondsOfDay = new BitSet();
        hours.stream()
                .flatMap(h -> minutes.stream().map(m -> h * 60 + m))
                .forEach(m -> seconds.stream().forEach(s -> secondsOfDay.set(m * 60 + s)));
        return new CronExpression(days, secondsOfDay, hours.cardinality() == 24);
    }
}
