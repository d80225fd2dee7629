package org.postrider.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Row;
import org.postrider.model.placeholder.RunFacts;
import org.postrider.model.placeholder.RunValues;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/**
 * The parameters with which a subscription's reports are to be compared.
 *
 * @param problems why some or all of them cannot be had; there is one if there are no sets
 */
record ParameterSets(List<RunValues> sets, List<String> problems, List<String> notes) {
    static ParameterSets none(String problem) {
        return new ParameterSets(List.of(), List.of(problem), List.of());
    }

    static ParameterSets one(RunValues values) {
        return new ParameterSets(List.of(values), List.of(), List.of());
    }

    /** Takes the first sets that differ from each other. Rows that differ only in their recipients are one set. */
    static ParameterSets ofRows(List<Row> rows, int most, Subscription subscription, Catalog catalog, RunFacts facts) {
        if (rows.isEmpty()) {
            return none("its forEach returns no rows; try again when there are some");
        }
        Set<RunValues> sets = new LinkedHashSet<>();
        List<String> problems = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            try {
                sets.add(RunValues.resolve(subscription, catalog, Map.of(), facts.with(rows.get(index))));
            } catch (InvalidValueException e) {
                problems.add("row " + (index + 1) + " of its forEach: " + e.getMessage());
            }
        }
        String note = "Its forEach has " + Words.count(rows.size(), "row") + ", with " + Words.count(sets.size(), "set")
                + " of parameters"
                + (sets.size() > most
                        ? ", of which " + Words.count(most, "set") + " went into this result; --rows takes more."
                        : ".");
        return new ParameterSets(
                sets.stream().limit(most).toList(),
                problems.stream().limit(most).toList(),
                List.of(note));
    }
}
