package org.postrider.model.schedule;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;

/** Short ways to write schedules in tests. */
final class Schedules {
    static final BusinessDays ENGLAND =
            new BusinessDays("GB", "ENG", Set.of(), BusinessDays.MONDAY_TO_FRIDAY.weekend());
    static final TimesOfDay SEVEN = new TimesOfDay.Listed(List.of(LocalTime.of(7, 0)));

    private Schedules() {}

    static Schedule in(String zone, Recurrence recurrence) {
        return in(zone, recurrence, Schedule.OnHoliday.RUN);
    }

    static Schedule in(String zone, Recurrence recurrence, Schedule.OnHoliday onHoliday) {
        return new Schedule(recurrence, ZoneId.of(zone), null, null, null, onHoliday, Schedule.Missed.SKIP);
    }

    static Schedule bounded(Schedule schedule, String start, String end) {
        return new Schedule(
                schedule.recurrence(),
                schedule.zone(),
                start == null ? null : LocalDateTime.parse(start),
                end == null ? null : LocalDateTime.parse(end),
                null,
                schedule.onHoliday(),
                schedule.missed());
    }

    static Window window(String from, String to) {
        return new Window(LocalTime.parse(from), LocalTime.parse(to));
    }
}
