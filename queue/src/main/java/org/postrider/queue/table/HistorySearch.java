package org.postrider.queue.table;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.schedule.Schedule;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.table.Tables;

/** Reads the table {@code history}. */
public final class HistorySearch {
    private final Handle db;

    HistorySearch(Handle db) {
        this.db = db;
    }

    public static HistorySearch in(Tables tables) {
        return new HistorySearch(tables.handle());
    }

    public Optional<HistoryRecord> find(long id) {
        return Optional.ofNullable(byId(List.of(id)).get(id));
    }

    public Map<Long, HistoryRecord> byId(List<Long> ids) {
        return new Bulk(db)
                .select("SELECT * FROM history WHERE id IN " + Bulk.ids(ids), List.of(), HistoryRecord::from).stream()
                        .collect(toMap(HistoryRecord::id, record -> record));
    }

    /** The ids above one and below another. */
    public record Between(long above, long below) {}

    /**
     * Where a filter's records can be. Given a range of due times and an order by id, MySQL walks the whole table back from
     * its end; this asks the index of the due times first. Only a missed record can reach into a range from before it.
     */
    public Between bounds(HistoryFilter filter) {
        if (filter.until() == null) {
            return new Between(0, Long.MAX_VALUE);
        }
        return db.createQuery("""
                    SELECT MIN(lowest) - 1 AS above_id, MAX(highest) + 1 AS below_id
                      FROM (SELECT MIN(id) AS lowest, MAX(id) AS highest FROM history /*! FORCE INDEX (history_by_due) */
                             WHERE due BETWEEN :since AND :until
                             UNION ALL
                            SELECT MIN(id), MAX(id) FROM history /*! FORCE INDEX (history_by_status) */
                             WHERE status = 'missed' AND last_due >= :since AND due < :since) parts
                    """)
                .bind("since", requireNonNullElse(filter.since(), Schedule.EARLIEST.toInstant(ZoneOffset.UTC)))
                .bind("until", filter.until())
                .map((row, context) -> new Between(row.getLong("above_id"), row.getLong("below_id")))
                .one();
    }

    /** Newest first. A recipient's are ordered by the ids in that address's index, which spares MySQL sorting them all. */
    public List<HistoryRecord> page(HistoryFilter filter, Between ids, int most) {
        List<String> conditions = new ArrayList<>(List.of("id > :above AND id < :below"));
        try (var query = db.createQuery(
                filter.recipient() == null
                        ? "SELECT * FROM history WHERE <conditions> ORDER BY id DESC LIMIT :most"
                        : """
                  SELECT history.* FROM (SELECT history_id, number, folded FROM recipient WHERE folded = :recipient) addressed
                    JOIN history ON id = history_id
                   WHERE <conditions> AND NOT EXISTS (
                         SELECT 1 FROM recipient same
                          WHERE same.history_id = addressed.history_id AND same.folded = addressed.folded AND same.number < addressed.number)
                   ORDER BY history_id DESC LIMIT :most
                  """)) {
            if (!filter.ids().isEmpty()) {
                conditions.add(
                        "id IN (" + filter.ids().stream().map(String::valueOf).collect(joining(", ")) + ")");
            }
            if (!filter.statuses().isEmpty()) {
                conditions.add("status IN ("
                        + filter.statuses().stream()
                                .map(it -> "'" + it.label() + "'")
                                .collect(joining(", ")) + ")");
            }
            if (filter.subscription() != null) {
                conditions.add("subscription = :subscription");
                query.bind("subscription", filter.subscription());
            }
            if (filter.job() != null) {
                conditions.add("event_data = :job AND event_type = :type");
                query.bind("job", filter.job()).bind("type", EventType.JOB.label());
            }
            if (filter.owner() != null) {
                Set<String> names = filter.owner().subscriptions();
                conditions.add(
                        names.isEmpty()
                                ? "owner = :owner"
                                : "(owner = :owner OR owner IS NULL AND subscription IN ("
                                        + IntStream.range(0, names.size())
                                                .mapToObj(i -> ":own" + i)
                                                .collect(joining(", "))
                                        + "))");
                query.bind("owner", filter.owner().name());
                Iterator<String> each = names.iterator();
                IntStream.range(0, names.size()).forEach(i -> query.bind("own" + i, each.next()));
            }
            if (filter.recipient() != null) {
                query.bind("recipient", filter.recipient().toLowerCase(Locale.ROOT));
            }
            if (filter.since() != null) {
                conditions.add("last_due >= :since");
                query.bind("since", filter.since());
            }
            if (filter.until() != null) {
                conditions.add("due <= :until");
                query.bind("until", filter.until());
            }
            return query.define("conditions", String.join(" AND ", conditions))
                    .bind("above", ids.above())
                    .bind("below", ids.below())
                    .bind("most", most)
                    .map(HistoryRecord::read)
                    .list();
        }
    }

    /** How far an event has got, in words. */
    public String progressOf(long eventId) {
        return db.createQuery("""
                        SELECT COUNT(*) AS records, COUNT(finished_at) AS finished,
                               MAX(CASE WHEN finished_at IS NULL THEN LEFT(message, 300) END) AS message
                          FROM history WHERE event_id = :event
                        """)
                .bind("event", eventId)
                .map((row, context) -> row.getLong("records") == 0
                        ? "Waiting for a processor to take it up"
                        : ("Finished " + row.getLong("finished") + " of " + row.getLong("records") + "; "
                                        + requireNonNullElse(row.getString("message"), ""))
                                .replaceFirst("; $", ""))
                .one();
    }

