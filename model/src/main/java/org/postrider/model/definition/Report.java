package org.postrider.model.definition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    public Optional<Parameter> parameter(String parameterName) {
        return parameters.stream().filter(it -> it.name().equals(parameterName)).findFirst();
    }
}
