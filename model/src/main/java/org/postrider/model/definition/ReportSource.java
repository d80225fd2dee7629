package org.postrider.model.definition;

import java.util.Set;

/** Where a report's content comes from. Each kind has its engine. */
public sealed interface ReportSource {
    /** The configured data sources that the report reads. */
    Set<String> dataSources();

    /** One query, with {@code :name} for each parameter. */
    record Sql(String dataSource, String query) implements ReportSource {
        @Override
        public Set<String> dataSources() {
            return Set.of(dataSource);
        }
    }
}
