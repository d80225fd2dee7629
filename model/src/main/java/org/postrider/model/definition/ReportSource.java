package org.postrider.model.definition;

import java.util.Set;

/** Where a report's content comes from. Each kind has its engine. */
public sealed interface ReportSource {
    /** The configured data sources that the report reads. */
    Set<String> dataSources();

    /** One query, with {@code :name} for each parameter. */
    record Sql(String dataSource, String query, Layout layout) implements ReportSource {
        public Sql(String dataSource, String query) {
            this(dataSource, query, Layout.PLAIN);
        }

        @Override
        public Set<String> dataSources() {
            return Set.of(dataSource);
        }
    }
}
