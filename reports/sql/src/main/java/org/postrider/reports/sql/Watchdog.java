package org.postrider.reports.sql;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Durations;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;

/**
 * Makes the driver calls of one query or script on other threads, while the worker waits. Any call can block for good on
 * a frozen server, those that cancel and close included, so only a worker that makes none is sure to be free in time.
 */
final class Watchdog implements AutoCloseable {
    static final Duration LONGEST_CONNECT = Duration.ofSeconds(15);

    /** A login may take this long however short the time limit is, since that limit is for the SQL. */
    private static final Duration SHORTEST_CONNECT = Duration.ofSeconds(5);

    private static final int CANCELS = 3;
    private static final Duration BETWEEN_CANCELS = Duration.ofSeconds(1);

    interface Call<T> {
        T run() throws SQLException, ReportException;
    }

    /** The kind of SQL that runs, with the words that messages use for it and its time limit. */
    enum Subject {
        QUERY("the query", "the report's"),
        SCRIPT("it", "its");

        private final String name;
        private final String owner;

        Subject(String name, String owner) {
            this.name = name;
            this.owner = owner;
        }
    }

    private final HeldConnection connection;
    private final Executor threads;
    private final Subject subject;
    private final @Nullable Duration timeout;
    private final Cancellation cancellation;
    private final Semaphore news = new Semaphore(0);
    private final Cancellation.Registration registration;
    private volatile long startedAt = System.nanoTime();

    Watchdog(
            HeldConnection connection,
            Executor threads,
            Subject subject,
            @Nullable Duration timeout,
            Cancellation cancellation) {
        this.connection = connection;
        this.threads = threads;
        this.subject = subject;
        this.timeout = timeout;
        this.cancellation = cancellation;
        registration = cancellation.onCancel(news::release);
    }

    /** Opens the connection. The time limit starts when that is done. */
    void connect() throws ReportException {
        Duration patience = timeout == null || timeout.compareTo(LONGEST_CONNECT) > 0
                ? LONGEST_CONNECT.plusSeconds(1)
                : timeout.compareTo(SHORTEST_CONNECT) > 0 ? timeout : SHORTEST_CONNECT;
        Future<Boolean> opening = start(() -> {
            connection.open();
            return true;
        });
        await(() -> opening.isDone() || cancellation.isCancelled(), patience.toNanos());
        startedAt = System.nanoTime();
        if (!opening.isDone()) {
            connection.abandon();
            throwIfStopped();
            throw failure(connection
                    .lastFailure()
                    .orElse(new SQLTransientConnectionException(
                            "there was no answer within " + Durations.format(patience), "08001")));
        }
        result(opening);
    }

    /** If the call fails or is stopped, the connection is abandoned. */
    <T> T call(Call<T> call) throws ReportException {
        Future<T> running = start(() -> {
            throwIfStopped();
            return call.run();
        });
        await(() -> running.isDone() || cancellation.isCancelled(), nanosLeft());
        if (!running.isDone()) {
            throw stop(running);
        }
        return result(running);
    }

    /** A call asks this before each thing that it sends. A stopped statement may seem to succeed, as MySQL's SLEEP does. */
    void throwIfStopped() throws ReportException {
        if (isStopped()) {
            throw reason("");
        }
    }

    boolean isStopped() {
        return cancellation.isCancelled() || nanosLeft() <= 0;
    }

    /** Ends a statement whose rows are no longer wanted. Closing its result would first read the rest of it. */
    void giveUp() {
        if (isStopped()) {
            Future<Boolean> cancelling = cancel();
            await(cancelling::isDone, BETWEEN_CANCELS.toNanos());
        }
        connection.abandon();
    }

    @Override
    public void close() {
        registration.close();
    }

    /** Cancels again each second, since a cancel that overtakes its statement is lost. */
    private ReportException stop(Future<?> running) {
        for (int sent = 0; sent < CANCELS && !running.isDone(); sent++) {
            var unused = cancel();
            await(running::isDone, BETWEEN_CANCELS.toNanos());
        }
        boolean hasEnded = running.isDone();
        connection.abandon();
        return reason(
                hasEnded
                        ? ""
                        : "; the server did not confirm that, so its connection was closed, and it may still run there");
    }

    private Future<Boolean> cancel() {
        return start(() -> {
            connection.cancel();
            return true;
        });
    }

    private ReportException reason(String more) {
        return timeout == null || cancellation.isCancelled()
                ? ReportException.temporary(subject.name + " was cancelled" + more, null)
                : ReportException.permanent(
                        subject.name + " was cancelled at " + subject.owner + " timeout of " + Durations.format(timeout)
                                + more,
                        null);
    }

    private <T> Future<T> start(Call<T> call) {
        FutureTask<T> task = new FutureTask<>(call::run) {
            @Override
            protected void done() {
                news.release();
            }
        };
        threads.execute(task);
        return task;
    }

    /** An interrupt does not end the wait, just as it would not end a driver's own. */
    private void await(BooleanSupplier condition, long nanos) {
        long start = System.nanoTime();
        boolean interrupted = false;
        for (long left = nanos; left > 0 && !condition.getAsBoolean(); left = nanos - (System.nanoTime() - start)) {
            try {
                var unused = news.tryAcquire(left, TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private <T> T result(Future<T> done) throws ReportException {
        try {
            return done.get();
        } catch (InterruptedException e) {
            throw new IllegalStateException("a finished call is not waited for", e);
        } catch (ExecutionException e) {
            giveUp();
            if (e.getCause() instanceof SQLException error) {
                throwIfStopped();
                throw failure(error);
            }
            if (e.getCause() instanceof ReportException known) {
                throw known;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        }
    }

    private ReportException failure(SQLException error) {
        return new Failures(connection.source()).of(error);
    }

    private long nanosLeft() {
        return timeout == null
                ? Long.MAX_VALUE
                : TimeUnit.NANOSECONDS.convert(timeout) - (System.nanoTime() - startedAt);
    }
}
