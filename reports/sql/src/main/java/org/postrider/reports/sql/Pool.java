package org.postrider.reports.sql;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/** The connections for one data source's reports, opened when a report first needs one. */
final class Pool implements Connector {
    private static final long IDLE_MILLIS = 60_000;

    private final Source source;
    private final DriverSource driver;
    private final int size;
    private final Executor threads;
    private final AtomicReference<@Nullable HikariDataSource> connections = new AtomicReference<>();

    /** Hikari opens no connection for a thread that was already waiting when another was evicted, so threads wait here. */
    private final Semaphore places;

    private int borrowers;
    private boolean retired;

    Pool(Source source, int size, Executor threads) {
        this.threads = threads;
        this.source = source;
        this.size = size;
        driver = new DriverSource(source);
        places = new Semaphore(size, true);
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public Connection connect() throws SQLException {
        takePlace();
        count(1);
        try {
            return opened().getConnection();
        } catch (SQLException | RuntimeException e) {
            places.release();
            count(-1);
            throw e;
        }
    }

    @Override
    public Optional<SQLException> lastFailure() {
        return driver.lastFailure();
    }

    @Override
    public void giveBack(Connection connection, boolean isClean) throws SQLException {
        try {
            if (isClean) {
                connection.close();
            } else {
                requireNonNull(connections.get()).evictConnection(connection);
            }
        } finally {
            places.release();
            count(-1);
        }
    }

    /** Closes it once the queries that still use it have ended. */
    void retire() {
        synchronized (this) {
            retired = true;
        }
        count(0);
    }

    private void takePlace() throws SQLException {
        try {
            if (!places.tryAcquire(Watchdog.LONGEST_CONNECT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new SQLTransientException("all of its " + Words.count(size, "connection") + " are in use");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLTransientException("the wait for a connection was interrupted", e);
        }
    }

    private void count(int change) {
        HikariDataSource unused;
        synchronized (this) {
            borrowers += change;
            unused = retired && borrowers == 0 ? connections.getAndSet(null) : null;
        }
        if (unused != null) {
            unused.close();
        }
    }

    /** This takes no lock, so that workers which find the source down all learn so at once. */
    private HikariDataSource opened() throws SQLException {
        if (connections.get() == null) {
            HikariDataSource opened = open();
            if (!connections.compareAndSet(null, opened)) {
                threads.execute(opened::close);
            }
        }
        return requireNonNull(connections.get());
    }

    private HikariDataSource open() throws SQLException {
        var config = new HikariConfig();
        config.setPoolName("source-" + source.name());
        config.setDataSource(driver);
        config.setReadOnly(source.settings().readOnly());
        // With a minimum of none, Hikari would close its first connection here. Over TLS that waits for the other end
        // to hang up, which a proxy may never do.
        config.setMinimumIdle(1);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(Watchdog.LONGEST_CONNECT.toMillis());
        config.setValidationTimeout(2_000);
        config.setIdleTimeout(IDLE_MILLIS);
        try {
            var opened = new HikariDataSource(config);
            opened.getHikariConfigMXBean().setMinimumIdle(0);
            return opened;
        } catch (HikariPool.PoolInitializationException e) {
            throw e.getCause() instanceof SQLException cause ? cause : new SQLException(e.getMessage(), e);
        }
    }
}
