package org.postrider.reports.api;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Ordered;

/**
 * A statement for a configured data source.
 *
 * @param sql with {@code :name} for each parameter
 * @param parameters always bound, never spliced in; a list stands for as many values, as in {@code IN (:ids)}
 * @param timeout for running it and reading its rows; null for no limit
 */
public record Query(
        String dataSource,
        String sql,
        Map<String, Object> parameters,
        @Nullable Duration timeout) {
    public Query {
        parameters = Ordered.copyOf(parameters);
    }
}
