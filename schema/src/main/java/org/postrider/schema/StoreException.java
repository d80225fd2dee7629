package org.postrider.schema;

import org.jspecify.annotations.Nullable;

/** The store cannot be used. The message says why, in words for an operator and without secrets. */
public final class StoreException extends RuntimeException {
    private final boolean outage;

    StoreException(String message, boolean outage, @Nullable Throwable cause) {
        super(message, cause);
        this.outage = outage;
    }

    /** Whether waiting may help. */
    public boolean isOutage() {
        return outage;
    }
}
