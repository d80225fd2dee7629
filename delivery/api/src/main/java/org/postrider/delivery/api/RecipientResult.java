package org.postrider.delivery.api;

/** Says how one recipient fared in an attempt. */
public enum RecipientResult {
    DELIVERED,
    /** The recipient cannot be reached now, and is still owed the report. */
    DEFERRED,
    /** The recipient was refused permanently, so only a replay tries again. */
    REFUSED
}
