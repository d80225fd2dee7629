package org.postrider.reports.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.sql.column.RowReader;

/** A result set, read into the few types that formats know. */
final class JdbcRows implements Rows {
    private final RunningQuery query;
    private final ResultSet result;
    private final RowReader reader;
    private final Failures failures;
    private @Nullable Object[] row = new Object[0];

    private JdbcRows(RunningQuery query, ResultSet result, RowReader reader, Failures failures) {
        this.query = query;
        this.result = result;
        this.reader = reader;
        this.failures = failures;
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
            var rows = new JdbcRows(query, result, RowReader.of(result, dialect.types()), failures);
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
        return reader.columns();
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
            row = reader.read();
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
}
