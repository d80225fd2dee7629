package org.postrider.model.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Says on which days a recurrence has runs, and at what times, before holidays and bounds are applied. */
record DayPattern(Predicate<LocalDate> days, DayRuns runs) {
    /**
     * Works out a schedule's pattern.
     *
     * @param first the day from which every so many days, weeks or months are counted
     */
    static DayPattern of(Schedule schedule, BusinessDays businessDays, LocalDate first) {
        Recurrence recurrence = schedule.recurrence();
        ZoneId zone = schedule.zone();
        if (recurrence instanceof Recurrence.Cron cron) {
            CronExpression parsed = CronExpression.parse(cron.expression());
            BitSet seconds = parsed.secondsOfDay();
            return new DayPattern(
                    parsed.days(),
                    parsed.everyHour()
                            ? new DayRuns.WheneverShown(seconds, zone)
                            : new DayRuns.OnTheClock(seconds, zone));
        }
        if (recurrence instanceof Recurrence.Once once) {
            var at = new TimesOfDay.Listed(List.of(once.at().toLocalTime()));
            return new DayPattern(once.at().toLocalDate()::equals, DayRuns.at(at, zone));
        }
        if (recurrence instanceof Recurrence.Every every) {
            return new DayPattern(day -> true, elapsed(every, schedule));
        }
        if (recurrence instanceof Recurrence.Daily daily) {
            return new DayPattern(
                    counted(daily.every(), first, day -> true, LocalDate::toEpochDay), DayRuns.at(daily.at(), zone));
        }
        if (recurrence instanceof Recurrence.Weekly weekly) {
            Predicate<LocalDate> days = day -> weekly.weekdays().contains(day.getDayOfWeek());
            return new DayPattern(
                    counted(weekly.every(), first, days, DayPattern::week), DayRuns.at(weekly.at(), zone));
        }
        var monthly = (Recurrence.Monthly) recurrence;
        Predicate<LocalDate> days =
                day -> (monthly.months().isEmpty() || monthly.months().contains(day.getMonth()))
                        && monthly.days().includes(day, businessDays);
        return new DayPattern(
                counted(monthly.every(), first, days, day -> day.getLong(ChronoField.PROLEPTIC_MONTH)),
                DayRuns.at(monthly.at(), zone));
    }

    private static DayRuns elapsed(Recurrence.Every every, Schedule schedule) {
        Window window = every.between();
        LocalDateTime start = schedule.start();
        ZoneId zone = schedule.zone();
        return window != null
                ? new DayRuns.InWindow(every.interval(), window, zone)
                : new DayRuns.Elapsed(
                        every.interval(), start == null ? Instant.EPOCH : DayRuns.resolve(start, zone), zone);
    }

    /** Selects the days in every so many periods, starting with the period of the first day that matches. */
    private static Predicate<LocalDate> counted(
            int every, LocalDate first, Predicate<LocalDate> days, ToLongFunction<LocalDate> period) {
        if (every == 1) {
            return days;
        }
        // Eight years reach a 29 February from anywhere.
        long origin = period.applyAsLong(
                first.datesUntil(first.plusYears(9)).filter(days).findFirst().orElse(first));
        return day -> Math.floorMod(period.applyAsLong(day) - origin, every) == 0 && days.test(day);
    }

    /** Weeks start on Monday; the epoch was a Thursday. */
    private static long week(LocalDate day) {
        return Math.floorDiv(day.toEpochDay() + 3, 7);
    }
}
