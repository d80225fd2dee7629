package org.postrider.queue.debt;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A record that has delivered, as far as it bears on debts.
 *
 * @param runId the highest possible if it was done without becoming a run
 * @param replayedEvent its event, if it was replayed
 */
record Payment(long id, long runId, @Nullable Long replayedEvent, Instant due, Instant finishedAt) {
    /** Only a later run settles a part that it has a digest of. A fresh replay is none to the rest of its own event. */
    boolean settles(DebtParts.Owed part) {
        return id > part.id()
                && runId > part.runId()
                && (replayedEvent == null || !replayedEvent.equals(part.eventId()))
                && !due.isBefore(part.due())
                && !finishedAt.isBefore(part.since());
    }
}
