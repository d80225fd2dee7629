package org.postrider.reports.sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.ReportException;

/** Reads a result set's rows into the values that formats know. The caller moves through it, and closes it. */
public final class RowReader {
    private final ResultSet result;
    private final List<Column> columns = new ArrayList<>();
    private final List<JdbcColumn.Getter> getters = new ArrayList<>();

    private RowReader(ResultSet result) {
        this.result = result;
    }

    public static RowReader of(ResultSet result, ColumnTypes types) throws SQLException {
        var reader = new RowReader(result);
        for (int index = 1; index <= result.getMetaData().getColumnCount(); index++) {
            var described = new DriverColumn(result, index);
            JdbcColumn column = types.of(described);
            reader.columns.add(new Column(described.label(), column.type()));
            reader.getters.add(column.getter());
        }
        return reader;
    }

    public List<Column> columns() {
        return List.copyOf(columns);
    }

    /** Returns the values of the row that the result set is on. */
    public @Nullable Object[] read() throws SQLException, ReportException {
        @Nullable Object[] row = new Object[getters.size()];
        for (int i = 0; i < row.length; i++) {
            Object value = read(i);
            row[i] = result.wasNull() ? null : value;
        }
        return row;
    }

    private @Nullable Object read(int column) throws SQLException, ReportException {
        try {
            return getters.get(column).get(result, column + 1);
        } catch (DateTimeException e) {
            throw ReportException.permanent(
                    "column " + columns.get(column).name() + " holds a date that does not exist (" + e.getMessage()
                            + "); cast it to text",
                    e);
        }
    }
}
