package org.postrider.importer.agent;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.postrider.importer.Account;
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

    static Schedule of(Row row, ZoneId zone, Account.Entry entry) {
        int type = row.small("freq_type");
        if (type == 64 || type == 128) {
            throw new InvalidValueException(
                    type == 64
                            ? "it runs when SQL Server Agent starts, which is no time; fire its jobs from ExecStartPost in the agent's systemd unit"
                            : "it runs when the CPU is idle, which is no time; give its jobs a quiet hour");
        }
        LocalDate first = date(row, "active_start_date");
        int every = Math.max(1, row.small("freq_recurrence_factor"));
        Recurrence recurrence = switch (type) {
            case 1 -> new Recurrence.Once(first.atTime(time(row, "active_start_time")));
            case 4 -> new Recurrence.Daily(Math.max(1, row.small("freq_interval")), times(row));
            case 8 -> Recurrences.weekly(every, row.number("freq_interval"), times(row), entry);
            case 16 ->
                new Recurrence.Monthly(
                        every,
                        Set.of(),
                        new DaysOfMonth.Numbered(Set.of(row.small("freq_interval")), false),
                        times(row));
            case 32 -> new Recurrence.Monthly(every, Set.of(), relative(row), times(row));
            default ->
                throw new InvalidValueException(
                        row.place() + ": its freq_type " + type + " is unknown; write the schedule by hand");
        };
        LocalDate start = recurrence instanceof Recurrence.Monthly monthly ? startOf(monthly, first) : first;
        return Recurrences.schedule(
                recurrence,
                zone,
                start.atStartOfDay(),
                row.number("active_end_date") == 0 ? Optional.empty() : Optional.of(date(row, "active_end_date")));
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
        if (which > 4 || day < 1 || day > 10) {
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

    private static TimesOfDay times(Row row) {
        LocalTime from = time(row, "active_start_time");
        int count = row.small("freq_subday_interval");
        Duration every = switch (row.small("freq_subday_type")) {
            case 0, 1 -> Duration.ZERO;
            case 2 -> Duration.ofSeconds(count);
            case 4 -> Duration.ofMinutes(count);
            case 8 -> Duration.ofHours(count);
            default ->
                throw new InvalidValueException(row.place() + ": its freq_subday_type " + row.text("freq_subday_type")
                        + " is unknown; write the schedule by hand");
        };
        return every.isZero() || from.equals(time(row, "active_end_time"))
                ? new TimesOfDay.Listed(List.of(from))
                : new TimesOfDay.Repeating(every, new Window(from, time(row, "active_end_time")));
    }

    private static LocalDate date(Row row, String column) {
        int digits = row.small(column);
        return LocalDate.of(digits / 10_000, digits / 100 % 100, digits % 100);
    }

    private static LocalTime time(Row row, String column) {
        int digits = row.small(column);
        return LocalTime.of(digits / 10_000, digits / 100 % 100, digits % 100);
    }
}
