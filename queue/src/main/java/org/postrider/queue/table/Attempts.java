package org.postrider.queue.table;

import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.postrider.queue.value.RecordedAttempt;
import org.postrider.queue.value.Status;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Tables;

/** The table {@code attempt}. */
public final class Attempts {
    private final Handle db;

    Attempts(Handle db) {
        this.db = db;
    }

    public static Attempts in(Tables tables) {
        return new Attempts(tables.handle());
    }

    void add(Map<Long, RecordedAttempt> byRecord) {
        new Bulk(db)
                .insert(
                        "attempt",
                        byRecord.entrySet(),
                        List.of(
                                Bulk.column("record_id", Map.Entry::getKey),
                                Bulk.column("number", it -> it.getValue().number()),
                                Bulk.column(
                                        "node", it -> Texts.name(it.getValue().node())),
                                Bulk.column("started_at", it -> it.getValue().startedAt()),
                                Bulk.column("finished_at", it -> it.getValue().finishedAt()),
                                Bulk.column(
                                        "status", it -> it.getValue().status().label()),
                                Bulk.column(
                                        "message",
                                        it -> Texts.prose(it.getValue().message()))),
                        "");
    }

    public List<RecordedAttempt> of(long historyId) {
        return db.createQuery("SELECT * FROM attempt WHERE record_id = :id ORDER BY number")
                .bind("id", historyId)
                .map((row, context) -> new RecordedAttempt(
                        row.getInt("number"),
                        row.getString("node"),
                        Utc.get(row, "started_at"),
                        Utc.get(row, "finished_at"),
                        Status.parse(row.getString("status")),
                        row.getString("message")))
                .list();
    }
}
