package org.postrider.reports.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;

/** A statement for a driver, and its values in order. */
record BoundSql(String sql, List<@Nullable Object> values) {
    static BoundSql of(Query query, Dialect dialect) throws ReportException {
        return switch (query.syntax()) {
            case COLONS -> NamedSql.parse(query.sql(), dialect).bind(query.parameters());
            case RDL -> RdlSql.text(query.sql(), query.parameters(), dialect);
            case PROCEDURE -> RdlSql.procedure(query.sql().strip(), query.parameters(), dialect);
        };
    }

    /** What one parameter binds. */
    static List<@Nullable Object> items(Object value) {
        if (value.equals(Query.NULL)) {
            return Collections.singletonList(null);
        }
        return value instanceof List<?> several ? new ArrayList<>(several) : List.of(value);
    }

    static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }
}
