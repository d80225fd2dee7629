package org.postrider.reports.sql;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.api.Session;
import org.postrider.reports.sql.dialect.Command;
import org.postrider.reports.sql.dialect.Dialect;
import org.postrider.reports.sql.text.QueryText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one run's queries. Each has a connection to itself, unless it must see what an earlier one has not committed. */
final class JdbcSession implements Session {
    private static final Logger LOG = LoggerFactory.getLogger(JdbcSession.class);
    private static final Duration LONGEST_ROLLBACK = Duration.ofSeconds(5);

    private record Open(
            HeldConnection connection,
            Transaction transaction,
            @Nullable Duration timeout) {}

    private final Pools pools;
    private final Executor threads;
    private final boolean isRehearsal;
    private final Cancellation cancellation;
    private final Map<Object, Open> unended = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    JdbcSession(Pools pools, Executor threads, boolean isRehearsal, Cancellation cancellation) {
        this.pools = pools;
        this.threads = threads;
        this.isRehearsal = isRehearsal;
        this.cancellation = cancellation;
    }

    @Override
    public Rows query(Query query) throws ReportException {
        Object key = key(query.dataSource());
        Open earlier = unended.get(key);
        Open open = earlier == null ? begin(query) : earlier;
        Dialect dialect = open.connection().source().dialect();
        QueryText text = QueryText.of(query, dialect.lexer(), dialect::call);
        List<Command> commands = dialect.commands(text);
        unended.remove(key);
        var watchdog = new Watchdog(open.connection(), threads, Watchdog.Subject.QUERY, query.timeout(), cancellation);
        try {
            if (earlier == null) {
                watchdog.connect();
            }
            return new JdbcRows(
                    new RunningQuery(open.connection(), open.transaction(), text, commands, watchdog),
                    watchdog,
                    said -> {
                        notes.addAll(said);
                        if (open.transaction().goesOn()) {
                            unended.put(key, open);
                        }
                    });
        } catch (ReportException | RuntimeException e) {
            watchdog.close();
            throw e;
        }
    }

    /** A rehearsal's transactions go on, so that its subreports see what they would in a real run. */
    @Override
    public void commit() throws ReportException {
        for (Object key : isRehearsal ? List.of() : List.copyOf(unended.keySet())) {
            Open open = unended.remove(key);
            if (open != null) {
                end(open, open.timeout(), cancellation);
            }
        }
    }

    @Override
    public Cancellation cancellation() {
        return cancellation;
    }

    @Override
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void close() {
        for (Open open : unended.values()) {
            if (open.transaction() instanceof RolledBackTransaction) {
                rollBack(open);
            } else {
                open.connection().abandon();
            }
        }
        unended.clear();
    }

    /** In a rehearsal, data sources with one login share a transaction, or one would wait for the other's locks. */
    private Object key(String dataSource) throws ReportException {
        if (!isRehearsal) {
            return dataSource;
        }
        JdbcSettings settings = pools.source(dataSource).settings();
        return List.of(settings.url(), String.valueOf(settings.user()));
    }

    private Open begin(Query query) throws ReportException {
        var connection = new HeldConnection(pools.get(query.dataSource()), threads);
        return new Open(
                connection,
                connection.source().settings().reportsWrite() && !isRehearsal
                        ? new CommittedTransaction(connection)
                        : new RolledBackTransaction(connection, isRehearsal),
                query.timeout());
    }

    private void rollBack(Open open) {
        try {
            end(open, LONGEST_ROLLBACK, new Cancellation());
        } catch (ReportException e) {
            LOG.debug(
                    "A rehearsal's connection was closed, which leaves the rollback to its server: {}", e.getMessage());
        }
    }

    private void end(Open open, @Nullable Duration timeout, Cancellation stop) throws ReportException {
        try (var watchdog = new Watchdog(open.connection(), threads, Watchdog.Subject.QUERY, timeout, stop)) {
            watchdog.call(() -> {
                open.transaction().end();
                open.connection().release(false);
                return true;
            });
        }
    }
}
