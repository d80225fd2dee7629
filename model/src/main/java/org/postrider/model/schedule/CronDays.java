package org.postrider.model.schedule;

import java.time.LocalDate;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.model.text.InvalidValueException;

/** The day fields of cron, where Unix and Quartz each have their own weekday numbers and rules. */
final class CronDays {
    private static final Pattern FROM_THE_END = Pattern.compile("L(?:-([12]?\\d|30))?");
    private static final Pattern LAST_OF_ITS_KIND = Pattern.compile("(\\w+)L");
    private static final Pattern NTH_OF_ITS_KIND = Pattern.compile("(\\w+)#([1-5])");

    private CronDays() {}

    /** Follows Vixie cron: if neither day field starts with a star, a day needs to match only one of them. */
    static Predicate<LocalDate> unix(String day, String month, String weekday) {
        if (day.matches(".*[?LW].*") || weekday.matches(".*([?#].*|[^A-Z]L|^L)")) {
            throw new InvalidValueException(
                    "?, L, W and # belong to Quartz cron; put the second in front, as in \"0 0 7 L * ?\"");
        }
        BitSet days = CronField.DAY.parse(day);
        BitSet weekdays = CronField.UNIX_WEEKDAY.parse(weekday);
        Predicate<LocalDate> byDay = date -> days.get(date.getDayOfMonth());
        Predicate<LocalDate> byWeekday =
                date -> weekdays.get(date.getDayOfWeek().getValue() % 7);
        boolean both = day.startsWith("*") || weekday.startsWith("*");
        return inMonths(month).and(both ? byDay.and(byWeekday) : byDay.or(byWeekday));
    }

    static Predicate<LocalDate> quartz(String day, String month, String weekday, String year) {
        // Other programs write six fields with Unix's weekday numbers. Only the question mark tells them apart.
        boolean unambiguous = weekday.matches("[*A-Z,-]+") && (day.equals("*") || weekday.equals("*"));
        if (day.equals("?") == weekday.equals("?") && !unambiguous) {
            throw new InvalidValueException("Quartz cron takes ? for either the day of the month or the weekday, "
                    + "and counts Sunday as 1; write it like \"0 0 7 ? * MON-FRI\"");
        }
        BitSet years = CronField.YEAR.parse(year);
        return inMonths(month)
                .and(date -> year.equals("*") || years.get(date.getYear()))
                .and(anyOf(day, CronDays::quartzDay))
                .and(anyOf(weekday, CronDays::quartzWeekday));
    }

    private static Predicate<LocalDate> inMonths(String field) {
        BitSet months = CronField.MONTH.parse(field);
        return date -> months.get(date.getMonthValue());
    }

    private static Predicate<LocalDate> anyOf(String field, Function<String, Predicate<LocalDate>> item) {
        return Stream.of(field.replace('?', '*').split(",", -1))
                .map(item)
                .reduce(Predicate::or)
                .orElseThrow();
    }

    private static Predicate<LocalDate> quartzDay(String item) {
        boolean nearestWeekday = item.endsWith("W");
        String day = nearestWeekday ? item.substring(0, item.length() - 1) : item;
        Matcher fromTheEnd = FROM_THE_END.matcher(day);
        ToIntFunction<LocalDate> number;
        if (fromTheEnd.matches()) {
            int back = fromTheEnd.group(1) == null ? 0 : Integer.parseInt(fromTheEnd.group(1));
            number = date -> date.lengthOfMonth() - back;
        } else if (nearestWeekday) {
            int fixed = CronField.DAY.number(day);
            number = date -> fixed;
        } else {
            BitSet days = CronField.DAY.parse(day);
            return date -> days.get(date.getDayOfMonth());
        }
        return date -> {
            int wanted = number.applyAsInt(date);
            return wanted >= 1
                    && wanted <= date.lengthOfMonth()
                    && date.getDayOfMonth() == (nearestWeekday ? nearestWeekday(date.withDayOfMonth(wanted)) : wanted);
        };
    }

    /** The nearest weekday is never in another month. */
    private static int nearestWeekday(LocalDate date) {
        int day = date.getDayOfMonth();
        return switch (date.getDayOfWeek()) {
            case SATURDAY -> day == 1 ? 3 : day - 1;
            case SUNDAY -> day == date.lengthOfMonth() ? day - 2 : day + 1;
            default -> day;
        };
    }

    private static Predicate<LocalDate> quartzWeekday(String item) {
        Matcher last = LAST_OF_ITS_KIND.matcher(item);
        if (last.matches()) {
            return onWeekdays(last.group(1)).and(date -> date.getDayOfMonth() + 7 > date.lengthOfMonth());
        }
        Matcher nth = NTH_OF_ITS_KIND.matcher(item);
        if (nth.matches()) {
            int number = Integer.parseInt(nth.group(2));
            return onWeekdays(nth.group(1)).and(date -> (date.getDayOfMonth() + 6) / 7 == number);
        }
        return onWeekdays(item.equals("L") ? "SAT" : item);
    }

    private static Predicate<LocalDate> onWeekdays(String item) {
        BitSet weekdays = CronField.QUARTZ_WEEKDAY.parse(item);
        return date -> weekdays.get(date.getDayOfWeek().getValue() % 7 + 1);
    }
}
