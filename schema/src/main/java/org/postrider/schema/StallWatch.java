package org.postrider.schema;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Fault;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Asks the server why, whenever a transaction takes long. MySQL gives no error when the disk of its binary log is full:
 * it lets every commit wait, which would otherwise show only a minute later, and as a time-out.
 */
final class StallWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StallWatch.class);
    private static final Duration SUSPICIOUS = Duration.ofSeconds(4);

    private final Database database;
    private final Consumer<StoreException> onStall;
    private final Map<Thread, Long> beganNanos = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new DaemonThreads("stalls"));
    private volatile @Nullable StoreException stall;

    StallWatch(Database database, Consumer<StoreException> onStall) {
        this.database = database;
        this.onStall = onStall;
    }

    /** Returns what the server says now about the commits that it holds up, if there are any. */
    static Optional<StoreException> ask(Database database, DataSource pool) throws SQLException {
        try (Connection connection = pool.getConnection()) {
            return database.dialect()
                    .explainStall(connection)
                    .map(why -> new StoreException(database + " " + why, Fault.STALLED, null));
        }
    }

    void start() {
        var unused = timer.scheduleWithFixedDelay(this::look, 1, 1, TimeUnit.SECONDS);
    }

    void transactionBegan() {
        beganNanos.put(Thread.currentThread(), System.nanoTime());
    }

    void transactionEnded() {
        beganNanos.remove(Thread.currentThread());
    }

    /** A time-out during a stall is only its symptom. */
    StoreException causeOf(StoreException failure) {
        StoreException known = stall;
        return known != null && failure.isOutage()
                ? new StoreException(String.valueOf(known.getMessage()), Fault.STALLED, failure)
                : failure;
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void look() {
        long now = System.nanoTime();
        if (stall != null || beganNanos.values().stream().anyMatch(began -> now - began > SUSPICIOUS.toNanos())) {
            Optional<StoreException> found = askOnNewConnection();
            stall = found.orElse(null);
            found.ifPresent(onStall);
        }
    }

    /** All of the store's own connections may be among those that wait. */
    private Optional<StoreException> askOnNewConnection() {
        try (HikariDataSource spare = Store.connect(database, database.pool(1))) {
            return ask(database, spare);
        } catch (SQLException | RuntimeException e) {
            LOG.debug("The slow transaction will report this itself: {}", e.getMessage());
            return Optional.empty();
        }
    }
}
