package org.postrider.reports.sql;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Script;
import org.postrider.reports.sql.dialect.Batch;
import org.postrider.reports.sql.dialect.Command;
import org.postrider.reports.sql.dialect.Dialect;

/** Runs statements for what they do, and not for what they return. */
final class ScriptRun {
    private final HeldConnection connection;
    private final Watchdog watchdog;
    private final Failures failures;
    private volatile @Nullable SQLException earlierError;

    ScriptRun(HeldConnection connection, Watchdog watchdog) {
        this.connection = connection;
        this.watchdog = watchdog;
        failures = new Failures(connection.source());
    }

    /** Returns how many rows they changed. */
    long run(Script script) throws ReportException {
        watchdog.connect();
        try {
            return watchdog.call(() -> send(script));
        } catch (ReportException e) {
            SQLException earlier = earlierError;
            throw earlier == null || !watchdog.isStopped()
                    ? e
                    : e.saying(e.getMessage() + "; before that, "
                            + failures.of(earlier).getMessage());
        }
    }

    private long send(Script script) throws SQLException, ReportException {
        Dialect dialect = connection.source().dialect();
        long changed = 0;
        for (Batch batch : dialect.batches(script.sql(), script.quotedIdentifier())) {
            changed += send(batch);
        }
        if (dialect.hasOpenTransaction(connection.jdbc())) {
            throw ReportException.permanent(failures.about(Transaction.LEFT_OPEN), null);
        }
        connection.release(false);
        return changed;
    }

    private long send(Batch batch) throws SQLException, ReportException {
        Iterator<Command> times = IntStream.range(0, batch.times())
                .mapToObj(i -> verbatim(batch.sql()))
                .iterator();
        var results = new Results(connection, times, watchdog);
        try {
            results.finish();
            return results.changed();
        } catch (SQLException e) {
            if (!watchdog.isStopped()) {
                earlierError = e;
            }
            results.outlast(e);
            throw e;
        }
    }

    private static Command verbatim(String sql) {
        return (connection, started) -> {
            Statement statement = connection.createStatement();
            started.accept(statement);
            statement.setEscapeProcessing(false);
            return statement.execute(sql);
        };
    }
}
