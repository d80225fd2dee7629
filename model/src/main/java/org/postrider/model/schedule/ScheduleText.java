package org.postrider.model.schedule;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/** Schedules in plain English, so that whoever wrote one can see that it says what they meant. */
public final class ScheduleText {
    private ScheduleText() {}

    /** Returns a text such as {@code the last Friday of every month at 07:00 (Europe/London)}. */
    public static String describe(Schedule schedule) {
        var text = new StringBuilder(recurrence(schedule.recurrence()));
        text.append(" (").append(schedule.zone().getId());
        text.append(schedule.calendar() == null ? ")" : ", calendar " + schedule.calendar() + ")");
        text.append(
                switch (schedule.onHoliday()) {
                    case RUN -> "";
                    case SKIP -> ", on business days only";
                    case NEXT -> ", or the next business day";
                    case PREVIOUS -> ", or the business day before";
                });
        if (schedule.start() != null) {
            text.append(", from ").append(moment(schedule.start()));
        }
        if (schedule.end() != null) {
            text.append(", until ").append(moment(schedule.end()));
        }
        return text
                + switch (schedule.missed()) {
                    case SKIP -> "";
                    case ONCE -> "; the latest missed run is made up";
                    case ALL -> "; all missed runs are made up";
                };
    }

    private static String recurrence(Recurrence recurrence) {
        if (recurrence instanceof Recurrence.Cron cron) {
            return CronText.describe(cron.expression());
        }
        if (recurrence instanceof Recurrence.Once once) {
            return "once, at " + moment(once.at());
        }
        if (recurrence instanceof Recurrence.Every every) {
            return interval(every.interval(), every.between());
        }
        if (recurrence instanceof Recurrence.Daily daily) {
            return Phrases.every(daily.every(), "day") + times(daily.at());
        }
        if (recurrence instanceof Recurrence.Weekly weekly) {
            String lead = weekly.every() == 1 ? "every " : Phrases.every(weekly.every(), "week") + " on ";
            return lead + Phrases.weekdays(weekly.weekdays()) + times(weekly.at());
        }
        var monthly = (Recurrence.Monthly) recurrence;
        String every = Phrases.every(monthly.every(), "month");
        String named = Phrases.list(monthly.months().stream().map(Phrases::name).toList());
        String months = named.isEmpty() ? every : monthly.every() == 1 ? named : every + ", if it is " + named + ",";
        return "the " + days(monthly.days()) + " of " + months + times(monthly.at());
    }

    private static String days(DaysOfMonth days) {
        if (days instanceof DaysOfMonth.Numbered numbered) {
            Stream<String> last = numbered.last() ? Stream.of("last day") : Stream.empty();
            return Phrases.list(Stream.concat(numbered.days().stream().map(Phrases::ordinal), last)
                    .toList());
        }
        if (days instanceof DaysOfMonth.ByWeek byWeek) {
            return Words.label(byWeek.week()) + " "
                    + Phrases.list(
                            byWeek.weekdays().stream().map(ScheduleText::kind).toList());
        }
        int number = ((DaysOfMonth.BusinessDay) days).number();
        return (number == -1 ? "last" : Phrases.ordinal(Math.abs(number)) + (number < 0 ? " last" : ""))
                + " business day";
    }

    private static String kind(DaysOfMonth.DayKind kind) {
        return Stream.of(DayOfWeek.values())
                .filter(day -> day.name().startsWith(kind.name()))
                .map(Phrases::name)
                .findFirst()
                .orElse(kind.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    private static String times(TimesOfDay times) {
        return times instanceof TimesOfDay.Repeating repeating
                ? ", " + interval(repeating.every(), repeating.between())
                : " at "
                        + Phrases.list(((TimesOfDay.Listed) times)
                                .times().stream().map(LocalTime::toString).toList());
    }

    private static String interval(Duration every, @Nullable Window window) {
        return Phrases.every(every) + (window == null ? "" : " from " + window.from() + " to " + window.to());
    }

    private static String moment(LocalDateTime time) {
        return time.toLocalDate() + " " + time.toLocalTime();
    }
}
