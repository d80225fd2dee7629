package org.postrider.reports.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The data sources of this machine's configuration. */
public interface Databases extends AutoCloseable {
    /** Live, read-only access. Cancelling stops a running query in its database too. */
    DataSources live(Cancellation cancellation);

    /**
     * Runs statements that change a data source which is marked writable. Each commits by itself.
     *
     * @param timeout null for no limit
     * @return how many rows they changed
     */
    long execute(String dataSource, String sql, @Nullable Duration timeout, Cancellation cancellation)
            throws ReportException;

    @Override
    void close();
}
