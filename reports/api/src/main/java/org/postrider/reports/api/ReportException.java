package org.postrider.reports.api;

import org.jspecify.annotations.Nullable;

/** A report could not be made. The message is for its owner: the database's own words, and no secret. */
public final class ReportException extends Exception {
    private final boolean temporary;

    private ReportException(String message, boolean temporary, @Nullable Throwable cause) {
        super(message, cause);
        this.temporary = temporary;
    }

    /** Waiting will not help: wrong SQL, a missing table, a refused login, a time limit. */
    public static ReportException permanent(String message, @Nullable Throwable cause) {
        return new ReportException(message, false, cause);
    }

    /** Waiting may help: the data source is down, or chose the query as a deadlock's victim. */
    public static ReportException temporary(String message, @Nullable Throwable cause) {
        return new ReportException(message, true, cause);
    }

    public boolean isTemporary() {
        return temporary;
    }
}
