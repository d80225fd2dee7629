package org.postrider.reports.rdl.data;

import java.util.Map;
import java.util.Optional;

/**
 * What takes the place of a database, to try a report without one.
 *
 * @param files by data set
 * @param makesUp whether the other data sets, and parameters without a value, get made-up values
 */
public record StandIns(Map<String, Csv> files, boolean makesUp) {
    public static final StandIns NONE = new StandIns(Map.of(), false);

    /** A CSV file with a header; its name is for messages. */
    public record Csv(String name, String text) {}

    Optional<Csv> file(String dataSet) { return files.entrySet().stream().filter(it -> it.getKey().equalsIgnoreCase(dataSet)).map(Map.Entry::getValue).findFirst(); }
}
