package org.postrider.reports.sql;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.sql.column.RowReader;
import org.postrider.reports.sql.dialect.Command;
import org.postrider.reports.sql.dialect.Dialect;
import org.postrider.reports.sql.dialect.ReadLimit;
import org.postrider.reports.sql.text.Effects;
import org.postrider.reports.sql.text.QueryText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The driver's side of a query: it sends it, reads its first result in pages, and ends its transaction. */
final class RunningQuery {
    private static final Logger LOG = LoggerFactory.getLogger(RunningQuery.class);
    private static final int ROWS_AT_ONCE = 1_000;
    private static final long BYTES_AT_ONCE = 500_000;

    /**
     * @param isLast whether the query has ended with them
     */
    record Page(List<@Nullable Object[]> rows, boolean isLast, List<String> notes) {}

    private final HeldConnection connection;
    private final Transaction transaction;
    private final QueryText text;
    private final Dialect dialect;
    private final Results results;
    private @Nullable Effects effects;
    private @Nullable ResultSet result;
    private @Nullable RowReader reader;
    private long largestRow;

    RunningQuery(
            HeldConnection connection,
            Transaction transaction,
            QueryText text,
            List<Command> commands,
            Watchdog watchdog) {
        this.connection = connection;
        this.transaction = transaction;
        this.text = text;
        dialect = connection.source().dialect();
        results = new Results(connection, commands.iterator(), watchdog);
    }

    /** The columns are known once the first page has been read. */
    List<Column> columns() {
        return reader == null ? List.of() : reader.columns();
    }

    Page nextPage() throws SQLException, ReportException {
        try (var limit = ReadLimit.open()) {
            return nextPage(limit);
        }
    }

    private Page nextPage(ReadLimit limit) throws SQLException, ReportException {
        try {
            if (effects == null) {
                limit.allow(ReadLimit.BYTES);
                start();
            }
            return read(limit);
        } catch (SQLException e) {
            if (limit.isExceeded() || dialect.isFetchTooLarge(e)) {
                throw ReadLimit.failure();
            }
            limit.allow(Long.MAX_VALUE);
            transaction.failed(e, results);
            throw e;
        }
    }

    /** Under SSRS, a data set without a result is empty. Any other query is of no use without one. */
    private void start() throws SQLException, ReportException {
        effects = transaction.before(text);
        Optional<ResultSet> first = results.next();
        if (first.isPresent()) {
            result = first.get();
            reader = RowReader.of(result, dialect.types());
        } else if (text.query().syntax() == Query.Syntax.COLONS) {
            throw ReportException.permanent(
                    "the query returns no result; a report needs a SELECT, or a procedure that runs one", null);
        }
    }

    private Page read(ReadLimit limit) throws SQLException, ReportException {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (long size = 0; rows.size() < ROWS_AT_ONCE && size < BYTES_AT_ONCE; ) {
            limit.allow(ReadLimit.BYTES);
            if (result == null || !result.next()) {
                // Further results are passed over, and may have any number of rows.
                limit.allow(Long.MAX_VALUE);
                return new Page(rows, true, finish());
            }
            @Nullable Object[] row = requireNonNull(reader).read();
            rows.add(row);
            size += measure(row, result);
        }
        return new Page(rows, false, List.of());
    }

    private List<String> finish() throws SQLException, ReportException {
        results.finish();
        List<String> notes = transaction.after(requireNonNull(effects));
        if (!transaction.goesOn()) {
            transaction.end();
            connection.release(reset());
        }
        return notes;
    }

    /** The query has succeeded, whatever becomes of its connection. */
    private boolean reset() {
        try {
            return dialect.reset(connection.jdbc(), connection.source().settings(), text, requireNonNull(effects));
        } catch (SQLException e) {
            LOG.debug("A session could not be reset, so it is closed: {}", e.getMessage());
            return false;
        }
    }

    /** This also holds the drivers whose sockets are not counted to the limit, if only once they have read the row. */
    private long measure(@Nullable Object[] row, ResultSet from) throws SQLException, ReportException {
        long size = Rows.size(row);
        if (size > ReadLimit.BYTES) {
            throw ReadLimit.failure();
        }
        if (size > largestRow) {
            largestRow = size;
            dialect.fitFetchSize(from, size);
        }
        return size;
    }
}
