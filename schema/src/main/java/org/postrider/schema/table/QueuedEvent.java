package org.postrider.schema.table;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of the queue as a caller left it: anything in it may be missing or wrong.
 *
 * @param due as text, since MySQL can hold dates that do not exist
 */
public record QueuedEvent(
        long id,
        @Nullable String type,
        @Nullable String data,
        @Nullable String parameters,
        @Nullable String dedupeKey,
        @Nullable String due,
        Instant createdAt,
        @Nullable Long causeId,
        @Nullable String rehearsal) {
    /** The event that somebody fired, and may be waiting for. */
    public long rootId() {
        return causeId == null ? id : causeId;
    }
}
