package org.postrider.importer.ssrs;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.postrider.importer.ClockTimes;
import org.postrider.importer.ImportLog;
import org.postrider.importer.Recurrences;
import org.postrider.importer.source.Row;
import org.postrider.model.schedule.DaysOfMonth;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.TimesOfDay;
import org.postrider.model.schedule.Window;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Reads a row of the catalog's table Schedule. */
final class ScheduleRows {
    private static final int MINUTES_OF_A_DAY = 24 * 60;

    private ScheduleRows() {}

    static Schedule of(Row row, ZoneId zone, ImportLog.Entry entry) {
        LocalDateTime start = row.timeOfDay("StartDate");
        var at = new TimesOfDay.Listed(List.of(start.toLocalTime()));
        Recurrence recurrence = switch (row.small("RecurrenceType")) {
            case 1 -> new Recurrence.Once(start);
            case 2 -> byTheMinute(row.within("MinutesInterval", 1, Integer.MAX_VALUE), start, zone, entry);
            case 3 -> new Recurrence.Daily(row.within("DaysInterval", 1, Integer.MAX_VALUE), at);
            case 4 ->
                Recurrences.weekly(
                        row.within("WeeksInterval", 1, Integer.MAX_VALUE),
                        Recurrences.weekdays(row, "DaysOfWeek"),
                        at,
                        entry);
            case 5 ->
                new Recurrence.Monthly(
                        1, months(row), new DaysOfMonth.Numbered(row.bits("DaysOfMonth", 31), false), at);
            case 6 ->
                new Recurrence.Monthly(
                        1,
                        months(row),
                        new DaysOfMonth.ByWeek(
                                List.of(DaysOfMonth.Week.values()).get(row.within("MonthlyWeek", 1, 5) - 1),
                                Recurrences.weekdays(row, "DaysOfWeek").stream()
                                        .map(Recurrences::kind)
                                        .collect(Collectors.toSet())),
                        at);
            default ->
                throw new InvalidValueException(row.place() + ": its RecurrenceType "
                        + Words.quote(row.text("RecurrenceType")) + " is unknown; write the schedule by hand");
        };
        return Recurrences.schedule(recurrence, zone, start, row.time("EndDate").map(LocalDateTime::toLocalDate));
    }

    /** SSRS gives its Agent job a daily schedule, which repeats from the start time until that time comes again. */
    private static Recurrence byTheMinute(int minutes, LocalDateTime start, ZoneId zone, ImportLog.Entry entry) {
        LocalTime from = start.toLocalTime();
        var times = new ClockTimes(Duration.ofMinutes(minutes), new Window(from, from.minusMinutes(1)));
        if (minutes > MINUTES_OF_A_DAY) {
            entry.changed(
                    "It says every " + Words.count(minutes, "minute")
                            + ", but SQL Server Agent starts to count again each day, so it runs daily; compare that with its job's history");
        }
        if (minutes >= MINUTES_OF_A_DAY || times.drift(zone, start.toLocalDate())) {
            return new Recurrence.Daily(1, times.listed());
        }
        return MINUTES_OF_A_DAY % minutes == 0
                ? new Recurrence.Every(times.every(), null)
                : new Recurrence.Daily(1, times.repeating());
    }

    private static Set<Month> months(Row row) {
        Set<Integer> numbers = row.bits("Month", 12);
        return numbers.size() == 12 ? Set.of() : numbers.stream().map(Month::of).collect(Collectors.toSet());
    }
}
