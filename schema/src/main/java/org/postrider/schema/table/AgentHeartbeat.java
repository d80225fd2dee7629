package org.postrider.schema.table;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.sql.Utc;

/** The table {@code agent_heartbeat}: one row, which says when any agent was last at work. */
public final class AgentHeartbeat {
    private final Handle db;
    private final Instant now;

    AgentHeartbeat(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    /**
     * Takes the agents' lock. Whoever queues due times, changes schedules or pauses the agent holds it.
     *
     * @return the last beat; empty if no agent has ever run
     */
    public Optional<Instant> lock() {
        return db.createQuery("SELECT beat_at FROM agent_heartbeat WHERE id = 1 FOR UPDATE")
                .map((row, context) -> Optional.ofNullable(Utc.find(row, "beat_at")))
                .one();
    }

    public void beat() {
        db.createUpdate(
                        "UPDATE agent_heartbeat SET beat_at = :now WHERE id = 1 AND (beat_at IS NULL OR beat_at < :now)")
                .bind("now", now)
                .execute();
    }
}
