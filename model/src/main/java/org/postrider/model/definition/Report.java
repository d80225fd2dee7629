package org.postrider.model.definition;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/**
 * What to fetch, and who may see it.
 *
 * @param viewers users and groups; null for every enabled user, and empty for nobody
 * @param timeout how long its queries may take; null for no limit
 */
public record Report(
        String name,
        @Nullable String title,
        ReportSource source,
        List<Parameter> parameters,
        @Nullable List<String> viewers,
        @Nullable Duration timeout)
        implements Definition {

    public Report {
        parameters = List.copyOf(parameters);
        viewers = viewers == null ? null : List.copyOf(viewers);
    }

    @Override
    public Kind kind() {
        return Kind.REPORT;
    }

    public String displayName() {
        return title == null ? name : title;
    }

    /**
     * A parameter that should exist.
     *
     * @throws InvalidValueException if the report declares none of that name
     */
    public Parameter declared(String parameterName) {
        List<String> names = parameters.stream().map(Parameter::name).toList();
        if (!names.contains(parameterName)) {
            throw new InvalidValueException(key() + " has no parameter " + Words.quote(parameterName)
                    + (names.isEmpty() ? "; it declares none" : Suggestions.hint(parameterName, names)));
        }
        return parameters.get(names.indexOf(parameterName));
    }

    @Override
    public Set<String> dataSources() {
        return source.dataSources();
    }
}
