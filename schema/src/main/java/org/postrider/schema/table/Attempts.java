package org.postrider.schema.table;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** The table {@code attempt}. */
public final class Attempts {
    private final Handle db;

    Attempts(Handle db) {
        this.db = db;
    }

    public void add(long historyId, Attempt attempt) {
        db.createUpdate("""
                        INSERT INTO attempt (history_id, number, node, started_at, finished_at, status, message)
                        VALUES (:id, :number, :node, :started, :finished, :status, :message)
                        """)
                .bind("id", historyId)
                .bind("number", attempt.number())
                .bind("node", Texts.name(attempt.node()))
                .bind("started", attempt.startedAt())
                .bind("finished", attempt.finishedAt())
                .bind("status", attempt.status().label())
                .bind("message", Texts.prose(attempt.message()))
                .execute();
    }

    public List<Attempt> of(long historyId) {
        return db.createQuery("SELECT * FROM attempt WHERE history_id = :id ORDER BY number")
                .bind("id", historyId)
                .map((row, context) -> new Attempt(
                        row.getInt("number"),
                        row.getString("node"),
                        Utc.get(row, "started_at"),
                        Utc.get(row, "finished_at"),
                        Status.parse(row.getString("status")),
                        row.getString("message")))
                .list();
    }
}
