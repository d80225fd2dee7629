package org.postrider.queue.debt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.queue.value.Cause;
import org.postrider.queue.value.DebtGroup;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Tables;

/** The table {@code debt}. It is as current as the {@link Bookkeeper} has last made it. */
public final class Debts {
    private final Handle db;
    private final Bulk bulk;

    /** The kind and the name that debts are about, as the table has them. */
    record Name(String kind, String name) {
        Optional<Key> key() {
            return Stream.of(Kind.values())
                    .filter(it -> it.label().equals(kind))
                    .findFirst()
                    .map(it -> new Key(it, name));
        }
    }

    private record Sum(long latestId, long count, long outOf, Instant endedAt) {}

    private Debts(Handle db) {
        this.db = db;
        bulk = new Bulk(db);
    }

    public static Debts in(Tables tables) {
        return new Debts(tables.handle());
    }

    /** Keeps the bookkeeper out until this transaction ends. Take it before changing a record in trouble. */
    public void lock() {
        new DebtBook(db).lock();
    }

    /** Takes a record out of what is owed. Returns false if it was not owed. */
    public boolean dismiss(long id) {
        new DebtParts(db).delete(List.of(id));
        return db.createUpdate("DELETE FROM debt WHERE id = :id").bind("id", id).execute() == 1;
    }

    /** Notes that a record is tried again. Its debt stays meanwhile, and is booked anew if it ends in trouble again. */
    public void noteReplay(long id) {
        new DebtBook(db).unbook(List.of(id));
    }

    /** Returns the due times for which a record still owes something, in order. */
    public List<Instant> dueTimes(long id) {
        return new DebtParts(db).dueTimes(id);
    }

    public long count() {
        return db.createQuery("SELECT COUNT(*) FROM debt").mapTo(Long.class).one();
    }

    /** Returns the debts of each subject and cause. Beyond a limit, the groups with the newest records are kept. */
    public List<DebtGroup> groups(int most) {
        List<Sum> sums = bulk.select(
                """
                SELECT MAX(latest_id) AS latest_id, SUM(debts) AS debts, SUM(GREATEST(debts, run_size)) AS out_of, MAX(ended_at) AS ended_at
                  FROM (SELECT cause, subject, MAX(id) AS latest_id, COUNT(*) AS debts, MAX(run_size) AS run_size, MAX(ended_at) AS ended_at
                          FROM debt WHERE EXISTS (SELECT 1 FROM history h WHERE h.id = debt.id)
                         GROUP BY cause, subject, event_id) runs
                 GROUP BY cause, subject ORDER BY 1 DESC LIMIT ?
                """,
                List.of(most),
                row -> new Sum(
                        row.getLong("latest_id"),
                        row.getLong("debts"),
                        row.getLong("out_of"),
                        Utc.get(row, "ended_at")));
        return Bulk.slices(sums, Bookkeeper.RECORDS_AT_ONCE).stream()
                .flatMap(some -> withLatest(some).stream())
                .sorted(Comparator.comparing(DebtGroup::subject).thenComparing(DebtGroup::endedAt))
                .toList();
    }

    private List<DebtGroup> withLatest(List<Sum> sums) {
        Map<Long, Sum> byId = sums.stream().collect(toMap(Sum::latestId, sum -> sum));
        String sql = """
                SELECT h.*, d.subject AS debt_subject, d.status AS debt_status, d.reason AS debt_reason
                  FROM debt d JOIN history h ON h.id = d.id WHERE d.id IN %s
                """.formatted(Bulk.ids(byId.keySet()));
        return bulk.select(sql, List.of(), row -> {
            Sum sum = requireNonNull(byId.get(row.getLong("id")));
            return new DebtGroup(
                    row.getString("debt_subject"),
                    sum.count(),
                    sum.outOf(),
                    sum.endedAt(),
                    HistoryRecord.from(row),
                    Status.parse(row.getString("debt_status")),
                    row.getString("debt_reason"));
        });
    }

    boolean isAny() {
        return !bulk.select("SELECT id FROM debt LIMIT 1", List.of(), row -> true)
                .isEmpty();
    }

    List<Long> withoutRecord() {
        return bulk.select(
                "SELECT id FROM debt WHERE NOT EXISTS (SELECT 1 FROM history h WHERE h.id = debt.id)",
                List.of(),
                row -> row.getLong(1));
    }

    List<Long> among(List<Long> ids) {
        return bulk.select("SELECT id FROM debt WHERE id IN " + Bulk.ids(ids), List.of(), row -> row.getLong(1));
    }

    void add(List<Debt> debts) {
        bulk.insert(
                "debt",
                debts,
                List.of(
                        Bulk.column("id", it -> it.record().id()),
                        Bulk.column(
                                "kind",
                                it -> it.about().map(key -> key.kind().label()).orElse("")),
                        Bulk.column("name", Debt::name),
                        Bulk.column("subject", it -> Texts.name(it.subject())),
                        Bulk.column(
                                "cause",
                                it -> Cause.of(
                                                it.record().status(),
                                                it.record().channel(),
                                                it.record().message())
                                        .id()),
                        Bulk.column("status", it -> it.record().status().label()),
                        Bulk.column("reason", it -> it.record().message()),
                        Bulk.column("event_id", it -> it.record().origin().eventId()),
                        Bulk.column("run_id", Debt::runId),
                        Bulk.column("run_size", Debt::runSize),
                        Bulk.column("since", Debt::since),
                        Bulk.column("ended_at", Debt::endedAt)),
                "");
        new DebtParts(db).add(debts);
    }

    void delete(List<Long> ids) {
        bulk.delete("debt", ids);
        new DebtParts(db).delete(ids);
    }

    /**
     * Returns the records that may settle a debt, in the order of their ends, going on from one that was seen last.
     * They have delivered something under a debt's name, in a later run or as its own replay.
     */
    List<HistoryRecord> possiblePayments(Instant finishedAt, long afterId, int most) {
        return db.createQuery("""
                        SELECT %s h.* FROM history h %s
                          JOIN (SELECT name, MIN(run_id) AS first_run FROM debt GROUP BY name) owed ON owed.name = h.event_data
                         WHERE (h.finished_at > :at OR h.finished_at = :at AND h.id > :id) AND NOT h.is_sample
                           AND (h.run_id > owed.first_run OR h.run_id IS NULL OR h.replayed_at IS NOT NULL)
                           AND (h.status IN ('delivered', 'done')
                                OR EXISTS (SELECT 1 FROM recipient r WHERE r.history_id = h.id AND r.status = 'delivered'))
                         ORDER BY h.finished_at, h.id LIMIT :most
                        """.formatted(
                                Dialect.of(db).joiningInOrder(), Dialect.of(db).usingIndex("history_by_age")))
                .bind("at", finishedAt)
                .bind("id", afterId)
                .bind("most", most)
                .map(HistoryRecord::read)
                .list();
    }

    List<Name> namesOwedBefore(Instant time) {
        return bulk.select(
                "SELECT name, kind FROM debt WHERE ended_at < ? GROUP BY name, kind",
                List.of(time),
                row -> new Name(row.getString("kind"), row.getString("name")));
    }

    List<Long> owedBefore(Instant time, Name name) {
        return bulk.select(
                "SELECT id FROM debt WHERE name = ? AND kind = ? AND ended_at < ?",
                List.of(name.name(), name.kind(), time),
                row -> row.getLong(1));
    }
}
