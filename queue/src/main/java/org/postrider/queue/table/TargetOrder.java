package org.postrider.queue.table;

import java.time.Instant;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.table.Tables;

/**
 * Keeps runs that replace the same target in the order of their due times. A record is stored with the {@link #MARK}
 * before its last question here, so of two that would write at once, at least one sees the other and stands back.
 */
public final class TargetOrder {
    /** A running record has this key in its {@code user_data} while it may be replacing its target. */
    public static final String MARK = "postrider.replacing";

    /**
     * A record has this key in its {@code user_data} for good once an attempt may have replaced its target. Its status
     * cannot tell that: an answer can be lost, and a second file can fail after the first was written.
     */
    public static final String MAY_HAVE_WRITTEN = "postrider.mayHaveWritten";

    private final Handle db;

    /** Says what a record that is about to replace its target must do. */
    public enum Verdict {
        WRITE,
        /** A later run has written it. */
        SKIP,
        /** A later run may have written it, and is retrying or has ended without confirming that. */
        IN_DOUBT,
        /** A later run is under way. It may yet fail, so it is too early to skip, and it may succeed at any moment. */
        AWAIT_LATER,
        /** An earlier run may be writing, and would replace this one's file if it ended last. */
        AWAIT_EARLIER
    }

    private TargetOrder(Handle db) {
        this.db = db;
    }

    public static TargetOrder in(Tables tables) {
        return new TargetOrder(tables.handle());
    }

    /** Decides for a running record that later runs may have passed. */
    public Verdict byLaterRuns(long id) {
        Set<String> later = statusesOfLaterRuns(id);
        if (later.contains("delivered")) {
            return Verdict.SKIP;
        }
        if (later.contains("running") || later.contains("queued")) {
            return Verdict.AWAIT_LATER;
        }
        return later.isEmpty() ? Verdict.WRITE : Verdict.IN_DOUBT;
    }

    /** Decides for a running record that no later run stands in the way of. */
    public Verdict byEarlierRuns(long id) {
        return isEarlierRunWriting(id) ? Verdict.AWAIT_EARLIER : Verdict.WRITE;
    }

    /** Tells whether a run makes up for an earlier record, by a replay or by catching up. */
    public boolean isMadeUp(String subscription, Instant due) {
        return db.createQuery("""
                        SELECT id FROM history
                         WHERE replayed_at > :epoch AND run_id IS NULL AND subscription = :name AND :due BETWEEN due AND last_due
                         LIMIT 1
                        """)
                .bind("epoch", Instant.EPOCH)
                .bind("name", subscription)
                .bind("due", due)
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    /** One that is queued with a checkpoint has lost its processor, and may have written just before. */
    private Set<String> statusesOfLaterRuns(long id) {
        return db.createQuery("""
                        SELECT DISTINCT later.status
                          FROM history mine
                          JOIN history later
                            ON later.due >= mine.due AND (later.due > mine.due OR later.run_id > mine.run_id)
                           AND later.channel = mine.channel AND later.target = mine.target
                         WHERE mine.id = :id
                           AND (later.status IN ('delivered', 'running') OR later.user_data LIKE :written
                                OR later.status = 'queued' AND later.user_data IS NOT NULL)
                        """)
                .bind("id", id)
                .bind("written", having(MAY_HAVE_WRITTEN))
                .mapTo(String.class)
                .set();
    }

    /** One without the mark has yet to ask, and will then see this one. */
    private boolean isEarlierRunWriting(long id) {
        return db.createQuery("""
                        SELECT earlier.id
                          FROM history mine
                          JOIN history earlier %s
                            ON earlier.due <= mine.due AND (earlier.due < mine.due OR earlier.run_id < mine.run_id)
                           AND earlier.channel = mine.channel AND earlier.target = mine.target
                         WHERE mine.id = :id AND earlier.status = 'running' AND earlier.user_data LIKE :mark
                         LIMIT 1
                        """.formatted(Dialect.of(db).usingIndex("history_by_status")))
                .bind("id", id)
                .bind("mark", having(MARK))
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    private static String having(String key) {
        return "%\"" + key + "\"%";
    }
}
