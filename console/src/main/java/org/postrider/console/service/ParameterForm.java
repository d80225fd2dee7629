package org.postrider.console.service;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Choices;
import org.postrider.reports.api.Prompt;

/**
 * The fields in which somebody gives a report its parameters.
 *
 * @param trouble why the report could not say what its choices are; null if it could
 */
public record ParameterForm(List<Field> fields, @Nullable String trouble) {
    /** More choices make a list that nobody can use, so the value is typed instead. */
    private static final int MOST_CHOICES = 5_000;

    /**
     * A field asks for one parameter.
     *
     * @param options by value, their labels; empty if the value is typed
     * @param usual what it is if it is left empty, in words; empty if that is not known
     */
    public record Field(Parameter parameter, String label, Map<String, String> options, String usual) {
        public String name() {
            return "parameters." + parameter.name();
        }
    }

    /** Whatever has a value keeps its field and its option, so that saving a form loses nothing. */
    static ParameterForm of(
            List<Prompt> prompts, Map<String, Choices> choices, Map<String, Value> given, @Nullable String trouble) {
        return new ParameterForm(
                prompts.stream()
                        .filter(it -> it.use() != Prompt.Use.LOCKED)
                        .filter(it -> it.use() == Prompt.Use.SHOWN
                                || it.parameter().needsValue()
                                || given.containsKey(it.parameter().name()))
                        .map(it -> field(
                                it,
                                choices.getOrDefault(it.parameter().name(), Choices.UNKNOWN),
                                given.get(it.parameter().name())))
                        .toList(),
                trouble);
    }

    private static Field field(Prompt prompt, Choices choices, @Nullable Value given) {
        Parameter parameter = prompt.parameter();
        Map<String, String> options =
                new LinkedHashMap<>(choices.valid().size() > MOST_CHOICES ? Map.of() : choices.valid());
        if (options.isEmpty() && parameter.type() == ParameterType.BOOLEAN) {
            List.of("true", "false").forEach(value -> options.put(value, value));
        }
        if (!options.isEmpty() && given != null) {
            given.items()
                    .forEach(value -> options.putIfAbsent(
                            value, choices.valid().isEmpty() ? value : value + " (not among the choices)"));
        }
        List<String> usual = parameter.defaultValue() == null
                ? parameter.fallback() == Parameter.Fallback.USUAL ? choices.defaults() : List.of()
                : parameter.defaultValue().items().stream()
                        .map(value -> options.getOrDefault(value, value))
                        .toList();
        return new Field(parameter, prompt.label(), options, Words.cut(String.join(", ", usual), 200));
    }
}
