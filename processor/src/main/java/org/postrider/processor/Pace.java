package org.postrider.processor;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.schema.Store;

/** How long a poller may rest: its interval, but not past a due time, after which it polls quickly for a moment. */
final class Pace {
    private static final Duration QUICK = Duration.ofMillis(50);
    private static final Duration QUICK_FOR = Duration.ofSeconds(3);

    private final Store store;
    private final Duration interval;
    private Optional<Instant> upcoming = Optional.empty();
    private Instant askAgainAt = Instant.MIN;
    private Instant quickUntil = Instant.MIN;

    Pace(Store store, Duration interval) {
        this.store = store;
        this.interval = interval;
    }

    synchronized Duration rest() {
        Instant now = store.clock().instant();
        if (upcoming.filter(due -> !due.isAfter(now)).isPresent()) {
            quickUntil = now.plus(QUICK_FOR);
            askAgainAt = now;
        }
        if (!now.isBefore(askAgainAt)) {
            upcoming = store.transaction(tables -> Stream.concat(
                            tables.schedules().upcoming().stream(), tables.events().nextDelayed().stream())
                    .min(Comparator.naturalOrder()));
            // Asking reads the whole queue, so it must not take more than a hundredth of the time.
            Duration affordable = Duration.between(now, store.clock().instant()).multipliedBy(100);
            askAgainAt = now.plus(Collections.min(List.of(Collections.max(List.of(interval, affordable)), QUICK_FOR)));
        }
        Duration untilDue =
                upcoming.map(due -> Duration.between(now, due).plusMillis(1)).orElse(interval);
        return Collections.min(List.of(interval, untilDue, now.isBefore(quickUntil) ? QUICK : interval));
    }
}
