package org.postrider.queue.table;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.EventType;
import org.postrider.queue.value.Avoided;
import org.postrider.queue.value.Backlog;
import org.postrider.queue.value.NewRecord;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Tables;

/**
 * The table {@code task}, as far as tasks wait; {@link Leases} has those that run. A task is {@code ready} for a worker,
 * {@code running}, {@code blocked} behind an earlier run of its lane, {@code waiting} for a time or a result, or {@code
 * held} by a pause.
 */
public final class Tasks {
    private final Handle db;
    private final Instant now;
    private final Bulk bulk;

    Tasks(Handle db, Instant now) {
        this.db = db;
        this.now = now;
        bulk = new Bulk(db);
    }

    public static Tasks in(Tables tables) {
        return new Tasks(tables.handle(), tables.now());
    }

    /** A run that has its lane to itself is ready. The others are blocked, until {@link #giveTurns} sees to them. */
    void add(Map<Long, NewRecord.Queued> byId) {
        Map<String, Long> turns =
                turns(byId.values().stream().map(work -> work.queueing().lane()).collect(toSet()));
        record Row(long id, NewRecord.Queued work, NewRecord.Queueing queueing, boolean hasTurn) {}
        List<Row> rows = new ArrayList<>();
        byId.forEach((id, work) -> rows.add(new Row(
                id,
                work,
                work.queueing(),
                turns.merge(work.queueing().lane(), work.run().id(), Math::min)
                        == work.run().id())));
        bulk.insert(
                "task",
                rows,
                List.of(
                        Bulk.column("id", Row::id),
                        Bulk.column("state", row -> row.hasTurn() ? "ready" : "blocked"),
                        Bulk.column("wave", row -> row.queueing().wave()),
                        Bulk.column("run_id", row -> row.work().run().id()),
                        Bulk.column("lane", row -> row.queueing().lane()),
                        Bulk.column("report", row -> row.work().subject().report()),
                        Bulk.column(
                                "data_source", row -> Texts.name(row.queueing().dataSource())),
                        Bulk.column("channel", row -> row.work().channel()),
                        Bulk.column("is_unshared", row -> row.queueing().unshared()),
                        Bulk.column("available_at", row -> now)),
                "");
    }

    /** For a record that was just reopened. It has all its retries again, and its fence goes on counting. */
    public void addAgain(long id, @Nullable String dataSource) {
        db.createUpdate("""
                        INSERT INTO task (id, state, run_id, report, data_source, channel, available_at, fence)
                        SELECT id, 'ready', run_id, report, :source, channel, :now, fence FROM history WHERE id = :id
                        """)
                .bind("id", id)
                .bind("source", Texts.name(dataSource))
                .bind("now", now)
                .execute();
    }

    /**
     * Unblocks the earliest run in each of some lanes. Call it after the commit that may have changed whose turn it is:
     * of two transactions that cross, neither sees the other, but the later call sees both.
     */
    public int giveTurns(Collection<String> lanes) {
        if (lanes.isEmpty() || !isAny("blocked")) {
            return 0;
        }
        List<Long> ids = bulk.select(
                "SELECT id FROM task /*! FORCE INDEX (task_by_run) */ WHERE run_id IN "
                        + Bulk.ids(turns(lanes).values()) + " AND state = 'blocked'",
                List.of(),
                row -> row.getLong(1));
        return bulk.update("task", "state = 'ready', available_at = ?", ids, "state = 'blocked'", now);
    }

