package org.postrider.reports.rdl.scope;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.DataSet;
import org.postrider.reports.rdl.design.Formula;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.vb.EvaluationException;

/** A data set's rows, by field. A calculated field is worked out when it is first read. */
public final class DataTable {
    private static final Object UNCALCULATED = new Object();

    private final DataSet dataSet;
    private final Map<String, Integer> fields = new HashMap<>();
    private final int[] columns;
    private final List<@Nullable Object[]> rows;
    private final Map<Integer, @Nullable Object[]> calculated = new HashMap<>();

    /** Fields find their columns by name, in any letter case. Each row has a value for each column. */
    public DataTable(DataSet dataSet, List<String> columnNames, List<@Nullable Object[]> rows) {
        this.dataSet = dataSet;
        this.rows = rows;
        columns = dataSet.fields().stream()
                .mapToInt(field -> indexOf(field.column(), columnNames))
                .toArray();
    }

    public DataSet dataSet() {
        return dataSet;
    }

    int size() {
        return rows.size();
    }

    int field(String name) {
        int index = fields.computeIfAbsent(
                name,
                it -> indexOf(
                        it, dataSet.fields().stream().map(DataSet.Field::name).toList()));
        if (index < 0) {
            throw new EvaluationException("the data set " + dataSet.name() + " has no field " + name);
        }
        return index;
    }

    boolean isMissing(int field) {
        return columns[field] < 0 && dataSet.fields().get(field).calculation() == null;
    }

    @Nullable
    Object value(int field, int row, EvaluationContext context) {
        DataSet.Field declared = dataSet.fields().get(field);
        if (declared.calculation() != null) {
            return calculate(field, declared.calculation(), row, context);
        }
        if (columns[field] < 0) {
            context.run()
                    .occasion()
                    .warnings()
                    .once(
                            new SourceLocation(
                                    dataSet.place().file(), dataSet.place().line(), "Field " + declared.name()),
                            "the rows of " + dataSet.name() + " have no column " + Words.quote(declared.column())
                                    + ", so it is empty");
            return null;
        }
        return rows.get(row)[columns[field]];
    }

    private @Nullable Object calculate(int field, Formula calculation, int row, EvaluationContext context) {
        @Nullable
        Object[] values = calculated.computeIfAbsent(field, it -> {
            context.run().occasion().memory().take(40L * size());
            return Collections.nCopies(size(), UNCALCULATED).toArray();
        });
        if (UNCALCULATED.equals(values[row])) {
            values[row] = context.at(row).value(calculation);
        }
        return values[row];
    }

    private static int indexOf(String name, List<String> names) {
        return names.contains(name)
                ? names.indexOf(name)
                : IntStream.range(0, names.size())
                        .filter(i -> names.get(i).strip().equalsIgnoreCase(name.strip()))
                        .findFirst()
                        .orElse(-1);
    }
}
