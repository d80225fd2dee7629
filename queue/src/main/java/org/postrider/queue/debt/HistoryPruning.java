package org.postrider.queue.debt;

import java.time.Instant;
import java.util.List;
import org.postrider.queue.table.History;
import org.postrider.schema.Store;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Tables;

/** One walk through the records that ended before some time, which deletes all that are not owed. */
public final class HistoryPruning {
    private static final int RECORDS_AT_ONCE = 500;

    private final Store store;
    private final Instant before;
    private Position reached = new Position(Instant.EPOCH, 0);

    /** Records that are kept stay at the start of the index, so each batch goes on from the one before. */
    private record Position(Instant finishedAt, long id) {}

    private HistoryPruning(Store store, Instant before) {
        this.store = store;
        this.before = before;
    }

    /** Updates the debts first, while the records that settle them are still there. */
    public static HistoryPruning begin(Store store, Instant before) {
        new Bookkeeper(store).update();
        return new HistoryPruning(store, before);
    }

    /** Deletes some records. Returns false if no more are left. */
    public boolean step() {
        List<Position> deleted = store.transaction(this::deleteSome);
        if (!deleted.isEmpty()) {
            reached = deleted.get(deleted.size() - 1);
        }
        return deleted.size() == RECORDS_AT_ONCE;
    }

    private List<Position> deleteSome(Tables tables) {
        List<Position> found = tables.handle()
                .createQuery("""
                        SELECT h.id, h.finished_at FROM history h %s
                         WHERE h.finished_at < :before AND (h.finished_at > :at OR h.finished_at = :at AND h.id > :id)
                           AND (SELECT debt.id FROM debt WHERE debt.id = h.id) IS NULL
                           AND (h.status NOT IN ('failed', 'partial', 'denied', 'rejected', 'missed')
                                OR EXISTS (SELECT 1 FROM booked_record booked WHERE booked.id = h.id))
                         ORDER BY h.finished_at, h.id LIMIT :most FOR UPDATE SKIP LOCKED
                        """.formatted(tables.dialect().usingIndex("history_by_age")))
                .bind("before", before)
                .bind("at", reached.finishedAt())
                .bind("id", reached.id())
                .bind("most", RECORDS_AT_ONCE)
                .map((row, context) -> new Position(Utc.get(row, "finished_at"), row.getLong("id")))
                .list();
        List<Long> ids = found.stream().map(Position::id).toList();
        History.in(tables).delete(ids);
        new DebtBook(tables.handle()).unbook(ids);
        return found;
    }
}
