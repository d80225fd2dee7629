package org.postrider.reports.sql;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Databases;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** A pool for each data source, opened when a report first needs it. */
public final class JdbcDatabases implements Databases {
    private final Map<String, Source> sources = new TreeMap<>();
    private final Drivers drivers;
    private final int poolSize;
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(2, task -> {
        var thread = new Thread(task, "query-timer");
        thread.setDaemon(true);
        return thread;
    });

    public JdbcDatabases(Map<String, Supplier<JdbcSettings>> settings, @Nullable Path driversDir, int poolSize) {
        drivers = new Drivers(driversDir);
        settings.forEach((name, supplier) -> sources.put(name, new Source(name, supplier)));
        this.poolSize = poolSize;
        timer.setRemoveOnCancelPolicy(true);
    }

    @Override
    public DataSources live(Cancellation cancellation) {
        return new DataSources() {
            @Override
            public Rows query(Query query) throws ReportException {
                return source(query.dataSource()).run(query, cancellation);
            }

            @Override
            public Cancellation cancellation() {
                return cancellation;
            }
        };
    }

    @Override
    public long execute(String dataSource, String sql, @Nullable Duration timeout, Cancellation cancellation)
            throws ReportException {
        JdbcSettings jdbc = source(dataSource).settings.get();
        if (!jdbc.writable()) {
            throw ReportException.permanent(
                    "data source " + Words.quote(dataSource)
                            + " may not be changed; give it writable: true in the configuration",
                    null);
        }
        Dialect dialect = Dialect.of(jdbc);
        // A connection of its own, so that nothing which a script sets can reach a report.
        try (Connection connection =
                DriverSource.forScripts(driver(jdbc, dialect), jdbc, dialect).getConnection()) {
            return Script.run(connection, dialect.batches(sql), new Stopper(connection, timer), timeout, cancellation);
        } catch (SQLException e) {
            throw new Failures(dataSource, jdbc).of(e);
        }
    }

    private Source source(String name) throws ReportException {
        Source source = sources.get(name);
        if (source == null) {
            throw ReportException.permanent(
                    "data source " + Words.quote(name) + " is not in this machine's configuration"
                            + Suggestions.hint(name, sources.keySet()),
                    null);
        }
        return source;
    }

    private Driver driver(JdbcSettings jdbc, Dialect dialect) throws SQLException {
        return drivers.find(jdbc.url().reveal())
                .orElseThrow(() -> new SQLException(
                        dialect == Dialect.STANDARD
                                ? "no installed driver takes " + jdbc.address()
                                        + "; put its jar into the folder that driversDir names"
                                : "its url is malformed; write it like "
                                        + jdbc.address().replaceFirst("(?s)(jdbc:\\w+).*", "$1")
                                        + "://host:port/database"));
    }

    @Override
    public void close() {
        sources.values().forEach(Source::close);
        timer.shutdownNow();
    }

    private final class Source {
        private final String name;
        private final Supplier<JdbcSettings> settings;
        private final AtomicReference<@Nullable HikariDataSource> pool = new AtomicReference<>();

        Source(String name, Supplier<JdbcSettings> settings) {
            this.name = name;
            this.settings = settings;
        }

        Rows run(Query query, Cancellation cancellation) throws ReportException {
            JdbcSettings jdbc = settings.get();
            var failures = new Failures(name, jdbc);
            Dialect dialect = Dialect.of(jdbc);
            BoundSql sql = BoundSql.of(query, dialect);
            try {
                HikariDataSource connections = pool(jdbc, dialect);
                var running = new RunningQuery(connections, sql, dialect, timer);
                running.stopOn(cancellation, query.timeout());
                return JdbcRows.open(running, dialect, failures);
            } catch (SQLException e) {
                throw failures.of(e);
            }
        }

        /** Not under a lock: workers that find the source down all learn so at once, not one after another. */
        private HikariDataSource pool(JdbcSettings jdbc, Dialect dialect) throws SQLException {
            if (pool.get() == null) {
                HikariDataSource opened = open(jdbc, dialect);
                if (!pool.compareAndSet(null, opened)) {
                    opened.close();
                }
            }
            return requireNonNull(pool.get());
        }

        private HikariDataSource open(JdbcSettings jdbc, Dialect dialect) throws SQLException {
            var config = new HikariConfig();
            config.setPoolName("source-" + name);
            config.setDataSource(DriverSource.forReports(driver(jdbc, dialect), jdbc, dialect));
            config.setReadOnly(jdbc.readOnly());
            config.setAutoCommit(jdbc.readOnly() && dialect.isMySqlFamily());
            config.setMinimumIdle(0);
            config.setMaximumPoolSize(poolSize);
            config.setConnectionTimeout(15_000);
            config.setIdleTimeout(60_000);

            try {
                return new HikariDataSource(config);
            } catch (HikariPool.PoolInitializationException e) {
                throw e.getCause() instanceof SQLException cause ? cause : new SQLException(e.getMessage(), e);
            }
        }

        void close() {
            HikariDataSource opened = pool.getAndSet(null);
            if (opened != null) {
                opened.close();
            }
        }
    }
}
