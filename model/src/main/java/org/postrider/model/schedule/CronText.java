package org.postrider.model.schedule;

import static java.util.stream.Collectors.toSet;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.time.Month;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A cron expression in plain English. */
final class CronText {
    private static final int MOST_TIMES_LISTED = 6;

    private CronText() {}

    static String describe(String expression) {
        List<String> typed = CronExpression.fields(expression);
        boolean unix = typed.size() == 5;
        List<String> fields =
                unix ? Stream.concat(Stream.of("0"), typed.stream()).toList() : typed;
        String days = days(fields.get(3), fields.get(5), unix);
        String months = isAny(fields.get(4))
                ? ""
                : " in " + Phrases.runs(CronField.MONTH.parse(fields.get(4)), month -> Phrases.name(Month.of(month)));
        String years = fields.size() < 7 || isAny(fields.get(6))
                ? ""
                : " in " + Phrases.runs(CronField.YEAR.parse(fields.get(6)), Integer::toString);
        return days + months + years + times(CronExpression.parse(expression).secondsOfDay(), fields);
    }

    private static String days(String day, String weekday, boolean unix) {
        String byDay = "the " + daysOfMonth(day) + " of the month";
        if (isAny(weekday)) {
            return isAny(day) ? "every day" : byDay;
        }
        String byWeekday = weekdays(weekday, unix);
        if (isAny(day)) {
            return byWeekday;
        }
        return byDay + (day.startsWith("*") || weekday.startsWith("*") ? " that is also " : " and ") + byWeekday;
    }

    private static String daysOfMonth(String field) {
        if (!field.matches(".*[LW].*")) {
            return Phrases.runs(CronField.DAY.parse(field.replace('?', '*')), Phrases::ordinal);
        }
        return Phrases.list(
                Stream.of(field.split(",", -1)).map(CronText::dayOfMonth).toList());
    }

    private static String dayOfMonth(String item) {
        if (item.endsWith("W")) {
            return item.equals("LW") ? "last weekday" : "weekday nearest the " + dayOfMonth(item.replace("W", ""));
        }
        if (item.startsWith("L")) {
            return item.equals("L")
                    ? "last day"
                    : Phrases.ordinal(Integer.parseInt(item.substring(2)) + 1) + " last day";
        }
        return daysOfMonth(item);
    }

    private static String weekdays(String field, boolean unix) {
        if (field.matches(".*[L#].*")) {
            return Phrases.list(
                    Stream.of(field.split(",", -1)).map(CronText::quartzWeekday).toList());
        }
        return "every " + named(field, unix);
    }

    private static String quartzWeekday(String item) {
        int hash = item.indexOf('#');
        if (hash > 0) {
            return "the month's " + Phrases.ordinal(Integer.parseInt(item.substring(hash + 1))) + " "
                    + named(item.substring(0, hash), false);
        }
        return item.length() > 1 && item.endsWith("L")
                ? "the month's last " + named(item.substring(0, item.length() - 1), false)
                : "every " + named(item.equals("L") ? "SAT" : item, false);
    }

    private static String named(String field, boolean unix) {
        BitSet numbers = (unix ? CronField.UNIX_WEEKDAY : CronField.QUARTZ_WEEKDAY).parse(field);
        return Phrases.weekdays(numbers.stream()
                .mapToObj(number -> DayOfWeek.SUNDAY.plus(unix ? number : number - 1))
                .collect(toSet()));
    }

    private static String times(BitSet secondsOfDay, List<String> fields) {
        int[] seconds = secondsOfDay.stream().toArray();
        if (seconds.length <= MOST_TIMES_LISTED) {
            return " at "
                    + Phrases.list(
                            IntStream.of(seconds).mapToObj(CronText::time).toList());
        }
        int step = seconds[1] - seconds[0];
        if (IntStream.range(1, seconds.length).allMatch(i -> seconds[i] - seconds[i - 1] == step)) {
            boolean allDay = seconds[0] == 0 && seconds.length * step == 86_400;
            return ", " + Phrases.every(Duration.ofSeconds(step))
                    + (allDay ? "" : " from " + time(seconds[0]) + " to " + time(seconds[seconds.length - 1]));
        }
        String second = fields.get(0).equals("0")
                ? ""
                : "second " + Phrases.runs(CronField.SECOND.parse(fields.get(0)), Integer::toString) + " of ";
        return " at " + second + unit("minute", CronField.MINUTE, fields.get(1)) + " of "
                + unit("hour", CronField.HOUR, fields.get(2));
    }

    private static String unit(String noun, CronField kind, String field) {
        return isAny(field) ? "every " + noun : noun + " " + Phrases.runs(kind.parse(field), Integer::toString);
    }

    private static String time(int secondOfDay) {
        return LocalTime.ofSecondOfDay(secondOfDay).toString();
    }

    private static boolean isAny(String field) {
        return field.equals("*") || field.equals("?");
    }
}
