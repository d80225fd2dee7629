package org.postrider.schema.table;

import java.time.Instant;
import org.jdbi.v3.core.Handle;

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

    /** The latest run's id. Whoever holds this lock is the only one to start runs, which keeps them in order. */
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
