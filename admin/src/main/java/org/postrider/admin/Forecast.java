package org.postrider.admin;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.schedule.Timetable;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.StoredSchedule;

/**
 * The runs that the schedules will start in the coming day, leaving out what is paused.
 *
 * @param minutes only those with a run, in their order
 */
public record Forecast(List<Minute> minutes) {
    public static final Duration AHEAD = Duration.ofHours(24);

    private static final int MOST_NAMED = 3;

    /**
     * The runs that are due in one minute.
     *
     * @param names the first few of what runs
     */
    public record Minute(Instant start, long runs, List<String> names) {
        Minute plus(Minute other) {
            return new Minute(
                    start,
                    runs + other.runs,
                    Stream.concat(names.stream(), other.names.stream())
                            .distinct()
                            .limit(MOST_NAMED)
                            .toList());
        }
    }

    public static Forecast read(Store store) {
        return store.transaction(tables -> {
            ActivePauses pauses = tables.pauses().active();
            // Thousands of subscriptions have the same few schedules, and each of those is worked out once.
            Map<List<Object>, List<StoredSchedule>> alike = tables.schedules().all().stream()
                    .filter(it -> it.nextDue() != null
                            && it.nextDue().isBefore(tables.now().plus(AHEAD)))
                    .collect(Collectors.groupingBy(
                            it -> List.of(it.body(), String.valueOf(it.calendarBody()), it.firstApplied())));
            Map<Instant, Minute> minutes = new TreeMap<>();
            for (List<StoredSchedule> schedules : alike.values()) {
                List<String> names = schedules.stream()
                        .flatMap(it -> started(it.action(), tables, pauses))
                        .toList();
                List<String> first = names.stream().limit(MOST_NAMED).toList();
                if (!names.isEmpty()) {
                    tables.schedules()
                            .findTimetable(schedules.get(0))
                            .map(it -> dueTimes(it, tables.now()))
                            .orElse(Map.of())
                            .forEach((start, count) ->
                                    minutes.merge(start, new Minute(start, count * names.size(), first), Minute::plus));
                }
            }
            return new Forecast(List.copyOf(minutes.values()));
        });
    }

    public long runs() {
        return minutes.stream().mapToLong(Minute::runs).sum();
    }

    /** The busiest minutes, and among equals the earliest. */
    public List<Minute> peaks(int most) {
        return minutes.stream()
                .sorted(Comparator.comparingLong(Minute::runs).reversed())
                .limit(most)
                .toList();
    }

    private static Map<Instant, Long> dueTimes(Timetable timetable, Instant now) {
        return timetable
                .after(now)
                .takeWhile(due -> due.isBefore(now.plus(AHEAD)))
                .collect(Collectors.groupingBy(due -> due.truncatedTo(ChronoUnit.MINUTES), Collectors.counting()));
    }

    /** The names of what a schedule's event starts. */
    private static Stream<String> started(Action action, Tables tables, ActivePauses pauses) {
        if (PauseOperation.of(action.key(), pauses).isPresent()) {
            return Stream.empty();
        }
        return action.type() == EventType.SCHEDULE
                ? tables.followers().of(action).stream().flatMap(follower -> started(follower, tables, pauses))
                : Stream.of(action.name());
    }
}
