package org.postrider.reports.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** A result set, read into the few types that formats know. */
final class JdbcRows implements Rows {
    private final RunningQuery query;
    private final ResultSet result;
    private final List<JdbcColumn> columns;
    private final Failures failures;
    private final @Nullable Object[] row;

    private JdbcRows(RunningQuery query, ResultSet result, List<JdbcColumn> columns, Failures failures) {
        this.query = query;
        this.result = result;
        this.columns = columns;
        this.failures = failures;
        row = new Object[columns.size()];
    }

    /** Takes over the query, and closes it if it fails. */
    static Rows open(RunningQuery query, Dialect dialect, Failures failures) throws ReportException {
        boolean opened = false;
        try {
            query.throwIfStopped();
            ResultSet result = query.execute()
                    .orElseThrow(() -> ReportException.permanent(
                            "the query returns no result; a report needs a SELECT, or a procedure that runs one",
                            null));
            var rows = new JdbcRows(query, result, JdbcColumn.of(result.getMetaData(), dialect), failures);
            opened = true;
            return rows;
        } catch (SQLException e) {
            query.throwIfStopped();
            throw failures.of(e);
        } finally {
            if (!opened) {
                query.close();
            }
        }
    }

    @Override
    public List<Column> columns() {
        return columns.stream().map(JdbcColumn::column).toList();
    }

    @Override
    public boolean next() throws ReportException {
        try {
            boolean more = result.next();
            query.throwIfStopped();
            if (!more) {
                query.finish();
                return false;
            }
            for (int i = 0; i < row.length; i++) {
                Object value = read(i);
                row[i] = result.wasNull() ? null : value;
            }
            return true;
        } catch (SQLException e) {
            query.throwIfStopped();
            throw failures.of(e);
        }
    }

    @Override
    public @Nullable Object value(int column) {
        return row[column];
    }

    @Override
    public void close() {
        query.close();
    }

    private @Nullable Object read(int column) throws SQLException, ReportException {
        try {
            return columns.get(column).getter().get(result, column + 1);
        } catch (DateTimeException e) {
            throw ReportException.permanent(
                    "column " + columns.get(column).column().name() + " holds a date that does not exist ("
                            + e.getMessage() + "); cast it to text",
                    e);
        }
    }
}
