package org.postrider.model.definition;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.OrderedCopies;

/**
 * Says how a query's rows are presented to people. Columns are named as the query labels them, in any letter case.
 *
 * @param groupBy the column whose runs of equal values get a heading and subtotals
 * @param locale null for the same plain digits and ISO dates as in CSV
 */
public record Layout(
        Map<String, ColumnStyle> columns,
        @Nullable String groupBy,
        @Nullable Locale locale,
        @Nullable Chart chart) {
    public static final Layout PLAIN = new Layout(Map.of(), null, null, null);

    public Layout {
        columns = OrderedCopies.copyOf(columns);
    }

    /** Returns this layout with the given locale, unless it has one of its own. */
    public Layout orIn(@Nullable Locale other) {
        return locale == null ? new Layout(columns, groupBy, other, chart) : this;
    }

    /**
     * The presentation of one column.
     *
     * @param format a pattern for numbers, such as {@code #,##0.00}, or for dates, such as {@code d MMM yyyy}
     */
    public record ColumnStyle(
            @Nullable String label,
            @Nullable String format,
            @Nullable Total total) {
        public static final ColumnStyle PLAIN = new ColumnStyle(null, null, null);
    }

    public enum Total {
        SUM,
        AVG,
        MIN,
        MAX,
        COUNT
    }

    /** A chart takes its labels from one column and its values from another. */
    public record Chart(Type type, String x, String y) {
        public enum Type {
            BAR,
            LINE
        }
    }
}
