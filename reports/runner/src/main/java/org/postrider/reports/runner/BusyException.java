package org.postrider.reports.runner;

/** Another task is making the result. Waiting for it need not hold a worker. */
public final class BusyException extends Exception {
    private final String resultKey;

    BusyException(String resultKey) {
        super("another notification is still running the query");
        this.resultKey = resultKey;
    }

    public String resultKey() {
        return resultKey;
    }
}
