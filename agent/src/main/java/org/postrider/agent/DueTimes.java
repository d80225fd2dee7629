package org.postrider.agent;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.postrider.queue.value.DueRange;
import org.postrider.schema.value.Pause;

/**
 * A schedule's due times that have passed, sorted into those that run and those that were missed.
 *
 * @param next the first that is still to be dealt with
 */
record DueTimes(List<Instant> toRun, List<Missed> missed, Optional<Instant> next) {
    private static final int MOST_RUNS_AT_ONCE = 100;

    /** A stretch of due times within one pause or outage. */
    record Missed(Pause gap, Instant first, DueRange stretch) {}

    /**
     * Sorts the due times up to the horizon. Only one that falls within a gap is missed; any other runs, however late.
     *
     * @param gaps the agent's pauses and outages
     */
    static DueTimes sort(Timetable timetable, Instant first, Instant horizon, List<Pause> gaps) {
        List<Instant> toRun = new ArrayList<>();
        List<Missed> missed = new ArrayList<>();
        Optional<Instant> next = Optional.of(first);
        while (next.filter(due -> !due.isAfter(horizon)).isPresent() && toRun.size() < MOST_RUNS_AT_ONCE) {
            Instant due = next.orElseThrow();
            next = timetable.nextAfter(due);
            Optional<Pause> gap = gapAt(due, gaps);
            if (gap.isEmpty() || isMadeUp(gap.get(), timetable, next.filter(later -> !later.isAfter(horizon)), gaps)) {
                toRun.add(due);
            } else {
                addTo(missed, gap.get(), due);
            }
        }
        return new DueTimes(toRun, missed, next);
    }

    /** Agents are often stopped during a pause. The pause then wins, since it says who did it and what to make up. */
    private static Optional<Pause> gapAt(Instant due, List<Pause> gaps) {
        return gaps.stream().filter(gap -> gap.covers(due)).min(Comparator.comparing(gap -> gap.pausedBy() == null));
    }

    private static boolean isMadeUp(Pause gap, Timetable timetable, Optional<Instant> following, List<Pause> gaps) {
        return switch (policy(gap, timetable)) {
            case SKIP -> false;
            case ALL -> true;
            // Gaps that touch count as one, or "once" would run at the end of each.
            case ONCE ->
                following
                        .flatMap(due -> gapAt(due, gaps))
                        .filter(later -> policy(later, timetable) != Schedule.Missed.SKIP)
                        .isEmpty();
        };
    }

    private static Schedule.Missed policy(Pause gap, Timetable timetable) {
        return requireNonNullElse(gap.catchUp(), timetable.schedule().missed());
    }

    private static void addTo(List<Missed> missed, Pause gap, Instant due) {
        int last = missed.size() - 1;
        if (last >= 0 && missed.get(last).gap().equals(gap)) {
            Missed soFar = missed.get(last);
            missed.set(
                    last,
                    new Missed(gap, soFar.first(), new DueRange(soFar.stretch().count() + 1, due)));
        } else {
            missed.add(new Missed(gap, due, new DueRange(1, due)));
        }
    }
}
