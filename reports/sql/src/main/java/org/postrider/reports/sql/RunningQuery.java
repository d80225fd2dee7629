package org.postrider.reports.sql;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A statement on a borrowed connection, which a time limit or another thread can stop in the database itself. */
final class RunningQuery implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningQuery.class);

    private final HikariDataSource pool;
    private final Connection connection;
    private final PreparedStatement statement;
    private final BoundSql sql;
    private final Dialect dialect;
    private final Stopper stopper;
    private boolean finished;

    RunningQuery(HikariDataSource pool, BoundSql sql, Dialect dialect, ScheduledExecutorService timer)
            throws SQLException {
        this.pool = pool;
        this.sql = sql;
        this.dialect = dialect;
        connection = pool.getConnection();
        stopper = new Stopper(connection, timer);
        try {
            connection.setAutoCommit(pool.isReadOnly() && dialect.standsAlone(sql.sql()));
            statement = connection.prepareStatement(sql.sql());
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    void stopOn(Cancellation cancellation, @Nullable Duration timeout) {
        stopper.watch(statement, "the query", "the report's", timeout, cancellation);
    }

    /** The first result; a procedure may count changed rows before it. */
    Optional<ResultSet> execute() throws SQLException {
        statement.setFetchSize(dialect.fetchSize());
        for (int i = 0; i < sql.values().size(); i++) {
            statement.setObject(i + 1, sql.values().get(i));
        }
        for (boolean isResult = statement.execute(); !isResult; isResult = statement.getMoreResults()) {
            if (statement.getUpdateCount() == -1) {
                return Optional.empty();
            }
        }
        return Optional.of(statement.getResultSet());
    }

    /** Reads past the last row, because a procedure can still fail after it has returned its result. */
    void finish() throws SQLException {
        while (!finished) {
            finished = !statement.getMoreResults() && statement.getUpdateCount() == -1;
        }
    }

    void throwIfStopped() throws ReportException {
        stopper.throwIfStopped();
    }

    @Override
    public void close() {
        stopper.close();
        try {
            if (finished && !stopper.hasStopped()) {
                statement.close();
                if (!connection.getAutoCommit()) {
                    connection.rollback();
                }
                if (!dialect.mayLeaveState(sql.sql())) {
                    connection.close();
                    return;
                }
            } else {
                // Closing a half-read result would first read the rest of it.
                connection.abort(Runnable::run);
            }
        } catch (SQLException e) {
            LOG.debug("A connection broke after its query had ended: {}", e.getMessage());
        }
        pool.evictConnection(connection);
    }
}
