package org.postrider.reports.api;

/** Answers queries, for one rendering. */
public interface DataSources {
    /** The caller closes the rows. */
    Rows query(Query query) throws ReportException;
}
