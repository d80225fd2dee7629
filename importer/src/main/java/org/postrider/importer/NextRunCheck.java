package org.postrider.importer;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;

/** Holds an imported schedule against the time at which the old server was going to run it next. */
public final class NextRunCheck {
    private NextRunCheck() {}

    /** Reports any difference. One that is only about which weeks count is settled as the old server has it. */
    public static Schedule checked(Schedule schedule, Optional<LocalDateTime> nextRun, ImportLog.Entry entry) {
        if (nextRun.isEmpty()) {
            if (skipsWeeks(schedule)) {
                entry.note(
                        "The export has no next run time to show which weeks count, so compare `postrider preview` with the old server");
            }
            return schedule;
        }
        LocalDateTime next = nextRun.get().truncatedTo(ChronoUnit.MINUTES);
        if (isDue(schedule, next)) {
            return schedule;
        }
        String difference = "Its next run on the old server is " + text(next) + ", but by its own settings "
                + firstFrom(schedule, next)
                        .map(due -> "it would be " + text(due))
                        .orElse("it has ended by then");
        Optional<Schedule> moved = inTheWeekOf(next, schedule).filter(it -> isDue(it, next));
        entry.changed(difference
                + (moved.isPresent()
                        ? ". Its weeks now count from that next run"
                        : ". Check --zone and the export, and compare `postrider preview` with the old server"));
        return moved.orElse(schedule);
    }

    public static boolean isDue(Schedule schedule, LocalDateTime time) {
        LocalDateTime minute = time.truncatedTo(ChronoUnit.MINUTES);
        return firstFrom(schedule, minute).equals(Optional.of(minute));
    }

    public static String text(LocalDateTime time) {
        return time.toLocalDate() + " " + time.toLocalTime();
    }

    private static boolean skipsWeeks(Schedule schedule) {
        return schedule.recurrence() instanceof Recurrence.Weekly weekly && weekly.every() > 1;
    }

    /** A Sunday among other days shows nothing, since it may start the old server's week, and ends Postrider's. */
    private static Optional<Schedule> inTheWeekOf(LocalDateTime next, Schedule schedule) {
        LocalDateTime monday = next.toLocalDate().with(DayOfWeek.MONDAY).atStartOfDay();
        boolean isMovable = schedule.recurrence() instanceof Recurrence.Weekly weekly
                && (weekly.weekdays().size() == 1 || next.getDayOfWeek() != DayOfWeek.SUNDAY)
                && schedule.start() != null
                && schedule.start().isBefore(monday)
                && (schedule.end() == null || schedule.end().isAfter(monday));
        return isMovable
                ? Optional.of(new Schedule(
                        schedule.recurrence(),
                        schedule.statedZone(),
                        monday,
                        schedule.end(),
                        schedule.calendar(),
                        schedule.onHoliday(),
                        schedule.missed()))
                : Optional.empty();
    }

    private static Optional<LocalDateTime> firstFrom(Schedule schedule, LocalDateTime time) {
        return new Timetable(schedule, BusinessDays.MONDAY_TO_FRIDAY, Instant.EPOCH)
                .nextAfter(time.atZone(schedule.zone()).toInstant().minusNanos(1))
                .map(due -> LocalDateTime.ofInstant(due, schedule.zone()).truncatedTo(ChronoUnit.MINUTES));
    }
}
