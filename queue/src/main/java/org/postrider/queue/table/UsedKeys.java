package org.postrider.queue.table;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.table.Tables;

/** The table {@code used_key}, for the holder of the {@linkplain Counters#lockRuns lock on runs}. */
public final class UsedKeys {
    private final Handle db;
    private final Instant now;

    UsedKeys(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    public static UsedKeys in(Tables tables) {
        return new UsedKeys(tables.handle(), tables.now());
    }

    /** Returns the event that used a key. */
    public Optional<Long> userOf(String key) {
        return db.createQuery("SELECT event_id FROM used_key WHERE digest = :digest")
                .bind("digest", Texts.digest(key))
                .mapTo(Long.class)
                .findOne();
    }

    public void add(String key, long eventId) {
        db.createUpdate("INSERT INTO used_key (digest, event_id, used_at) VALUES (:digest, :event, :now)")
                .bind("digest", Texts.digest(key))
                .bind("event", eventId)
                .bind("now", now)
                .execute();
    }

    public int prune(Instant before, int most) {
        return db.createUpdate(Dialect.of(db).deleteAtMost("used_key", "used_at < :before"))
                .bind("before", before)
                .bind("most", most)
                .execute();
    }
}
