package org.postrider.reports.api;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.postrider.model.text.OrderedCopies;

/**
 * The values that one of a report's parameters can take just now.
 *
 * @param valid by value, their labels, in the report's order; empty if it takes any value, or they are not known yet
 * @param defaults the labels of what it is unless it is given
 */
public record Choices(Map<String, String> valid, List<String> defaults) implements Serializable {
    public static final Choices UNKNOWN = new Choices(Map.of(), List.of());

    public Choices {
        valid = OrderedCopies.copyOf(valid);
        defaults = List.copyOf(defaults);
    }
}
