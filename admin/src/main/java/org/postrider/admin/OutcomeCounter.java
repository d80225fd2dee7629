package org.postrider.admin;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.postrider.queue.table.HistoryFigures;
import org.postrider.queue.value.Status;
import org.postrider.schema.Store;

/**
 * Counts the records that have ended since this process started. It reads them from the history, so every daemon has
 * the whole cluster's figures, and a processor that is killed takes none with it.
 */
public final class OutcomeCounter {
    public static final List<Duration> BOUNDS = LongStream.of(1, 5, 15, 60, 300, 900, 3_600, 14_400)
            .mapToObj(Duration::ofSeconds)
            .toList();

    /** A record is committed a moment after the time that it says it ended. The latest are therefore counted anew. */
    private static final Duration SETTLED_AFTER = Duration.ofMinutes(1);

    private final Store store;
    private final Map<Series, Sum> settled = new HashMap<>();
    private final Map<Series, Sum> told = new HashMap<>();
    private Instant settledUntil;

    public record Series(String channel, Status status, int band) {}

    /** The sum is exact, since Prometheus would take a fall by rounding for a restart. */
    public record Sum(long count, Duration late) {
        static final Sum ZERO = new Sum(0, Duration.ZERO);

        Sum plus(Sum other) {
            return new Sum(count + other.count, late.plus(other.late));
        }

        Sum minus(Sum other) {
            return new Sum(count - other.count, late.minus(other.late));
        }
    }

    /** The series of each channel, and of work without one, start at zero, or Prometheus would miss their first step. */
    public OutcomeCounter(Store store, Set<String> channels) {
        this.store = store;
        settledUntil = store.clock().instant();
        Stream.concat(channels.stream(), Stream.of(""))
                .forEach(channel -> Stream.of(Status.values())
                        .filter(Status::isFinished)
                        .forEach(status -> told.put(new Series(channel, status, 0), Sum.ZERO)));
    }

    public synchronized Map<Series, Sum> read() {
        Instant now = store.clock().instant();
        if (now.minus(SETTLED_AFTER).isAfter(settledUntil)) {
            addEnded(now.minus(SETTLED_AFTER), settled);
            settledUntil = now.minus(SETTLED_AFTER);
        }
        Map<Series, Sum> all = new HashMap<>(settled);
        // The range reaches beyond now, because this node's clock is corrected now and then, and sometimes backwards.
        addEnded(now.plus(SETTLED_AFTER), all);
        all.forEach((series, sum) ->
                told.merge(series, sum, (before, after) -> after.count() < before.count() ? before : after));
        // A replay takes a record's end back, and a counter must not fall.
        told.forEach((series, sum) -> settled.merge(series, sum.minus(all.getOrDefault(series, Sum.ZERO)), Sum::plus));
        return Map.copyOf(told);
    }

    private void addEnded(Instant until, Map<Series, Sum> sums) {
        store.transaction(tables -> HistoryFigures.in(tables).ended(settledUntil, until, BOUNDS))
                .forEach(it -> sums.merge(
                        new Series(it.channel(), it.status(), it.band()), new Sum(it.count(), it.late()), Sum::plus));
    }
}
