package org.postrider.queue.debt;

import java.time.Instant;

/**
 * A record that has delivered, as far as it bears on debts.
 *
 * @param runId the highest possible if it was done without becoming a run
 */
record Payment(long id, long runId, Instant due, Instant finishedAt) {
    /** Only a later run settles a part that it has a digest of. */
    boolean settles(DebtParts.Owed part) {
        return id > part.id()
                && runId > part.runId()
                && !due.isBefore(part.due())
                && !finishedAt.isBefore(part.since());
    }
}
