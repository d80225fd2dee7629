package org.postrider.reports.api;

import java.util.List;

/**
 * The queries that a report could run, as far as that shows without running it.
 *
 * @param known without parameter values, and named after their data sets
 * @param unknown why there may be others, each as a clause such as "the command of its data set Rows is an expression"
 */
public record KnownQueries(List<Query> known, List<String> unknown) {
    public KnownQueries {
        known = List.copyOf(known);
        unknown = List.copyOf(unknown);
    }
}
