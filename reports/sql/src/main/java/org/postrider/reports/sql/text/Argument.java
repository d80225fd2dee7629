package org.postrider.reports.sql.text;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Interval;
import org.postrider.reports.api.Query;
import org.postrider.reports.output.CellText;

/**
 * What a query's parameter is given.
 *
 * @param values one, or those of a list
 */
public record Argument(String name, List<@Nullable Object> values) {
    /** A value as a database reads it from text. */
    public static String asText(@Nullable Object value) {
        return CellText.of(value instanceof Duration time ? Interval.of(0, 0, time) : value);
    }

    static Argument of(String name, Object value) {
        if (value.equals(Query.NULL)) {
            return new Argument(name, Collections.singletonList(null));
        }
        return new Argument(name, value instanceof List<?> several ? new ArrayList<>(several) : List.of(value));
    }
}
