package org.postrider.importer.agent;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.postrider.importer.ClockTimes;
import org.postrider.importer.ImportLog;
import org.postrider.importer.Recurrences;
import org.postrider.importer.source.Row;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.DaysOfMonth;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.TimesOfDay;
import org.postrider.model.schedule.Window;
import org.postrider.model.text.InvalidValueException;

/** Reads a row of sysschedules. */
final class AgentSchedules {
    private static final int ANY_DAY = 8;

    private AgentSchedules() {}

    static Schedule of(Row row, ZoneId zone, ImportLog.Entry entry) {
        int type = row.small("freq_type");
        if (type == 64 || type == 128) {
            throw new InvalidValueException(
                    type == 64
                            ? "it runs when SQL Server Agent starts, which is no time; fire its jobs from ExecStartPost in the agent's systemd unit"
                            : "it runs when the CPU is idle, which is no time; give its jobs a quiet hour");
        }
        LocalDate first = date(row, "active_start_date");
        TimesOfDay at = type == 1 ? once(row) : times(row, zone, entry);
        Recurrence recurrence = switch (type) {
            case 1 -> new Recurrence.Once(first.atTime(time(row, "active_start_time")));
            case 4 -> new Recurrence.Daily(row.within("freq_interval", 1, Integer.MAX_VALUE), at);
            case 8 -> Recurrences.weekly(factor(row), Recurrences.weekdays(row, "freq_interval"), at, entry);
            case 16 ->
                new Recurrence.Monthly(
                        factor(row),
                        Set.of(),
                        new DaysOfMonth.Numbered(Set.of(row.within("freq_interval", 1, 31)), false),
                        at);
            case 32 -> new Recurrence.Monthly(factor(row), Set.of(), relative(row), at);
            default ->
                throw new InvalidValueException(
                        row.place() + ": its freq_type " + type + " is unknown; write the schedule by hand");
        };
        LocalTime from = time(row, "active_start_time");
        // Times after midnight belong to the day before, so the first day has none of them.
        LocalDate start = recurrence instanceof Recurrence.Monthly monthly ? startOf(monthly, first) : first;
        return Recurrences.schedule(
                recurrence,
                zone,
                at instanceof TimesOfDay.Listed listed && !listed.times().get(0).equals(from)
                        ? start.atTime(from)
                        : start.atStartOfDay(),
                row.number("active_end_date") == 0 ? Optional.empty() : Optional.of(date(row, "active_end_date")));
    }

    /** Returns the time at which SQL Server Agent was going to run a row of sysjobschedules next. */
    static Optional<LocalDateTime> nextRun(Row link) {
        return link.number("next_run_date") == 0
                ? Optional.empty()
                : Optional.of(date(link, "next_run_date").atTime(time(link, "next_run_time")));
    }

    private static int factor(Row row) {
        return Math.max(1, row.within("freq_recurrence_factor", 0, Integer.MAX_VALUE));
    }

    /** SQL Server Agent counts months from its start date, and Postrider from the first that has a run. */
    private static LocalDate startOf(Recurrence.Monthly monthly, LocalDate first) {
        return Stream.iterate(first, day -> day.withDayOfMonth(1).plusMonths(monthly.every()))
                .limit(48)
                .filter(from -> from.datesUntil(from.withDayOfMonth(1).plusMonths(1))
                        .anyMatch(day -> monthly.days().includes(day, BusinessDays.MONDAY_TO_FRIDAY)))
                .findFirst()
                .orElseThrow(
                        () -> new InvalidValueException("it can never fire, since none of its months has its day"));
    }

    private static DaysOfMonth relative(Row row) {
        int which = Integer.numberOfTrailingZeros(row.small("freq_relative_interval"));
        int day = row.small("freq_interval");
        if (which > 4 || Integer.bitCount(row.small("freq_relative_interval")) != 1 || day < 1 || day > 10) {
            throw new InvalidValueException(row.place() + ": its freq_relative_interval and freq_interval name no day");
        }
        if (day == ANY_DAY) {
            return which == 4
                    ? new DaysOfMonth.Numbered(Set.of(), true)
                    : new DaysOfMonth.Numbered(Set.of(which + 1), false);
        }
        DaysOfMonth.DayKind kind = day < ANY_DAY
                ? Recurrences.kind(DayOfWeek.SATURDAY.plus(day))
                : day == 9 ? DaysOfMonth.DayKind.WEEKDAY : DaysOfMonth.DayKind.WEEKEND_DAY;
        return new DaysOfMonth.ByWeek(List.of(DaysOfMonth.Week.values()).get(which), Set.of(kind));
    }

    private static TimesOfDay once(Row row) {
        return new TimesOfDay.Listed(List.of(time(row, "active_start_time")));
    }

    private static TimesOfDay times(Row row, ZoneId zone, ImportLog.Entry entry) {
        Duration unit = switch (row.within("freq_subday_type", 0, Integer.MAX_VALUE)) {
            case 0, 1 -> Duration.ZERO;
            case 2 -> Duration.ofSeconds(1);
            case 4 -> Duration.ofMinutes(1);
            case 8 -> Duration.ofHours(1);
            default ->
                throw new InvalidValueException(row.place() + ": its freq_subday_type " + row.text("freq_subday_type")
                        + " is unknown; write the schedule by hand");
        };
        LocalTime from = time(row, "active_start_time");
        if (unit.isZero() || from.equals(time(row, "active_end_time"))) {
            return once(row);
        }
        var times = new ClockTimes(
                unit.multipliedBy(row.within("freq_subday_interval", 1, Integer.MAX_VALUE)),
                new Window(from, time(row, "active_end_time")));
        if (!times.drift(zone, date(row, "active_start_date"))) {
            return times.repeating();
        }
        boolean isEachDay = row.small("freq_type") == 4 && row.small("freq_interval") == 1;
        if (times.canBeListed() && (isEachDay || from.isBefore(times.window().to()))) {
            return times.listed();
        }
        entry.changed(
                "On a night when the clocks change, its later runs keep their interval and not their clock times");
        return times.repeating();
    }

    private static LocalDate date(Row row, String column) {
        int digits = row.within(column, 1900_01_01, 9999_12_31);
        return LocalDate.of(digits / 10_000, digits / 100 % 100, digits % 100);
    }

    private static LocalTime time(Row row, String column) {
        int digits = row.within(column, 0, 23_59_59);
        return LocalTime.of(digits / 10_000, digits / 100 % 100, digits % 100);
    }
}
