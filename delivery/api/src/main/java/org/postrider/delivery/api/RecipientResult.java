package org.postrider.delivery.api;

/** How one recipient fared in an attempt. */
public enum RecipientResult {
    DELIVERED,
    /** Not now: the recipient is still owed. */
    DEFERRED,
    /** For good: only a replay tries again. */
    REFUSED
}
