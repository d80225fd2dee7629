package org.postrider.queue.value;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A rendered file or a query's rows, or the reason why there is none.
 *
 * @param message why it failed, or the warnings that came with it
 */
public record StoredResult(
        long id,
        State state,
        long size,
        long rowCount,
        String message,
        Instant createdAt,
        @Nullable Instant expiresAt) {
    public enum State {
        MAKING,
        STORED,
        /** The result was made, but not kept. */
        TOO_LARGE,
        FAILED
    }
}
