package org.postrider.reports.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Durations;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stops a statement in its database, at a time limit or on another thread's word. */
final class Stopper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Stopper.class);
    private static final int CANCELS_BEFORE_ABORT = 5;

    private final Connection connection;
    private final ScheduledExecutorService timer;
    private final Queue<Runnable> undo = new ConcurrentLinkedQueue<>();
    private volatile @Nullable ReportException stopped;
    private boolean closed;
    private int cancels;

    Stopper(Connection connection, ScheduledExecutorService timer) {
        this.connection = connection;
        this.timer = timer;
    }

    /** The two texts are for messages: what runs, and whose time limit it is. */
    void watch(Statement statement, String what, String whose, @Nullable Duration timeout, Cancellation cancellation) {
        if (timeout != null) {
            String message = what + " was cancelled at " + whose + " timeout of " + Durations.format(timeout);
            Future<?> limit = timer.schedule(
                    () -> stop(statement, ReportException.permanent(message, null)),
                    timeout.toMillis(),
                    TimeUnit.MILLISECONDS);
            undo.add(() -> limit.cancel(false));
        }
        undo.add(
                cancellation.onCancel(() -> stop(statement, ReportException.temporary(what + " was cancelled", null)))
                        ::close);
    }

    boolean hasStopped() {
        return stopped != null;
    }

    /** A stopped statement may seem to succeed: MySQL's SLEEP just returns early. */
    void throwIfStopped() throws ReportException {
        ReportException reason = stopped;
        if (reason != null) {
            throw reason;
        }
    }

    /** Again each second, since a cancellation that overtakes its statement is lost. */
    private void stop(Statement statement, ReportException reason) {
        stopped = reason;
        Future<?> cancelling = timer.scheduleWithFixedDelay(() -> cancel(statement), 0, 1, TimeUnit.SECONDS);
        undo.add(() -> cancelling.cancel(false));
    }

    private synchronized void cancel(Statement statement) {
        if (closed) {
            throw new CancellationException("ends the repetition");
        }
        try {
            if (cancels++ < CANCELS_BEFORE_ABORT) {
                statement.cancel();
            } else {
                connection.abort(Runnable::run);
            }
        } catch (SQLException e) {
            LOG.warn("A statement could not be cancelled in its database: {}", e.getMessage());
        }
    }

    @Override
    public void close() {
        undo.forEach(Runnable::run);
        synchronized (this) {
            closed = true;
        }
    }
}
