package org.postrider.reports.sql;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;
import org.postrider.reports.api.ReportException;

/** A pool for each data source. When a source's settings change, as with a new password, it gets a new pool. */
final class Pools {
    private final Map<String, Supplier<JdbcSettings>> settings;
    private final Drivers drivers;
    private final int size;
    private final Executor threads;
    private final Map<String, Pool> pools = new HashMap<>();

    Pools(Map<String, Supplier<JdbcSettings>> settings, Drivers drivers, int size, Executor threads) {
        this.settings = settings;
        this.drivers = drivers;
        this.size = size;
        this.threads = threads;
    }

    boolean has(String name) {
        return settings.containsKey(name);
    }

    Source source(String name) throws ReportException {
        Supplier<JdbcSettings> current = settings.get(name);
        if (current == null) {
            throw ReportException.permanent(
                    "data source " + Words.quote(name) + " is not in this machine's configuration"
                            + Suggestions.hint(name, settings.keySet()),
                    null);
        }
        return new Source(name, current.get(), drivers);
    }

    synchronized Pool get(String name) throws ReportException {
        Source source = source(name);
        Pool pool = pools.get(name);
        if (pool != null && pool.source().settings().equals(source.settings())) {
            return pool;
        }
        if (pool != null) {
            threads.execute(pool::retire);
        }
        var fresh = new Pool(source, size, threads);
        pools.put(name, fresh);
        return fresh;
    }

    synchronized void close() {
        pools.values().forEach(Pool::retire);
        pools.clear();
    }
}
