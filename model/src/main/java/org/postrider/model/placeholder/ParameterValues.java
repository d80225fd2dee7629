package org.postrider.model.placeholder;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.Report;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Ordered;
import org.postrider.model.text.Value;

/**
 * A run's values for its report's parameters, with no placeholder left. Only an optional one can lack a value.
 *
 * @param texts as the history keeps them
 * @param typed as {@link Parameter#convert} makes them
 */
public record ParameterValues(Map<String, Value> texts, Map<String, Object> typed) {
    public ParameterValues {
        texts = Ordered.copyOf(texts);
        typed = Ordered.copyOf(typed);
    }

    /**
     * Takes each value from the first of {@code given}, {@code templates} and the report's defaults that has one. A
     * placeholder may use the parameters that the report declares earlier.
     *
     * @param given from whoever fired the run: data, in which braces mean nothing
     * @param templates the subscription's
     * @throws InvalidValueException if a value is undeclared, missing or of the wrong type
     */
    public static ParameterValues resolve(
            Report report, Map<String, Value> given, Map<String, Value> templates, Facts facts) {
        Stream.concat(given.keySet().stream(), templates.keySet().stream()).forEach(report::declared);
        Map<String, Value> texts = new LinkedHashMap<>();
        Map<String, Object> typed = new LinkedHashMap<>();
        for (Parameter parameter : report.parameters()) {
            Value value = given.get(parameter.name());
            if (value == null) {
                Value template = templates.getOrDefault(parameter.name(), parameter.defaultValue());
                if (template == null && parameter.optional()) {
                    continue;
                }
                if (template == null) {
                    throw new InvalidValueException("parameter " + parameter.name() + " of " + report.key()
                            + " has no default; give it a value");
                }
                value = Template.fill(template, facts.with(typed));
            }
            texts.put(parameter.name(), value);
            typed.put(parameter.name(), parameter.convert(value));
        }
        return new ParameterValues(texts, typed);
    }
}
