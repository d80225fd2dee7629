package org.postrider.importer;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.postrider.importer.source.Row;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.DaysOfMonth;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.schedule.TimesOfDay;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;

/** Converts the parts that the schedules of SSRS and of SQL Server Agent have in common. */
public final class Recurrences {
    private Recurrences() {}

    /** Sunday is the lowest bit. */
    public static Set<DayOfWeek> weekdays(Row row, String column) {
        return row.bits(column, 7).stream()
                .map(bit -> DayOfWeek.SATURDAY.plus(bit))
                .collect(Collectors.toSet());
    }

    public static DaysOfMonth.DayKind kind(DayOfWeek day) {
        return DaysOfMonth.DayKind.valueOf(day.name().substring(0, 3));
    }

    public static Recurrence weekly(int every, Set<DayOfWeek> days, TimesOfDay at, ImportLog.Entry entry) {
        if (every > 1 && days.size() > 1 && days.contains(DayOfWeek.SUNDAY)) {
            entry.changed(
                    "Weeks start on Monday here, so its Sundays may fall into the other week; compare `postrider preview` with the old server's next runs");
        }
        return new Recurrence.Weekly(every, days, at);
    }

    /** Describes a schedule in words, and cuts a long list of times short. */
    public static String describe(Schedule schedule) {
        return ScheduleText.describe(schedule).replaceFirst("((?:[\\d:]++, ){4})(?:[\\d:]++, ){3,}+", "$1…, ");
    }

    /**
     * Makes a schedule that has at least one due time, even if only in the past.
     *
     * @throws InvalidValueException for any other
     */
    public static Schedule schedule(
            Recurrence recurrence, ZoneId zone, LocalDateTime start, Optional<LocalDate> lastDay) {
        boolean isOnce = recurrence instanceof Recurrence.Once;
        var schedule = new Schedule(
                recurrence,
                zone,
                isOnce ? null : start,
                lastDay.filter(day -> !isOnce && day.getYear() < 9999)
                        .map(day -> day.atTime(23, 59, 59))
                        .orElse(null),
                null,
                Schedule.OnHoliday.RUN,
                Schedule.Missed.SKIP);
        if (new Timetable(schedule, BusinessDays.MONDAY_TO_FRIDAY, Instant.EPOCH)
                .nextAfter(Instant.EPOCH)
                .isEmpty()) {
            throw new InvalidValueException("it can never fire: " + ScheduleText.describe(schedule));
        }
        return schedule;
    }
}
