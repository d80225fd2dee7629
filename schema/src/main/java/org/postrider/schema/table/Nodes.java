package org.postrider.schema.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.postrider.model.text.Words;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.value.Daemon;
import org.postrider.schema.value.NodeStatus;

/** The table {@code node}. */
public final class Nodes {
    private final Handle db;
    private final Instant now;

    Nodes(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    /** The daemon counts as alive for {@code goodFor} from now. */
    public void beat(Daemon daemon, Duration goodFor) {
        db.createUpdate("""
                        INSERT INTO node (id, role, name, duties, trouble, started_at, heartbeat_at, expires_at)
                        VALUES (:id, :role, :name, :duties, :trouble, :started, :now, :expires)
                        """ + Dialect.of(db).onConflictUpdate("id", "duties", "trouble", "heartbeat_at", "expires_at"))
                .bind("id", daemon.id())
                .bind("role", daemon.role())
                .bind("name", Texts.name(daemon.name()))
                .bind("duties", daemon.duties().stream().map(Words::label).collect(joining(" ")))
                .bind("trouble", Texts.prose(daemon.trouble()))
                .bind("started", daemon.startedAt())
                .bind("now", now)
                .bind("expires", now.plus(goodFor))
                .execute();
    }

    public void leave(Daemon daemon) {
        db.createUpdate("DELETE FROM node WHERE id = :id")
                .bind("id", daemon.id())
                .execute();
    }

    public List<NodeStatus> all() {
        return db.createQuery("SELECT * FROM node ORDER BY role, started_at")
                .map((row, context) -> new NodeStatus(
                        new Daemon(
                                row.getString("id"),
                                row.getString("role"),
                                row.getString("name"),
                                duties(row.getString("duties")),
                                row.getString("trouble"),
                                Utc.get(row, "started_at")),
                        Utc.get(row, "heartbeat_at"),
                        Utc.get(row, "expires_at").isAfter(now)))
                .list();
    }

    /** Forgets those that went silent without saying goodbye. */
    public int prune(Instant before, int most) {
        return db.createUpdate(Dialect.of(db).deleteAtMost("node", "expires_at < :before"))
                .bind("before", before)
                .bind("most", most)
                .execute();
    }

    private static Set<Daemon.Duty> duties(String stored) {
        return Stream.of(Daemon.Duty.values())
                .filter(duty -> stored.contains(Words.label(duty)))
                .collect(toSet());
    }
}
