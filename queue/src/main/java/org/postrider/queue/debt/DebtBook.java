package org.postrider.queue.debt;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Utc;

/** The tables {@code debt_book} and {@code booked_record}, which say how far the debts are up to date. */
final class DebtBook {
    private final Handle db;

    /**
     * The book's one row.
     *
     * @param bookings how often debts have been added
     * @param comparedUntil null until there has been a debt
     * @param openedAt when the database was upgraded to keep debts
     * @param openedAfter its newest record at that time
     */
    record State(long bookings, @Nullable Instant comparedUntil, Instant openedAt, long openedAfter) {}

    DebtBook(Handle db) {
        this.db = db;
    }

    State read() {
        return read("SELECT * FROM debt_book WHERE id = 1");
    }

    /** Keeps everybody else from changing debts until this transaction ends. */
    State lock() {
        return read("SELECT * FROM debt_book WHERE id = 1 FOR UPDATE");
    }

    /** Notes that debts were added, with which all that was delivered since some time must be compared. */
    void noteBooking(Instant compareFrom) {
        db.createUpdate("UPDATE debt_book SET bookings = bookings + 1, compared_until = :from WHERE id = 1")
                .bind("from", compareFrom)
                .execute();
    }

    /** Does nothing if debts were added after the comparison began, since it may have passed their payments. */
    void noteComparison(State begun, Instant until) {
        db.createUpdate("UPDATE debt_book SET compared_until = :until WHERE id = 1 AND bookings = :bookings")
                .bind("until", until)
                .bind("bookings", begun.bookings())
                .execute();
    }

    /**
     * Returns the records in trouble that have not been booked. It reads only two indexes, and keeps no "last id seen".
     */
    List<Long> unbooked(int most) {
        return db.createQuery("""
                        SELECT h.id FROM history h %s
                         WHERE h.status IN ('failed', 'partial', 'denied', 'rejected', 'missed')
                           AND NOT EXISTS (SELECT 1 FROM booked_record booked WHERE booked.id = h.id)
                         LIMIT :most
                        """.formatted(Dialect.of(db).usingIndex("history_by_status")))
                .bind("most", most)
                .mapTo(Long.class)
                .list();
    }

    List<Long> bookedAmong(List<Long> ids) {
        return new Bulk(db)
                .select("SELECT id FROM booked_record WHERE id IN " + Bulk.ids(ids), List.of(), row -> row.getLong(1));
    }

    void book(Collection<Long> ids) {
        new Bulk(db).insert("booked_record", ids, List.of(Bulk.column("id", id -> id)), "");
    }

    void unbook(Collection<Long> ids) {
        new Bulk(db).delete("booked_record", ids);
    }

    private State read(String sql) {
        return db.createQuery(sql)
                .map((row, context) -> new State(
                        row.getLong("bookings"),
                        Utc.find(row, "compared_until"),
                        Utc.get(row, "opened_at"),
                        row.getLong("opened_after")))
                .one();
    }
}
