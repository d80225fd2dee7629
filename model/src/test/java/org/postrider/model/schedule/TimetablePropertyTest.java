package org.postrider.model.schedule;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.model.schedule.Schedule.OnHoliday;

/** Sets due times against a model that walks through time, five minutes a step, and looks at a wall clock. */
class TimetablePropertyTest {
    private static final Duration STEP = Duration.ofMinutes(5);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Australia/Lord_Howe",
                "America/Santiago",
                "Asia/Kathmandu",
                "Africa/Cairo",
                "America/New_York",
                "America/Nuuk"
            })
    void dueTimesAreThoseThatAWallClockShows(String zoneName) {
        var random = new Random(zoneName.hashCode());
        ZoneId zone = ZoneId.of(zoneName);
        for (int round = 0; round < 60; round++) {
            Instant from = nearAClockChange(zone, random);
            Instant to = from.plus(Duration.ofDays(8));
            Example example = example(random, zone);
            OnHoliday onHoliday = List.of(OnHoliday.values()).get(random.nextInt(4));
            var holidays = Set.of(LocalDate.ofInstant(from, zone).plusDays(random.nextInt(8)));
            var weekend =
                    random.nextBoolean() ? Set.of(DayOfWeek.TUESDAY) : Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
            var calendar = new BusinessDays(null, null, holidays, weekend);
            var timetable =
                    new Timetable(Schedules.in(zoneName, example.recurrence(), onHoliday), calendar, Instant.EPOCH);
            NavigableSet<Instant> expected = walk(example, onHoliday, calendar, zone, from, to);

            assertThat(timetable.after(from).takeWhile(to::isAfter).toList())
                    .as("%s, %s, %s after %s", example.recurrence(), onHoliday, calendar, from)
                    .isEqualTo(List.copyOf(expected.subSet(from, false, to, false)));
            Instant anywhere = from.plusSeconds(random.nextInt(6 * 86_400));
            assertThat(timetable.nextAfter(anywhere).filter(to::isAfter))
                    .isEqualTo(Optional.ofNullable(expected.higher(anywhere)).filter(to::isAfter));
        }
    }

    private enum Keeps {
        CLOCK_TIME,
        EVERY_SHOWING,
        ELAPSED_TIME
    }

    private record Example(Recurrence recurrence, Keeps keeps, Predicate<LocalDate> days, Predicate<LocalTime> times) {}

    private static Example example(Random random, ZoneId zone) {
        int minute = 15 * random.nextInt(4);
        int hour = List.of(23, 0, 1, 2, 3).get(random.nextInt(5));
        var time = LocalTime.of(hour, minute);
        var at = new TimesOfDay.Listed(List.of(time, LocalTime.of(2, 10)));
        DayOfWeek weekday = DayOfWeek.SUNDAY.minus(random.nextInt(3));
        LocalDate first = LocalDate.ofInstant(Instant.EPOCH, zone);
        return switch (random.nextInt(5)) {
            case 0 ->
                new Example(
                        new Recurrence.Cron(minute + " " + hour + " * * *"),
                        Keeps.CLOCK_TIME,
                        day -> true,
                        time::equals);
            case 1 ->
                new Example(
                        new Recurrence.Cron(minute + " * * * " + weekday.getValue()),
                        Keeps.EVERY_SHOWING,
                        day -> day.getDayOfWeek() == weekday,
                        shown -> shown.getMinute() == minute);
            case 2 ->
                new Example(
                        new Recurrence.Daily(2, at),
                        Keeps.CLOCK_TIME,
                        day -> ChronoUnit.DAYS.between(first, day) % 2 == 0,
                        at.times()::contains);
            case 3 ->
                new Example(
                        new Recurrence.Weekly(1, Set.of(weekday), at),
                        Keeps.CLOCK_TIME,
                        day -> day.getDayOfWeek() == weekday,
                        at.times()::contains);
            default ->
                new Example(
                        new Recurrence.Every(Duration.ofMinutes(95 + minute), null),
                        Keeps.ELAPSED_TIME,
                        day -> true,
                        shown -> true);
        };
    }

    private static NavigableSet<Instant> walk(
            Example example, OnHoliday onHoliday, BusinessDays calendar, ZoneId zone, Instant from, Instant to) {
        // Every clock time, with the instant at which the clock first showed it or jumped over it.
        Map<LocalDateTime, Instant> reached = new TreeMap<>();
        Map<Instant, LocalDateTime> shown = new HashMap<>();
        Instant now = from.minus(Duration.ofDays(5));
        for (LocalDateTime latest = LocalDateTime.ofInstant(now, zone);
                now.isBefore(to.plus(Duration.ofDays(5)));
                now = now.plus(STEP)) {
            shown.put(now, LocalDateTime.ofInstant(now, zone));
            for (; !latest.isAfter(shown.get(now)); latest = latest.plus(STEP)) {
                reached.put(latest, now);
            }
        }
        Set<LocalDate> days = shown.values().stream()
                .map(LocalDateTime::toLocalDate)
                .distinct()
                .filter(example.days())
                .flatMap(day -> moved(day, onHoliday, calendar).stream())
                .collect(toSet());
        Predicate<LocalDateTime> fires =
                time -> days.contains(time.toLocalDate()) && example.times().test(time.toLocalTime());
        Stream<Instant> due = switch (example.keeps()) {
            case CLOCK_TIME -> reached.keySet().stream().filter(fires).map(reached::get);
            case EVERY_SHOWING -> shown.keySet().stream().filter(instant -> fires.test(shown.get(instant)));
            case ELAPSED_TIME ->
                shown.keySet().stream()
                        .filter(instant -> instant.getEpochSecond()
                                        % ((Recurrence.Every) example.recurrence())
                                                .interval()
                                                .toSeconds()
                                == 0)
                        .flatMap(instant -> moved(shown.get(instant).toLocalDate(), onHoliday, calendar)
                                .map(day -> shown.get(instant).with(day))
                                .map(time -> time.equals(shown.get(instant)) ? instant : reached.get(time))
                                .stream());
        };
        return due.collect(toCollection(TreeSet::new));
    }

    private static Optional<LocalDate> moved(LocalDate day, OnHoliday onHoliday, BusinessDays calendar) {
        if (onHoliday == OnHoliday.RUN || calendar.isBusinessDay(day)) {
            return Optional.of(day);
        }
        return onHoliday == OnHoliday.SKIP
                ? Optional.empty()
                : moved(day.plusDays(onHoliday == OnHoliday.NEXT ? 1 : -1), onHoliday, calendar);
    }

    private static Instant nearAClockChange(ZoneId zone, Random random) {
        Instant sometime = Instant.parse("2027-01-01T00:00:00Z").plus(Duration.ofDays(random.nextInt(1_500)));
        ZoneOffsetTransition change = zone.getRules().nextTransition(sometime);
        return (change == null ? sometime : change.getInstant()).minus(STEP.multipliedBy(random.nextInt(1_000)));
    }
}
