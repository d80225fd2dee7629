package org.postrider.queue.value;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The counts of the work that waits, at one instant.
 *
 * @param events whose time has come
 * @param laterEvents with a {@code not_before} in the future
 * @param ready tasks that wait only for a worker, or for their turn
 * @param waiting for a retry, or for something else to happen
 * @param held by a pause of their channel or data source
 * @param oldest since when the longest-waiting event or ready task could have been started
 */
public record Backlog(
        long events,
        long laterEvents,
        long ready,
        long running,
        long waiting,
        long held,
        @Nullable Instant oldest) {
    public long activeTasks() {
        return ready + running + waiting;
    }

    /** Returns how long the oldest work has waited, or zero if nothing waits. */
    public Duration age(Instant now) {
        return oldest == null || oldest.isAfter(now) ? Duration.ZERO : Duration.between(oldest, now);
    }
}
