package org.postrider.queue.table;

import java.time.Duration;
import java.time.Instant;

/**
 * Says how far apart tasks are placed in their line. While all three kinds wait, each retry is therefore claimed after
 * four tasks that are due, and each replay after sixteen, and no kind starves.
 */
enum Priority {
    DUE(1),
    RETRY(4),

    /** Replays and backfills. */
    CATCH_UP(16);

    private static final Duration LONG_AGO = Duration.ofHours(1);

    private final int spacing;

    Priority(int spacing) {
        this.spacing = spacing;
    }

    static Priority ofFirstAttempt(Instant due, Instant now) {
        return due.isBefore(now.minus(LONG_AGO)) ? CATCH_UP : DUE;
    }

    /** Returns the place of a task that joins a line with others, of which {@code position} go before it. */
    long placeAfter(long place, long position) {
        return place + (position + 1) * spacing;
    }
}
