package org.postrider.reports.api;

import java.time.ZonedDateTime;
import java.util.Optional;

/** Answers queries, for one rendering. */
public interface DataSources {
    /** The caller closes the rows before it asks again. */
    Rows query(Query query) throws ReportException;

    /** Ends the transactions that queries have shared. Recorded answers have none. */
    default void commit() throws ReportException {}

    /** Returns the due time of the run that recorded the answers, if they are recorded ones. */
    default Optional<ZonedDateTime> recordedFor() throws ReportException {
        return Optional.empty();
    }

    /** Returns the signal that ends the rendering, for an engine that does more than read these answers. */
    default Cancellation cancellation() {
        return new Cancellation();
    }
}
