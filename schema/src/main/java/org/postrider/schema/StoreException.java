package org.postrider.schema;

import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Fault;

/** The store cannot be used. The message says why, in words for an operator and without secrets. */
public final class StoreException extends RuntimeException {
    private final Fault fault;

    StoreException(String message, Fault fault, @Nullable Throwable cause) {
        super(message, cause);
        this.fault = fault;
    }

    /** Tells whether waiting may help. */
    public boolean isOutage() {
        return fault.isTemporary();
    }

    public Fault fault() {
        return fault;
    }
}
