package org.postrider.admin;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.postrider.queue.table.Results;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Run;
import org.postrider.schema.table.Tables;

/**
 * The runs that one replay's records go on in. Those of one run stay together, and so share one query, however many
 * transactions the replay takes.
 */
final class ReplayRuns {
    private final boolean fresh;
    private final Map<Long, Run> committed = new HashMap<>();
    private final Map<Long, Run> pending = new HashMap<>();

    ReplayRuns(boolean fresh) {
        this.fresh = fresh;
    }

    /** Forgets what a transaction that was rolled back has chosen. */
    void begin() {
        pending.clear();
    }

    void commit() {
        committed.putAll(pending);
    }

    /** A record that never had all its files takes today's definitions, since those have the mended query. */
    Run of(HistoryRecord record, Tables tables) {
        Run run = requireNonNull(record.run());
        Run known = committed.get(run.id());
        Run again = known != null ? known : pending.computeIfAbsent(run.id(), id -> choose(run, tables));
        return record.rowCount() == null && !fresh
                ? new Run(again.id(), tables.counters().revision())
                : again;
    }

    /** A run whose files are no longer kept takes today's definitions too. A fresh query is a new run. */
    private Run choose(Run run, Tables tables) {
        if (!fresh) {
            return Results.in(tables).prepareReplay(run.id())
                    ? run
                    : new Run(run.id(), tables.counters().revision());
        }
        long id = tables.counters().lockRuns() + 1;
        tables.counters().setLatestRun(id);
        return new Run(id, tables.counters().revision());
    }
}