    /** All that an event led to, oldest first. */
    public List<HistoryRecord> ofEvent(long eventId) {
        return db.createQuery("SELECT * FROM history WHERE event_id = :event ORDER BY id")
                .bind("event", eventId)
                .map(HistoryRecord::read)
                .list();
    }

    /** What a pause of a schedule or a subscription made the processor skip, in the order of the due times. */
    public List<HistoryRecord> passedOverBy(long pauseId) {
        return db.createQuery("SELECT * FROM history WHERE status = 'skipped' AND pause_id = :pause ORDER BY due, id")
                .bind("pause", pauseId)
                .map(HistoryRecord::read)
                .list();
    }

    /**
     * The newest records of trouble that nobody has replayed or dismissed, and that no finished run of the same work,
     * for the same due time or a later one, has put behind it. A run that was skipped proves no query and no channel.
     * Later runs are searched from the newest, which is nearly always the one; {@code EXISTS} would start at the oldest.
     * MySQL reads them in the index's order only if the ORDER BY names the index's first column too.
     */
    public List<HistoryRecord> troubleSinceLastSuccess(int most) {
        return db.createQuery("""
                        SELECT * FROM history h
                         WHERE h.status IN ('failed', 'partial', 'denied', 'rejected', 'missed')
                           AND h.pause_id IS NULL AND h.dismissed_at IS NULL AND NOT h.is_sample
                           AND (h.run_id IS NOT NULL AND h.event_type != :job OR h.replayed_at IS NULL)
                           AND (SELECT later.id FROM history later /*! FORCE INDEX (history_by_name) */
                                WHERE later.event_data = h.event_data AND later.id > h.id
                                  AND (later.subscription = h.subscription OR later.event_type = h.event_type)
                                  AND (later.channel = h.channel OR later.channel IS NULL OR h.channel IS NULL)
                                  AND (later.run_id != h.run_id OR later.run_id IS NULL OR h.run_id IS NULL)
                                  AND later.due >= h.last_due AND (h.replayed_at IS NULL OR later.created_at > h.replayed_at)
                                  AND (later.status IN ('delivered', 'done')
                                       OR later.status = 'skipped' AND h.status IN ('denied', 'rejected', 'missed'))
                                  AND later.pause_id IS NULL AND NOT later.is_sample
                                  AND NOT EXISTS (SELECT 1 FROM task WHERE task.run_id = later.run_id)
                        ORDER BY later.event_data DESC, later.id DESC LIMIT 1) IS NULL
                         ORDER BY h.id DESC LIMIT :most
                        """)
                .bind("job", EventType.JOB.label())
                .bind("most", most)
                .map(HistoryRecord::read)
                .list();
    }

    /**
     * How a subscription's runs stand that were due since some time: for each run, one record of each way in which its
     * records stand. Latest first; samples and repeated events are left out.
     */
    public List<HistoryRecord> standingOf(String subscription, Instant since, int most) {
        return db.createQuery("""
                        SELECT h.*
                          FROM (SELECT MIN(id) AS id FROM history
                                 WHERE subscription = :name AND last_due >= :since AND NOT is_sample AND status != 'duplicate'
                                 GROUP BY last_due, event_id, status, pause_id, dismissed_at
                                 ORDER BY last_due DESC LIMIT :most) each_way
                          JOIN history h ON h.id = each_way.id
                         ORDER BY h.id DESC
                        """)
                .bind("name", subscription)
                .bind("since", since)
                .bind("most", most)
                .map(HistoryRecord::read)
                .list();
    }

    /** Whether a run makes up for an earlier record, by a replay or by catching up. */
    public boolean isMadeUp(String subscription, Instant due) {
        return db.createQuery(
                        "SELECT id FROM history WHERE replayed_at > :epoch AND run_id IS NULL AND subscription = :name AND last_due = :due LIMIT 1")
                .bind("epoch", Instant.EPOCH)
                .bind("name", subscription)
                .bind("due", due)
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    /** The subscriptions whose part in an event was cancelled while the event was still in the queue. */
    public Set<String> withdrawnFrom(long eventId) {
        return db.createQuery(
                        "SELECT subscription FROM history WHERE event_id = :event AND status = 'cancelled' AND run_id IS NULL AND subscription IS NOT NULL")
                .bind("event", eventId)
                .mapTo(String.class)
                .set();
    }

    /** Whether a later run has delivered to the same place, or is doing so. */
    public boolean isOvertaken(long id) {
        return db.createQuery("""
                        SELECT later.id
                          FROM history mine
                          JOIN history later
                            ON later.due >= mine.due AND (later.due > mine.due OR later.run_id > mine.run_id)
                           AND later.channel = mine.channel AND later.target = mine.target
                         WHERE mine.id = :id AND later.status IN ('delivered', 'running')
                         LIMIT 1
                        """).bind("id", id).mapTo(Long.class).findFirst().isPresent();
    }

    /** The newest record of some work, if it has one. */
    public Optional<HistoryRecord> latestOf(Action action) {
        return db.createQuery(
                        "SELECT * FROM history /*! FORCE INDEX (history_by_name) */ WHERE event_data = :name AND event_type = :type ORDER BY id DESC LIMIT 1")
                .bind("name", action.name())
                .bind("type", action.type().label())
                .map(HistoryRecord::read)
                .findOne();
    }
}
