package org.postrider.reports.api;

/** The data sources of this machine's configuration. */
public interface Databases extends AutoCloseable {
    /** Live, read-only access. Cancelling stops a running query in its database too. */
    DataSources live(Cancellation cancellation);

    @Override
    void close();
}
