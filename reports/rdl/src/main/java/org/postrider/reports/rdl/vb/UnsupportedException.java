package org.postrider.reports.rdl.vb;

/** An expression that could not be parsed or checked has been reached. */
public final class UnsupportedException extends RuntimeException {
    public UnsupportedException(String message) {
        super(message, null, false, false);
    }
}
