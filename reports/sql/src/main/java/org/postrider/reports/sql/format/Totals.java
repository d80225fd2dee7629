package org.postrider.reports.sql.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Layout;
import org.postrider.reports.api.Column;
import org.postrider.reports.output.CellText;

/** The running totals of a group, or of the whole table. As in SQL, empty values do not count. */
final class Totals {
    private final List<Field> fields;
    private final @Nullable BigDecimal[] values;
    private final long[] counts;

    Totals(List<Field> fields) {
        this.fields = fields;
        values = new BigDecimal[fields.size()];
        counts = new long[fields.size()];
    }

    void add(@Nullable Object[] row) {
        for (int i = 0; i < row.length; i++) {
            Layout.Total total = fields.get(i).total();
            Object value = row[i];
            if (total != null && value != null) {
                counts[i]++;
                BigDecimal soFar = values[i];
                BigDecimal number = CellText.exact(value).orElse(null);
                values[i] = number == null ? soFar : soFar == null ? number : combine(total, soFar, number);
            }
        }
    }

    /** The label goes into the first column that has no total. */
    Line line(Line.Kind kind, String label) {
        List<@Nullable Object> cells = new ArrayList<>();
        IntStream.range(0, fields.size()).forEach(i -> cells.add(result(i)));
        IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).total() == null)
                .findFirst()
                .ifPresent(i -> cells.set(i, label));
        return new Line(kind, cells);
    }

    private @Nullable Object result(int column) {
        Layout.Total total = fields.get(column).total();
        BigDecimal value = values[column];
        if (total == Layout.Total.COUNT) {
            return new Count(counts[column]);
        }
        if (value != null && fields.get(column).type() == Column.Type.FLOAT) {
            return value.doubleValue() / (total == Layout.Total.AVG ? counts[column] : 1);
        }
        return value != null && total == Layout.Total.AVG
                ? value.divide(BigDecimal.valueOf(counts[column]), Math.max(2, value.scale()), RoundingMode.HALF_UP)
                : value;
    }

    private static BigDecimal combine(Layout.Total total, BigDecimal soFar, BigDecimal number) {
        return switch (total) {
            case SUM, AVG, COUNT -> soFar.add(number);
            case MIN -> soFar.min(number);
            case MAX -> soFar.max(number);
        };
    }
}
