package org.postrider.queue.debt;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Batches;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Utc;

/** The table {@code debt_part}. */
final class DebtParts {
    private static final int AT_ONCE = 1_000;

    /** A part that nothing can settle has this digest, which no delivery has. */
    private static final String NONE = "";

    private final Handle db;
    private final Bulk bulk;

    /** One digest of a part, with what its debt asks of a payment. */
    record Owed(
            long id,
            int number,
            String digest,
            Instant due,
            long runId,
            @Nullable Long eventId,
            Instant since) {}

    DebtParts(Handle db) {
        this.db = db;
        bulk = new Bulk(db);
    }

    void add(List<Debt> debts) {
        record Row(long id, int number, String digest, Instant due) {}
        List<Row> rows = new ArrayList<>();
        for (Debt debt : debts) {
            for (int number = 0; number < debt.parts().size(); number++) {
                Debt.Part part = debt.parts().get(number);
                for (String digest : part.digests().isEmpty() ? Set.of(NONE) : part.digests()) {
                    rows.add(new Row(debt.record().id(), number, digest, part.due()));
                }
            }
        }
        bulk.insert(
                "debt_part",
                rows,
                List.of(
                        Bulk.column("id", Row::id),
                        Bulk.column("number", Row::number),
                        Bulk.column("digest", Row::digest),
                        Bulk.column("due", Row::due)),
                "");
    }

    /** Returns the parts that have any of some digests, among the debts before a record. */
    List<Owed> matching(Collection<String> digests, long beforeId) {
        return Bulk.slices(digests, AT_ONCE).stream()
                .flatMap(some -> bulk
                        .select(
                                """
                                SELECT %s p.id, p.number, p.digest, p.due, d.run_id, d.event_id, d.since
                                  FROM debt_part p %s JOIN debt d ON d.id = p.id
                                 WHERE p.digest IN %s AND p.id < %s
                                """.formatted(
                                                Dialect.of(db).joiningInOrder(),
                                                Dialect.of(db).usingIndex("debt_part_by_digest"),
                                                Bulk.places(some.size()),
                                                beforeId),
                                some,
                                row -> new Owed(
                                        row.getLong("id"),
                                        row.getInt("number"),
                                        row.getString("digest"),
                                        Utc.get(row, "due"),
                                        row.getLong("run_id"),
                                        row.getObject("event_id", Long.class),
                                        Utc.get(row, "since")))
                        .stream())
                .toList();
    }

    /** Removes some parts, and returns the debts that have none left. */
    List<Long> settle(List<Owed> parts) {
        Batches.run(
                db,
                "DELETE FROM debt_part WHERE id = :id AND number = :number",
                parts,
                (batch, part) -> batch.bind("id", part.id()).bind("number", part.number()));
        List<Long> ids = parts.stream().map(Owed::id).distinct().toList();
        Set<Long> stillOwing = Set.copyOf(bulk.select(
                "SELECT DISTINCT id FROM debt_part WHERE id IN " + Bulk.ids(ids), List.of(), row -> row.getLong(1)));
        return ids.stream().filter(id -> !stillOwing.contains(id)).toList();
    }

    List<Instant> dueTimes(long id) {
        return bulk.select(
                "SELECT DISTINCT due FROM debt_part WHERE id = ? ORDER BY due",
                List.of(id),
                row -> Utc.get(row, "due"));
    }

    void delete(List<Long> ids) {
        bulk.delete("debt_part", ids);
    }
}
