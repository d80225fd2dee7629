package org.postrider.model.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/**
 * A typed value that a report takes.
 *
 * @param defaultValue may hold placeholders; null if it has none
 * @param optional whether a run can do without a value, which is then an RDL file's own default, or else NULL
 */
public record Parameter(
        String name,
        ParameterType type,
        boolean multiple,
        @Nullable Value defaultValue,
        boolean optional) {
    public static final int MOST_VALUES = 10_000;

    public Parameter(String name, ParameterType type, boolean multiple, @Nullable Value defaultValue) {
        this(name, type, multiple, defaultValue, false);
    }

    /** Whether every run must give it one. */
    public boolean needsValue() {
        return defaultValue == null && !optional;
    }

    /**
     * What is bound in SQL: one object of the {@linkplain ParameterType type's class}, or a list of them if the
     * parameter is multiple.
     *
     * @throws InvalidValueException if the value does not fit
     */
    public Object convert(Value value) {
        List<String> items = value.items();
        if (!multiple && value instanceof Value.Many) {
            throw problem("it takes one value, not a list; declare it with multiple: true");
        }
        if (items.isEmpty() || items.size() > MOST_VALUES) {
            throw problem("it takes from 1 to " + Words.count(MOST_VALUES, "value") + ", not " + items.size());
        }
        try {
            List<Object> converted = items.stream().map(type::parse).toList();
            return multiple ? converted : converted.get(0);
        } catch (InvalidValueException e) {
            throw new InvalidValueException("parameter " + name + ": " + e.getMessage(), e);
        }
    }

    private InvalidValueException problem(String message) {
        return new InvalidValueException("parameter " + name + ": " + message);
    }
}
