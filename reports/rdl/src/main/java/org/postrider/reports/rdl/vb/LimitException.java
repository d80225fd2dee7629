package org.postrider.reports.rdl.vb;

/** An evaluation has passed a limit. Code cannot catch this, and it ends the rendering. */
public final class LimitException extends RuntimeException {
    public LimitException(String message) {
        super(message, null, false, false);
    }
}
