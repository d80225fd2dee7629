package org.postrider.importer.ssrs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.text.Value;
import org.postrider.reports.rdl.format.Culture;

/**
 * Reads the values that one subscription gives its report's parameters.
 *
 * @param holds takes the reasons for which the subscription must not run as it is
 */
record SubscriptionValues(StoredValues stored, ImportedReport report, Culture culture, List<String> holds) {
    Map<String, Value> all() {
        Map<String, Value> values = new LinkedHashMap<>();
        for (String name : stored.names()) {
            report.parameter(name)
                    .ifPresentOrElse(
                            declared -> allowed(declared).ifPresent(value -> values.put(name, value)),
                            () -> holds.add("it sets " + name + ", which the report no longer has"));
        }
        return values;
    }

    private Optional<Value> allowed(Parameter parameter) {
        Optional<Value> value = value(parameter);
        if (value.isEmpty() && report.withDefaults().contains(parameter.name())) {
            holds.add("it sets " + parameter.name()
                    + " to NULL, and here the report's default would be used; take that default out");
        }
        if (!parameter.isLocked()) {
            return value;
        }
        Value usual = parameter.defaultValue();
        if (value.filter(it -> usual == null || !parameter.isSame(it, usual)).isPresent()) {
            holds.add("it sets " + parameter.name() + ", which the report has locked; check that its default will do");
        }
        return Optional.empty();
    }

    /** Returns empty for NULL. */
    private Optional<Value> value(Parameter parameter) {
        List<String> constants = stored.constants(parameter.name()).stream()
                .filter(it -> !it.isEmpty() || parameter.type() == ParameterType.TEXT)
                .toList();
        return stored.placeholder(parameter.name())
                .map(Value::of)
                .or(() -> constants.isEmpty()
                        ? Optional.empty()
                        : Optional.of(ParameterTexts.value(parameter, constants, culture)));
    }
}
