package org.postrider.model.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.postrider.model.schedule.Schedules.ENGLAND;
import static org.postrider.model.schedule.Schedules.SEVEN;
import static org.postrider.model.schedule.Schedules.bounded;
import static org.postrider.model.schedule.Schedules.in;
import static org.postrider.model.schedule.Schedules.window;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.schedule.Schedule.OnHoliday;
import org.postrider.model.text.InvalidValueException;

class TimetableTest {
    private static final String LONDON = "Europe/London";
    private static final Instant APPLIED = Instant.parse("2027-01-01T12:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * * *          | America/New_York | 2027-03-13T12:00Z | 2027-03-14T07:00Z 2027-03-15T06:30Z
            30 1 * * *          | America/New_York | 2027-11-06T12:00Z | 2027-11-07T05:30Z 2027-11-08T06:30Z
            0,30 2,3 * * *      | America/New_York | 2027-03-13T12:00Z | 2027-03-14T07:00Z 2027-03-14T07:30Z 2027-03-15T06:00Z
            30 * * * *          | America/New_York | 2027-11-07T05:00Z | 2027-11-07T05:30Z 2027-11-07T06:30Z 2027-11-07T07:30Z
            30 * * * *          | America/New_York | 2027-03-14T06:00Z | 2027-03-14T06:30Z 2027-03-14T07:30Z
            0 17 * 1,7 *        | America/New_York | 2027-01-30T23:00Z | 2027-01-31T22:00Z 2027-07-01T21:00Z
            0 7 * * 1           | UTC              | 2027-01-01T00:00Z | 2027-01-04T07:00Z 2027-01-11T07:00Z
            0 7 * * 7           | UTC              | 2027-01-01T00:00Z | 2027-01-03T07:00Z
            0 7 * * sat-mon     | UTC              | 2027-01-01T00:00Z | 2027-01-02T07:00Z 2027-01-03T07:00Z 2027-01-04T07:00Z 2027-01-09T07:00Z
            0 7 13 * FRI        | UTC              | 2027-01-02T00:00Z | 2027-01-08T07:00Z 2027-01-13T07:00Z 2027-01-15T07:00Z
            0 7 */2 * FRI       | UTC              | 2027-01-02T00:00Z | 2027-01-15T07:00Z 2027-01-29T07:00Z
            0 9 29 2 *          | UTC              | 2028-02-29T09:00Z | 2032-02-29T09:00Z
            @monthly            | UTC              | 2027-01-01T00:00Z | 2027-02-01T00:00Z
            0 0 7 ? * 1         | UTC              | 2027-01-01T00:00Z | 2027-01-03T07:00Z 2027-01-10T07:00Z
            0 0 7 ? * 6L        | UTC              | 2027-01-01T00:00Z | 2027-01-29T07:00Z 2027-02-26T07:00Z
            0 0 7 ? * MON#2     | UTC              | 2027-01-01T00:00Z | 2027-01-11T07:00Z 2027-02-08T07:00Z
            0 0 11 L * ?        | UTC              | 2027-02-28T05:00Z | 2027-02-28T11:00Z 2027-03-31T11:00Z 2027-04-30T11:00Z
            0 0 7 LW * ?        | UTC              | 2027-01-01T00:00Z | 2027-01-29T07:00Z 2027-02-26T07:00Z 2027-03-31T07:00Z
            0 0 7 1W 5 ?        | UTC              | 2027-01-01T00:00Z | 2027-05-03T07:00Z
            0 0 7 L-2 2 ? 2028  | UTC              | 2027-01-01T00:00Z | 2028-02-27T07:00Z
            """)
    void cronFiresWhenItsDialectSays(String cron, String zone, String after, String expected) {
        assertDue(in(zone, new Recurrence.Cron(cron)), after, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 7 * *         | it has 4 fields
            60 7 * * *      | "60" is not valid as the minute; use 0 to 59
            0 7 * * FRIDAY  | use 0 to 7 or SUN to SAT
            */90 * * * *    | every: 90m
            0 7 L * *       | belong to Quartz cron
            0 0 7 * * 1-5   | counts Sunday as 1
            0 0 7 ? * 0     | use 1 to 7
            0 7,, * * *     | "" is not valid as the hour
            """)
    void aWrongCronNamesItsFieldAndTheCure(String cron, String message) {
        assertThatThrownBy(() -> new Recurrence.Cron(cron))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"2027-11-07, 100", "2027-03-14, 92"})
    void anIntervalKeepsElapsedTimeWhenTheClocksChange(LocalDate day, int runs) {
        var schedule = in("America/New_York", new Recurrence.Every(Duration.ofMinutes(15), null));
        Instant midnight = day.atStartOfDay(schedule.zone()).toInstant();

        assertThat(timetable(schedule)
                        .after(midnight.minusSeconds(1))
                        .takeWhile(
                                due -> LocalDate.ofInstant(due, schedule.zone()).equals(day)))
                .containsExactlyElementsOf(IntStream.range(0, runs)
                        .mapToObj(n -> midnight.plusSeconds(900L * n))
                        .toList());
    }

    @Test
    void anIntervalCountsFromItsStartAndStopsAtItsEnd() {
        var schedule = bounded(
                in("UTC", new Recurrence.Every(Duration.ofHours(7), null)), "2027-02-01T10:10", "2027-02-02T00:10");
        assertDue(schedule, "2027-01-01T00:00Z", "2027-02-01T10:10Z 2027-02-01T17:10Z 2027-02-02T00:10Z");
        assertThat(timetable(schedule).after(APPLIED)).hasSize(3);
    }

    @Test
    void aWindowIsCountedAfreshEachDayAndMayRunThroughMidnight() {
        assertDue(
                in(LONDON, new Recurrence.Every(Duration.ofHours(4), window("08:00", "18:00"))),
                "2027-01-04T09:00Z",
                "2027-01-04T12:00Z 2027-01-04T16:00Z 2027-01-05T08:00Z");
        assertDue(
                in(LONDON, new Recurrence.Every(Duration.ofHours(2), window("22:00", "02:00"))),
                "2027-01-05T00:30Z",
                "2027-01-05T02:00Z 2027-01-05T22:00Z 2027-01-06T00:00Z");
    }

    @Test
    void everyOtherWeekCountsFromTheFirstMatchingDay() {
        var weekly = in(LONDON, new Recurrence.Weekly(2, Set.of(DayOfWeek.MONDAY, DayOfWeek.THURSDAY), SEVEN));
        assertDue(
                bounded(weekly, "2027-01-06T00:00", null),
                "2027-01-01T00:00Z",
                "2027-01-07T07:00Z 2027-01-18T07:00Z 2027-01-21T07:00Z");
        assertDue(
                bounded(weekly, "2027-01-08T00:00", null),
                "2027-01-01T00:00Z",
                "2027-01-11T07:00Z 2027-01-14T07:00Z 2027-01-25T07:00Z");
    }

    @Test
    void withoutAStartDaysAreCountedFromTheFirstApply() {
        assertDue(
                in(LONDON, new Recurrence.Daily(3, SEVEN)), "2027-01-05T00:00Z", "2027-01-07T07:00Z 2027-01-10T07:00Z");
    }

    @Test
    void aMonthWithoutTheDayIsPassedOver() {
        assertDue(
                monthly(new DaysOfMonth.Numbered(Set.of(31), false)),
                "2027-02-01T00:00Z",
                "2027-03-31T06:00Z 2027-05-31T06:00Z");
        assertDue(
                monthly(new DaysOfMonth.Numbered(Set.of(), true)),
                "2028-02-01T00:00Z",
                "2028-02-29T07:00Z 2028-03-31T06:00Z");
    }

    @Test
    void weekdaysAndBusinessDaysOfTheMonthAreCountedFromEitherEnd() {
        assertDue(
                monthly(new DaysOfMonth.ByWeek(DaysOfMonth.Week.LAST, Set.of(DaysOfMonth.DayKind.FRI))),
                "2027-01-01T00:00Z",
                "2027-01-29T07:00Z 2027-02-26T07:00Z");
        assertDue(
                monthly(new DaysOfMonth.ByWeek(DaysOfMonth.Week.SECOND, Set.of(DaysOfMonth.DayKind.WEEKDAY))),
                "2027-01-01T00:00Z",
                "2027-01-04T07:00Z");
        assertDue(monthly(new DaysOfMonth.BusinessDay(3)), "2027-01-01T00:00Z", "2027-01-06T07:00Z 2027-02-03T07:00Z");
        assertDue(monthly(new DaysOfMonth.BusinessDay(-1)), "2027-05-01T00:00Z", "2027-05-28T06:00Z");
    }

    @Test
    void holidaysSkipOrMoveRunsAndRunsMovedTogetherAreOne() {
        var friday = new Recurrence.Weekly(1, Set.of(DayOfWeek.FRIDAY), SEVEN);
        assertDue(in(LONDON, friday, OnHoliday.PREVIOUS), "2027-03-20T00:00Z", "2027-03-25T07:00Z 2027-04-02T06:00Z");
        assertDue(in(LONDON, friday, OnHoliday.NEXT), "2027-03-27T00:00Z", "2027-03-30T06:00Z 2027-04-02T06:00Z");
        assertDue(in(LONDON, friday, OnHoliday.SKIP), "2027-03-20T00:00Z", "2027-04-02T06:00Z");
        assertDue(
                in(LONDON, new Recurrence.Daily(1, SEVEN), OnHoliday.NEXT),
                "2027-01-08T12:00Z",
                "2027-01-11T07:00Z 2027-01-12T07:00Z");
    }

    @Test
    void someSchedulesHaveNoNextTime() {
        assertThat(timetable(in("UTC", new Recurrence.Cron("0 7 30 2 *"))).nextAfter(APPLIED))
                .isEmpty();
        assertThat(timetable(monthly(new DaysOfMonth.BusinessDay(25))).nextAfter(APPLIED))
                .isEmpty();
        assertThat(timetable(in("UTC", new Recurrence.Once(LocalDateTime.parse("2027-03-01T09:00"))))
                        .after(APPLIED))
                .containsExactly(Instant.parse("2027-03-01T09:00:00Z"));
    }

    private static Schedule monthly(DaysOfMonth days) {
        return in(LONDON, new Recurrence.Monthly(1, Set.of(), days, SEVEN));
    }

    private static Timetable timetable(Schedule schedule) {
        return new Timetable(schedule, ENGLAND, APPLIED);
    }

    private static void assertDue(Schedule schedule, String after, String expected) {
        List<Instant> times = Stream.of(expected.split(" ", -1))
                .map(time -> OffsetDateTime.parse(time).toInstant())
                .toList();
        assertThat(timetable(schedule)
                        .after(OffsetDateTime.parse(after).toInstant())
                        .limit(times.size()))
                .containsExactlyElementsOf(times);
    }
}
