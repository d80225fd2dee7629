package org.postrider.model.schedule;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The runs that belong to one day. Daylight saving is settled here, and nowhere else. */
sealed interface DayRuns {
    /** Returns the day's first run that is strictly after an instant. */
    Optional<Instant> firstAfter(LocalDate day, Instant after);

    /**
     * A clock time in the spring gap becomes the first instant after the jump. One in the autumn overlap becomes its
     * first occurrence.
     */
    static Instant resolve(LocalDateTime time, ZoneId zone) {
        ZoneOffsetTransition transition = zone.getRules().getTransition(time);
        return transition != null && transition.isGap()
                ? transition.getInstant()
                : time.atZone(zone).toInstant();
    }

    static DayRuns at(TimesOfDay times, ZoneId zone) {
        if (times instanceof TimesOfDay.Repeating repeating) {
            return new InWindow(repeating.every(), repeating.between(), zone);
        }
        var seconds = new BitSet();
        ((TimesOfDay.Listed) times).times().forEach(time -> seconds.set(time.toSecondOfDay()));
        return new OnTheClock(seconds, zone);
    }

    /** Runs at each clock time once, whatever the clocks do that day. */
    record OnTheClock(BitSet seconds, ZoneId zone) implements DayRuns {
        @Override
        public Optional<Instant> firstAfter(LocalDate day, Instant after) {
            int second = seconds.nextSetBit(secondsInto(day, LocalDateTime.ofInstant(after, zone)));
            for (; second >= 0; second = seconds.nextSetBit(second + 1)) {
                Instant run = resolve(day.atStartOfDay().plusSeconds(second), zone);
                if (run.isAfter(after)) {
                    return Optional.of(run);
                }
            }
            return Optional.empty();
        }
    }

    /** Runs whenever the clock shows one of the times: twice in the autumn overlap, and never in the spring gap. */
    record WheneverShown(BitSet seconds, ZoneId zone) implements DayRuns {
        @Override
        public Optional<Instant> firstAfter(LocalDate day, Instant after) {
            return Stream.of(day.minusDays(1), day.plusDays(2))
                    .map(near -> near.atStartOfDay(zone).getOffset())
                    .distinct()
                    .flatMap(offset -> firstWith(offset, day, after).stream())
                    .min(Comparator.naturalOrder());
        }

        private Optional<Instant> firstWith(ZoneOffset offset, LocalDate day, Instant after) {
            int second = seconds.nextSetBit(secondsInto(day, LocalDateTime.ofInstant(after, offset)));
            for (; second >= 0; second = seconds.nextSetBit(second + 1)) {
                Instant run = day.atStartOfDay().plusSeconds(second).toInstant(offset);
                if (run.isAfter(after) && zone.getRules().getOffset(run).equals(offset)) {
                    return Optional.of(run);
                }
            }
            return Optional.empty();
        }
    }

    /** Runs at intervals of elapsed time, counted from the window's start. */
    record InWindow(Duration every, Window window, ZoneId zone) implements DayRuns {
        @Override
        public Optional<Instant> firstAfter(LocalDate day, Instant after) {
            Instant from = resolve(day.atTime(window.from()), zone);
            Instant to = resolve(day.plusDays(window.crossesMidnight() ? 1 : 0).atTime(window.to()), zone);
            Instant run = after.isBefore(from) ? from : nextMultiple(from, every, after);
            return run.isAfter(to) ? Optional.empty() : Optional.of(run);
        }
    }

    /** Runs at intervals of elapsed time that go on from one day to the next, so each day has its own clock times. */
    record Elapsed(Duration every, Instant origin, ZoneId zone) implements DayRuns {
        @Override
        public Optional<Instant> firstAfter(LocalDate day, Instant after) {
            Instant dayBefore = day.atStartOfDay(zone).toInstant().minusNanos(1);
            Instant run = nextMultiple(origin, every, after.isBefore(dayBefore) ? dayBefore : after);
            return LocalDate.ofInstant(run, zone).equals(day) ? Optional.of(run) : Optional.empty();
        }

        /**
         * Returns the first run after an instant among those that one day hands to another, at the same clock times.
         */
        Optional<Instant> firstMoved(LocalDate from, LocalDate to, Instant after) {
            int passed = secondsInto(to, LocalDateTime.ofInstant(after, zone));
            Optional<Instant> run = firstAfter(
                    from, resolve(from.atStartOfDay().plusSeconds(passed), zone).minusNanos(1));
            for (; run.isPresent(); run = firstAfter(from, run.get())) {
                Instant moved = resolve(to.atTime(LocalTime.ofInstant(run.get(), zone)), zone);
                if (moved.isAfter(after)) {
                    return Optional.of(moved);
                }
            }
            return Optional.empty();
        }
    }

    private static Instant nextMultiple(Instant origin, Duration every, Instant after) {
        long whole = Math.floorDiv(after.getEpochSecond() - origin.getEpochSecond(), every.toSeconds());
        return origin.plus(every.multipliedBy(whole + 1));
    }

    /** The result runs from 0, for a time before the day, to 86,400, for one after it. */
    private static int secondsInto(LocalDate day, LocalDateTime time) {
        return (int) Math.max(0, Math.min(86_400, ChronoUnit.SECONDS.between(day.atStartOfDay(), time)));
    }
}