    /** Whether a run before this one is still to refresh a report's snapshot, even if it is retrying or held. */
    public boolean isRefreshingBefore(String report, long runId) {
        return db.createQuery("""
                        SELECT t.id FROM task t JOIN history h ON h.id = t.id
                         WHERE t.run_id < :run AND t.report = :report AND t.channel IS NULL AND h.event_type = :type LIMIT 1
                        """)
                .bind("run", runId)
                .bind("report", report)
                .bind("type", EventType.SNAPSHOT.label())
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    public List<String> blockedLanes() {
        return db.createQuery("SELECT DISTINCT lane FROM task WHERE state = 'blocked'")
                .mapTo(String.class)
                .list();
    }

    private Map<String, Long> turns(Collection<String> lanes) {
        if (lanes.isEmpty()) {
            return new HashMap<>();
        }
        // Without a condition, MySQL reads one index entry for each lane, and not all that is left of a long run.
        String unheld = isAny("held") ? " AND state != 'held'" : "";
        return bulk
                .select(
                        "SELECT lane, MIN(run_id) FROM task /*! FORCE INDEX (task_by_lane) */ WHERE lane IN "
                                + Bulk.places(lanes.size()) + unheld + " GROUP BY lane",
                        lanes,
                        row -> Map.entry(row.getString(1), row.getLong(2)))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Math::min, HashMap::new));
    }

    private boolean isAny(String state) {
        return !bulk.select("SELECT id FROM task WHERE state = ? LIMIT 1", List.of(state), row -> true)
                .isEmpty();
    }

    /** Readies the waiting tasks whose time has come, and says when the next one's will. */
    public Optional<Instant> wakeDue() {
        ready(db.createQuery("SELECT id FROM task WHERE state = 'waiting' AND available_at <= :now")
                .bind("now", now)
                .mapTo(Long.class)
                .list());
        return db.createQuery("SELECT available_at FROM task WHERE state = 'waiting' ORDER BY available_at LIMIT 1")
                .map((row, context) -> Utc.get(row, "available_at"))
                .findFirst();
    }

    /** Readies the tasks that wait for a result. */
    public void wake(String resultKey) {
        ready(db.createQuery("SELECT id FROM task WHERE state = 'waiting' AND waiting_for = :key")
                .bind("key", resultKey)
                .mapTo(Long.class)
                .list());
    }

    private void ready(List<Long> ids) {
        bulk.update("task", "state = 'ready', waiting_for = NULL, available_at = ?", ids, "state = 'waiting'", now);
    }

    /** Sets aside the tasks of paused channels and data sources, and brings back those whose pause has ended, which it counts. */
    public int holdOnly(Avoided paused) {
        if (!paused.isNothing()) {
            List<Long> ids = paused.bindTo(db.createQuery(
                            "SELECT id FROM task WHERE state IN ('ready', 'blocked', 'waiting') AND NOT ("
                                    + Avoided.IS_CLEAR + ")"))
                    .mapTo(Long.class)
                    .list();
            bulk.update("task", "state = 'held'", ids, "state != 'running'");
        }
        List<Long> free = paused.bindTo(
                        db.createQuery("SELECT id FROM task WHERE state = 'held' AND " + Avoided.IS_CLEAR))
                .mapTo(Long.class)
                .list();
        return bulk.update(
                "task", "state = CASE WHEN lane IS NULL THEN 'waiting' ELSE 'blocked' END", free, "state = 'held'");
    }

    /** Whether any is ready for a worker, which costs the same however many there are. */
    public boolean isAnyReady() {
        return isAny("ready");
    }

    /** In one statement, so that work cannot slip from the events to the tasks unseen. */
    public Backlog backlog() {
        return db.createQuery("""
                        SELECT * FROM
                          (SELECT COUNT(*) AS events, MIN(COALESCE(GREATEST(not_before, created_at), created_at)) AS oldest_event
                             FROM event_queue WHERE not_before IS NULL OR not_before <= :now) due,
                          (SELECT COUNT(*) AS later FROM event_queue WHERE not_before > :now) later,
                          (SELECT COUNT(CASE WHEN state IN ('ready', 'blocked') THEN 1 END) AS ready,
                                  COUNT(CASE WHEN state = 'running' THEN 1 END) AS running,
                                  COUNT(CASE WHEN state = 'waiting' THEN 1 END) AS waiting,
                                  COUNT(CASE WHEN state = 'held' THEN 1 END) AS held,
                                  MIN(CASE WHEN state = 'ready' THEN available_at END) AS oldest_task
                             FROM task) tasks
                        """)
                .bind("now", now)
                .map((row, context) -> new Backlog(
                        row.getLong("events"),
                        row.getLong("later"),
                        row.getLong("ready"),
                        row.getLong("running"),
                        row.getLong("waiting"),
                        row.getLong("held"),
                        Stream.of(Utc.find(row, "oldest_event"), Utc.find(row, "oldest_task"))
                                .filter(Objects::nonNull)
                                .min(Comparator.naturalOrder())
                                .orElse(null)))
                .one();
    }
}
