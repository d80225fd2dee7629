package org.postrider.reports.api;

import java.util.List;

/** One run's access to the live data sources. Closing it rolls back whatever has not been committed. */
public interface Session extends DataSources, AutoCloseable {
    /** Returns what the run's record should say of its queries so far, such as that their writes were rolled back. */
    List<String> notes();

    @Override
    void close();
}
