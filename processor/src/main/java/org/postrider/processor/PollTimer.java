package org.postrider.processor;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.queue.table.Events;
import org.postrider.schema.Store;

/**
 * Works out how long a poller may rest, which is its interval but never past a due time. From then on it polls quickly,
 * until a moment after the agent has queued what was due.
 */
final class PollTimer {
    private static final Duration QUICK = Duration.ofMillis(50);
    private static final Duration QUICK_FOR = Duration.ofSeconds(3);

    /** An agent that is later than a failover takes is paused or gone, and not worth hurrying for. */
    private static final Duration LATEST_AGENT = Duration.ofSeconds(20);

    private final Store store;
    private final Duration interval;
    private Optional<Instant> upcoming = Optional.empty();
    private Instant askAgainAt = Instant.MIN;
    private Instant quickUntil = Instant.MIN;

    PollTimer(Store store, Duration interval) {
        this.store = store;
        this.interval = interval;
    }

    synchronized Duration rest() {
        if (!store.clock().instant().isBefore(askAgainAt)) {
            ask();
        }
        Instant now = store.clock().instant();
        Duration untilDue = upcoming.map(due -> Duration.between(now, due).plusMillis(1))
                .map(left -> left.isNegative() ? QUICK : left)
                .orElse(interval);
        return Collections.min(List.of(interval, untilDue, now.isBefore(quickUntil) ? QUICK : interval));
    }

    private void ask() {
        Instant began = store.clock().instant();
        Optional<Instant> known = upcoming;
        upcoming = store.transaction(tables -> Stream.concat(
                        tables.schedules().firstDueAfter(began.minus(LATEST_AGENT)).stream(),
                        Events.in(tables).nextDelayed().stream())
                .min(Comparator.naturalOrder()));
        // The time is read after the answer, or a due time that passed meanwhile would be forgotten.
        Instant now = store.clock().instant();
        if (known.filter(due -> !due.isAfter(now)).isPresent()) {
            quickUntil = now.plus(QUICK_FOR);
        }
        Instant usual = now.plus(Collections.min(List.of(interval, QUICK_FOR)));
        askAgainAt =
                upcoming.filter(due -> due.isAfter(now) && due.isBefore(usual)).orElse(usual);
    }
}
