package org.postrider.model.definition;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.OrderedCopies;
import org.postrider.model.text.Value;

/**
 * A query whose rows each get their own deliveries.
 *
 * @param parameters its own values, which may hold placeholders; without any, it takes its reports' parameters
 * @param timeout null for its report's
 */
public record ForEach(
        String dataSource,
        String query,
        Map<String, Value> parameters,
        @Nullable Duration timeout) {
    public ForEach {
        parameters = OrderedCopies.copyOf(parameters);
    }

    public ReportSource.Sql source() {
        return new ReportSource.Sql(dataSource, query);
    }
}
