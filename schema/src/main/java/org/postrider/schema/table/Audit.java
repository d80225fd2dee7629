package org.postrider.schema.table;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.value.AuditEntry;

/** The table {@code audit}: who changed what. */
public final class Audit {
    private final Handle db;
    private final Instant now;

    Audit(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    public void add(String who, String action, String detail) {
        db.createUpdate("INSERT INTO audit (done_at, done_by, action, detail) VALUES (:now, :who, :action, :detail)")
                .bind("now", now)
                .bind("who", Texts.name(who))
                .bind("action", action)
                .bind("detail", Texts.prose(detail))
                .execute();
    }

    /** Returns the entries below an id, newest first. */
    public List<AuditEntry> since(Instant since, long before, int most) {
        return db.createQuery(
                        "SELECT * FROM audit WHERE done_at >= :since AND id < :before ORDER BY id DESC LIMIT :most")
                .bind("before", before)
                .bind("since", since)
                .bind("most", most)
                .map((row, context) -> new AuditEntry(
                        row.getLong("id"),
                        Utc.get(row, "done_at"),
                        row.getString("done_by"),
                        row.getString("action"),
                        row.getString("detail")))
                .list();
    }

    public int prune(Instant before, int most) {
        return db.createUpdate(Dialect.of(db).deleteAtMost("audit", "done_at < :before"))
                .bind("before", before)
                .bind("most", most)
                .execute();
    }
}
