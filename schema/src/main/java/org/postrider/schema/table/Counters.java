package org.postrider.schema.table;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.dialect.Dialect;

/** The table {@code counter}. */
public final class Counters {
    private final Handle db;

    Counters(Handle db) {
        this.db = db;
    }

    public long revision() {
        return db.createQuery("SELECT latest FROM counter WHERE name = 'revision'")
                .mapTo(Long.class)
                .one();
    }

    /** Keeps every other apply out until this transaction ends. */
    public long lockRevision() {
        return lock("revision");
    }

    public void setRevision(long revision) {
        set("revision", revision);
    }

    /**
     * Locks the counter of runs, and returns the latest run's id. Only the holder of this lock starts runs, which keeps
     * them in order.
     */
    public long lockRuns() {
        return lock("run");
    }

    public void setLatestRun(long id) {
        set("run", id);
    }

    /** Takes the turn at sending alerts until some time, unless another node has it. */
    public boolean takeAlerting(Instant now, Instant until) {
        boolean free = lock("alerts") <= now.toEpochMilli();
        if (free) {
            holdAlerting(until);
        }
        return free;
    }

    public void holdAlerting(Instant until) {
        set("alerts", until.toEpochMilli());
    }

    /**
     * Returns the next moment at which a channel's rate limit allows an attempt. It is taken if it comes by a given
     * time, and else left for whoever asks then.
     */
    public Instant takeSlot(String channel, Duration spacing, Instant now, Instant byThen) {
        String name = "slot " + channel;
        db.createUpdate("INSERT INTO counter (name, latest) VALUES (:name, 0) "
                        + Dialect.of(db).onConflictKeep("name"))
                .bind("name", name)
                .execute();
        // The latest slot is stored rather than the next, so that a changed limit holds at once.
        Instant slot = Collections.max(
                List.of(now, Instant.EPOCH.plus(lock(name), ChronoUnit.MICROS).plus(spacing)));
        if (!slot.isAfter(byThen)) {
            set(name, slot.getEpochSecond() * 1_000_000 + slot.getNano() / 1_000);
        }
        return slot;
    }

    private long lock(String name) {
        return db.createQuery("SELECT latest FROM counter WHERE name = :name FOR UPDATE")
                .bind("name", name)
                .mapTo(Long.class)
                .one();
    }

    private void set(String name, long latest) {
        db.createUpdate("UPDATE counter SET latest = :latest WHERE name = :name")
                .bind("name", name)
                .bind("latest", latest)
                .execute();
    }
}
