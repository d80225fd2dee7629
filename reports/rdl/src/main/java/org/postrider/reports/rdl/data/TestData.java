package org.postrider.reports.rdl.data;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.DataSet;
import org.postrider.reports.rdl.design.Finding;
import org.postrider.reports.rdl.design.Project;

/**
 * The data that takes the place of a database, to try a report without one.
 *
 * @param files by data set
 * @param makesUp whether the other data sets, and parameters without a value, get made-up values
 */
public record TestData(Map<String, Csv> files, boolean makesUp) implements Serializable {
    public static final TestData NONE = new TestData(Map.of(), false);

    /** A CSV file with a header; its name is for messages. */
    public record Csv(String name, String text) implements Serializable {}

    /**
     * Finds a file that stands in for nothing.
     *
     * @throws InvalidValueException if there is one
     */
    public void check(Project project) {
        List<String> names = project.dataSets().map(DataSet::name).distinct().toList();
        for (String name : files.keySet()) {
            if (names.stream().noneMatch(name::equalsIgnoreCase)) {
                throw new InvalidValueException(project.main().file() + ": " + Words.unknown("data set", name, names));
            }
        }
    }

    /** Returns a project's problems, without those of data sets that are not fetched anyway. */
    public List<Finding> remaining(Project project) {
        Set<Finding> spared = project.dataSets()
                .filter(it -> makesUp || file(it.name()).isPresent())
                .flatMap(it -> it.source() instanceof DataSet.Unsupported source
                        ? Stream.of(source.finding())
                        : Stream.empty())
                .collect(Collectors.toSet());
        return project.problems().stream().filter(it -> !spared.contains(it)).toList();
    }

    /** Reports take a Windows account apart, so a made-up rendering has one. */
    public String user(String owner) {
        return makesUp && !owner.contains("\\") ? "SAMPLE\\" + owner : owner;
    }

    Optional<Csv> file(String dataSet) {
        return files.entrySet().stream()
                .filter(it -> it.getKey().equalsIgnoreCase(dataSet))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
