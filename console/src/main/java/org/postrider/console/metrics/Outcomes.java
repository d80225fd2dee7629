package org.postrider.console.metrics;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.postrider.schema.Store;
import org.postrider.schema.table.Status;

/**
 * Counts the records that have ended since this process started. It reads them from the history, so every daemon has
 * the whole cluster's figures, and a processor that is killed takes none with it.
 */
final class Outcomes {
    static final List<Duration> BOUNDS = LongStream.of(1, 5, 15, 60, 300, 900, 3_600, 14_400)
            .mapToObj(Duration::ofSeconds)
            .toList();

    /** A record is committed a moment after the time that it says it ended. The latest are therefore counted anew. */
    private static final Duration SETTLED_AFTER = Duration.ofMinutes(1);

    private final Store store;
    private final Map<Series, Sum> settled = new HashMap<>();
    private final Map<Series, Sum> told = new HashMap<>();
    private Instant settledUntil;

    record Series(String channel, Status status, int band) {}

    record Sum(long count, double seconds) {
        Sum plus(Sum other) {
            return new Sum(count + other.count, seconds + other.seconds);
        }
    }

    /** The channels' series start at zero, or Prometheus would miss their first step. */
    Outcomes(Store store, Set<String> channels) {
        this.store = store;
        settledUntil = store.clock().instant();
        channels.forEach(channel -> Stream.of(Status.values())
                .filter(Status::isFinished)
                .forEach(status -> told.put(new Series(channel, status, 0), new Sum(0, 0))));
    }

    synchronized Map<Series, Sum> read() {
        Instant now = store.clock().instant();
        if (now.minus(SETTLED_AFTER).isAfter(settledUntil)) {
            addEnded(now.minus(SETTLED_AFTER), settled);
            settledUntil = now.minus(SETTLED_AFTER);
        }
        Map<Series, Sum> all = new HashMap<>(settled);
        addEnded(now, all);
        all.forEach((series, sum) ->
                told.merge(series, sum, (before, after) -> after.count() < before.count() ? before : after));
        // A replay takes a record's end back, and a counter must not fall.
        told.forEach((series, sum) -> {
            Sum seen = all.getOrDefault(series, new Sum(0, 0));
            settled.merge(series, new Sum(sum.count() - seen.count(), sum.seconds() - seen.seconds()), Sum::plus);
        });
        return Map.copyOf(told);
    }

    private void addEnded(Instant until, Map<Series, Sum> sums) {
        store.transaction(tables -> tables.figures().ended(settledUntil, until, BOUNDS))
                .forEach(it -> sums.merge(
                        new Series(it.channel(), it.status(), it.band()),
                        new Sum(it.count(), it.seconds()),
                        Sum::plus));
    }
}
