package org.postrider.schema;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.ColonPrefixSqlParser;
import org.jdbi.v3.core.statement.SqlParser;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.DefinitionText;
import org.postrider.schema.dialect.Causes;
import org.postrider.schema.dialect.DialectConfig;
import org.postrider.schema.dialect.Fault;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Catalogs;
import org.postrider.schema.table.Tables;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The way into the shared database. All work on it is a transaction over its {@link Tables}. */
public final class Store implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    /** Each try waits ten seconds for a lock, so together they outlast the minute for which a frozen node keeps one. */
    private static final int TRIES_ON_CONTENTION = 7;

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(500);

    /** Parsing a statement costs more than running it, and the parser keeps what it has parsed, so stores share one. */
    private static final SqlParser PARSER = new ColonPrefixSqlParser();

    private final Database database;
    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final DatabaseClock databaseClock;
    private final Clock clock;
    private final Catalogs catalogs;
    private final SharedCommits sharedCommits = new SharedCommits(this);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Reachability reachability;
    private final StallWatch stalls;

    private Store(Database database, HikariDataSource pool, DefinitionText text, @Nullable Clock ownClock) {
        this.database = database;
        this.pool = pool;
        jdbi = Jdbi.create(pool)
                .setSqlParser(PARSER)
                .registerArgument(new Utc())
                .configure(DialectConfig.class, it -> it.set(database.dialect()))
                .configure(Handles.class, it -> it.setForceEndTransactions(false));
        databaseClock = new DatabaseClock(database.dialect());
        clock = requireNonNullElse(ownClock, databaseClock.withZone(ZoneOffset.UTC));
        catalogs = new Catalogs(text);
        reachability = new Reachability(database, clock);
        stalls = new StallWatch(database, reachability::failed);
    }

    /**
     * Connects to the database. The embedded database is migrated if it is behind.
     *
     * @param ownClock null for the database's
     * @throws StoreException if the database is out of reach, or its tables are missing or too old
     */
    public static Store open(Database database, DefinitionText text, int connections, @Nullable Clock ownClock) {
        var store = new Store(database, connect(database, database.pool(connections)), text, ownClock);
        try {
            int version = Migrations.version(database, store.pool);
            if (version < Migrations.NEEDED && database.isEmbedded()) {
                // A first start has nothing to wait for, and so nothing to tell.
                Migrations.migrate(database, version == 0 ? LOG::debug : LOG::warn);
            } else if (version < Migrations.NEEDED) {
                String found = version == 0
                        ? " has no Postrider tables"
                        : " has schema version " + version + ", and this Postrider needs " + Migrations.NEEDED;
                throw new StoreException(database + found + "; run postrider migrate", Fault.NO_TABLE, null);
            }
            store.transaction(Tables::now);
            if (!database.isEmbedded()) {
                store.stalls.start();
            }
            return store;
        } catch (StoreException e) {
            store.close();
            throw e;
        }
    }

    /**
     * Does some work and commits it. After a deadlock the work is done again, so it must have no other effects.
     *
     * @throws StoreException if the database fails; an outage at the commit leaves open whether it happened
     */
    public <T> T transaction(Function<Tables, T> work) {
        return transaction(work, TRIES_ON_CONTENTION);
    }

    /** Works like {@link #patiently}, in a transaction that it may share with other threads. */
    public <T, R> R together(BulkWork<T, R> work, T item) {
        return sharedCommits.submit(work, item);
    }

    <T> T once(Function<Tables, T> work) {
        return transaction(work, 1);
    }

    private <T> T transaction(Function<Tables, T> work, int tries) {
        for (int tried = 1; ; tried++) {
            stalls.transactionBegan();
            try {
                T result = commit(work);
                reachability.succeeded();
                return result;
            } catch (SQLException | JdbiException e) {
                SQLException cause = sqlCause(e).orElseThrow(() -> (RuntimeException) e);
                StoreException failure = database.failure(cause);
                if (!failure.fault().isContention() || tried == tries) {
                    throw noted(failure);
                }
                if (failure.fault() == Fault.LOCK_TIMEOUT) {
                    LOG.warn("Waiting, because {}", failure.getMessage());
                }
            } finally {
                stalls.transactionEnded();
            }
        }
    }

    /** Does some work and rolls it back, to see what it would come to. */
    public <T> T dryRun(Function<Tables, T> work) {
        try (Handle handle = jdbi.open()) {
            return work.apply(new Tables(handle, clock.instant(), catalogs));
        } catch (JdbiException e) {
            throw explain(e);
        }
    }

    public void execute(Consumer<Tables> work) {
        transaction(tables -> {
            work.accept(tables);
            return true;
        });
    }

    /**
     * Works like {@link #transaction}, but waits out an outage. The work must be harmless if it was committed after
     * all.
     */
    public <T> T patiently(Function<Tables, T> work) {
        while (true) {
            try {
                return transaction(work);
            } catch (StoreException e) {
                if (!e.isOutage() || InterruptibleWaits.on(closed, BETWEEN_TRIES)) {
                    throw e;
                }
            }
        }
    }

    public void executePatiently(Consumer<Tables> work) {
        patiently(tables -> {
            work.accept(tables);
            return true;
        });
    }

    public Clock clock() {
        return clock;
    }

    /** Returns how long the database has answered this node without a break. */
    public Duration reachableFor() {
        return reachability.duration();
    }

    /** Returns what a daemon should report while the disk is too full for its work, if its heartbeat still fits. */
    public Optional<String> fullDisk() {
        return reachability.outage().filter(it -> it.fault() == Fault.DISK_FULL).map(Throwable::getMessage);
    }

    /**
     * Checks what reading alone cannot show.
     *
     * @throws StoreException if the server is holding commits up
     */
    public void checkCommits() {
        try {
            StallWatch.ask(database, pool).ifPresent(stall -> {
                throw stall;
            });
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Returns the pool for Quartz, which runs its own SQL. */
    public DataSource connections() {
        return pool;
    }

    /** Translates a failure on one of the pool's connections. */
    public StoreException explain(Exception e) {
        return noted(database.failure(sqlCause(e).orElseGet(() -> new SQLException(e.getMessage(), e))));
    }

    @Override
    public void close() {
        closed.countDown();
        stalls.close();
        sharedCommits.close();
        pool.close();
    }

    private <T> T commit(Function<Tables, T> work) throws SQLException {
        // The pool rolls back a connection that is returned without a commit.
        try (Handle handle = jdbi.open()) {
            databaseClock.readIfStale(handle.getConnection());
            T result = work.apply(new Tables(handle, clock.instant(), catalogs));
            handle.getConnection().commit();
            return result;
        }
    }

    private StoreException noted(StoreException symptom) {
        StoreException failure = stalls.causeOf(symptom);
        reachability.failed(failure);
        if (failure.fault() == Fault.READ_ONLY) {
            // The other connections lead to the same server, and each would otherwise have to fail in its turn.
            pool.getHikariPoolMXBean().softEvictConnections();
        }
        return failure;
    }

    static HikariDataSource connect(Database database, HikariConfig config) {
        try {
            return new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw database.failure(sqlCause(e).orElseGet(() -> new SQLException(e.getMessage())));
        }
    }

    static Optional<SQLException> sqlCause(Throwable e) {
        return Causes.of(e)
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast)
                .findFirst();
    }
}
