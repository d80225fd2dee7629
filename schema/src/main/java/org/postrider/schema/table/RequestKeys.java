package org.postrider.schema.table;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.value.KeyedRequest;

/** The table {@code request_key}. */
public final class RequestKeys {
    private final Handle db;
    private final Instant now;

    RequestKeys(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    /** Returns empty if the key is new. Until this transaction ends, any other request with the key waits. */
    public Optional<KeyedRequest> claim(String key, String request) {
        db.createUpdate("INSERT INTO request_key (digest, request, used_at) VALUES (:digest, :request, :now) "
                        + Dialect.of(db).onConflictUpdate("digest", "used_at"))
                .bind("digest", Texts.digest(key))
                .bind("request", Texts.digest(request))
                .bind("now", now)
                .execute();
        return db.createQuery("SELECT * FROM request_key WHERE digest = :digest AND event_id IS NOT NULL")
                .bind("digest", Texts.digest(key))
                .map((row, context) -> new KeyedRequest(
                        row.getLong("event_id"), row.getString("request").equals(Texts.digest(request))))
                .findOne();
    }

    public void settle(String key, long eventId) {
        db.createUpdate("UPDATE request_key SET event_id = :event WHERE digest = :digest")
                .bind("digest", Texts.digest(key))
                .bind("event", eventId)
                .execute();
    }

    public int prune(Instant before, int most) {
        return db.createUpdate(Dialect.of(db).deleteAtMost("request_key", "used_at < :before"))
                .bind("before", before)
                .bind("most", most)
                .execute();
    }
}
