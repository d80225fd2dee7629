package org.postrider.model.schedule;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A schedule's due times. The agent, previews and backfills all ask here, so they cannot disagree. */
public final class Timetable {
    private static final int YEARS_SEARCHED = 101;

    private final Schedule schedule;
    private final BusinessDays businessDays;
    private final DayPattern pattern;
    private final LocalDateTime start;
    private final LocalDateTime end;

    /**
     * Sets a schedule in its calendar.
     *
     * @param firstApplied where every so many days, weeks or months are counted from, if the schedule has no start
     */
    public Timetable(Schedule schedule, BusinessDays businessDays, Instant firstApplied) {
        this.schedule = schedule;
        this.businessDays = businessDays;
        start = requireNonNullElse(schedule.start(), Schedule.EARLIEST);
        end = requireNonNullElse(schedule.end(), Schedule.LATEST);
        LocalDate first = schedule.start() == null ? LocalDate.ofInstant(firstApplied, zone()) : start.toLocalDate();
        pattern = DayPattern.of(schedule, businessDays, first);
    }

    public Schedule schedule() {
        return schedule;
    }

    public ZoneId zone() {
        return schedule.zone();
    }

    /** Returns the first due time strictly after an instant, or empty if there are no more. */
    public Optional<Instant> nextAfter(Instant instant) {
        Instant beforeStart = DayRuns.resolve(start, zone()).minusNanos(1);
        Instant after = instant.isBefore(beforeStart) ? beforeStart : instant;
        // The day before can have a window that runs through midnight.
        LocalDate first = LocalDate.ofInstant(after, zone()).minusDays(1);
        LocalDate last = Collections.min(List.of(first.plusYears(YEARS_SEARCHED), end.toLocalDate()));
        for (LocalDate day = first; !day.isAfter(last); day = day.plusDays(1)) {
            Optional<Instant> run = firstOn(day, after);
            if (run.isPresent()) {
                return run.filter(due -> !due.isAfter(DayRuns.resolve(end, zone())));
            }
        }
        return Optional.empty();
    }

    /** Returns all due times strictly after an instant, lazily. */
    public Stream<Instant> after(Instant instant) {
        return Stream.iterate(nextAfter(instant), Optional::isPresent, due -> nextAfter(due.orElseThrow()))
                .map(Optional::orElseThrow);
    }

    /** Returns the last due time from one instant up to another, both included. */
    public Optional<Instant> lastBetween(Instant from, Instant to) {
        // Looking back in widening steps keeps the walk short, whether it fires each second or each year.
        for (Duration back = Duration.ofSeconds(2); ; back = back.multipliedBy(4)) {
            boolean reachesFrom = !to.minus(back).isAfter(from);
            Optional<Instant> last = after((reachesFrom ? from : to.minus(back)).minusNanos(1))
                    .takeWhile(due -> !due.isAfter(to))
                    .reduce((earlier, later) -> later);
            if (last.isPresent() || reachesFrom) {
                return last;
            }
        }
    }

    private Optional<Instant> firstOn(LocalDate day, Instant after) {
        Instant first = null;
        for (LocalDate source : daysThatRunOn(day)) {
            if (!source.isBefore(start.toLocalDate())
                    && !source.isAfter(end.toLocalDate())
                    && pattern.days().test(source)) {
                Optional<Instant> run = !source.equals(day) && pattern.runs() instanceof DayRuns.Elapsed elapsed
                        ? elapsed.firstMoved(source, day, after)
                        : pattern.runs().firstAfter(day, after);
                first = run.isPresent() && (first == null || run.get().isBefore(first)) ? run.get() : first;
            }
        }
        return Optional.ofNullable(first);
    }

    /** Returns the day itself if it may have runs, and the holidays that hand theirs to it. */
    private List<LocalDate> daysThatRunOn(LocalDate day) {
        if (schedule.onHoliday() != Schedule.OnHoliday.RUN && !businessDays.isBusinessDay(day)) {
            return List.of();
        }
        return switch (schedule.onHoliday()) {
            case RUN, SKIP -> List.of(day);
            case NEXT ->
                businessDays
                        .plus(day, -1)
                        .plusDays(1)
                        .datesUntil(day.plusDays(1))
                        .toList();
            case PREVIOUS -> day.datesUntil(businessDays.plus(day, 1)).toList();
        };
    }
}
