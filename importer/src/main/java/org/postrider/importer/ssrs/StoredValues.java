package org.postrider.importer.ssrs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.parse.Element;

/** A subscription's parameters or delivery settings: each a constant, a column of its query, or NULL. */
final class StoredValues {
    private final Map<String, List<Element>> byName = new LinkedHashMap<>();
    private final Map<String, String> columns = new HashMap<>();

    StoredValues(Element values, Element dataSettings) {
        values.all("ParameterValue")
                .forEach(it -> byName.computeIfAbsent(it.word("Name"), name -> new ArrayList<>())
                        .add(it));
        dataSettings.all("Fields/Field").stream()
                .filter(it -> !it.word("Name").isEmpty())
                .forEach(it -> columns.put(it.word("Alias"), it.word("Name")));
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** Returns the placeholder for a value's column, if the value comes from the query. */
    Optional<String> placeholder(String name) {
        return entries(name).stream()
                .map(it -> it.word("Field"))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .map(alias -> ofColumn(columns.getOrDefault(alias, alias)));
    }

    private static String ofColumn(String column) {
        if (!column.matches("(?U)[\\w.]+")) {
            throw new InvalidValueException("a placeholder cannot name its query's column " + Words.quote(column)
                    + "; give that a name of letters, digits and underscores, and import again");
        }
        return "{{row." + column + "}}";
    }

    List<String> constants(String name) {
        return entries(name).stream()
                .flatMap(it -> it.all("Value").stream())
                .filter(it -> !it.attribute("nil").equalsIgnoreCase("true"))
                .map(Element::text)
                .toList();
    }

    String constant(String name) {
        return constants(name).stream().findFirst().orElse("").strip();
    }

    /** Returns a value's placeholder, or else its converted constant unless that is empty. */
    Optional<String> template(String name, UnaryOperator<String> conversion) {
        return placeholder(name)
                .or(() ->
                        Optional.of(constant(name)).filter(it -> !it.isEmpty()).map(conversion));
    }

    private List<Element> entries(String name) {
        return byName.containsKey(name)
                ? Objects.requireNonNull(byName.get(name))
                : byName.entrySet().stream()
                        .filter(it -> it.getKey().equalsIgnoreCase(name))
                        .flatMap(it -> it.getValue().stream())
                        .toList();
    }
}
