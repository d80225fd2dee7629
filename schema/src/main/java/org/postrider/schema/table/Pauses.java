package org.postrider.schema.table;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.text.Words;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/** The table {@code pause}. */
public final class Pauses {
    private static final String KNOWN_SCOPES =
            Stream.of(Pause.Scope.values()).map(Words::label).collect(joining("', '", "('", "')"));

    private final Handle db;
    private final Instant now;

    Pauses(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    public ActivePauses active() {
        return new ActivePauses(endingAfter(now).stream()
                .filter(pause -> pause.pausedBy() != null)
                .toList());
    }

    /** Pauses and outages, oldest first. Those of a scope that a newer Postrider added are passed over. */
    public List<Pause> endingAfter(Instant time) {
        return db.createQuery("SELECT * FROM pause WHERE (ends_at IS NULL OR ends_at > :time) AND scope IN "
                        + KNOWN_SCOPES + " ORDER BY id")
                .bind("time", time)
                .map(Pauses::read)
                .list();
    }

    public void start(Pause.Scope scope, String name, String who, @Nullable String reason, @Nullable Instant until) {
        add(scope, name, who, reason, now, until);
    }

    public void addOutage(Instant since) {
        add(Pause.Scope.AGENT, "", null, null, since, now);
    }

    /** Gives a pause that holds another reason and end, and makes it theirs who did. */
    public void amend(Pause pause, String who, @Nullable String reason, @Nullable Instant until) {
        db.createUpdate("UPDATE pause SET paused_by = :who, reason = :reason, ends_at = :until WHERE id = :id")
                .bind("who", Texts.name(who))
                .bind("id", pause.id())
                .bind("reason", Texts.prose(reason))
                .bind("until", until)
                .execute();
    }

    public void end(Pause pause, Schedule.@Nullable Missed catchUp) {
        db.createUpdate("UPDATE pause SET ends_at = :now, catch_up = :catchUp WHERE id = :id")
                .bind("id", pause.id())
                .bind("now", now)
                .bind("catchUp", catchUp == null ? null : Words.label(catchUp))
                .execute();
    }

    /** Keeps those that a schedule has yet to work through. */
    public int prune(Instant before, int most) {
        return db.createUpdate(
                        Dialect.of(db)
                                .deleteAtMost(
                                        "pause",
                                        "ends_at < :before AND NOT EXISTS (SELECT 1 FROM schedule WHERE next_due < pause.ends_at)"))
                .bind("before", before)
                .bind("most", most)
                .execute();
    }

    private void add(
            Pause.Scope scope,
            String name,
            @Nullable String who,
            @Nullable String reason,
            Instant since,
            @Nullable Instant until) {
        db.createUpdate(
                        "INSERT INTO pause (scope, name, paused_by, reason, started_at, ends_at) VALUES (:scope, :name, :who, :reason, :since, :until)")
                .bind("scope", Words.label(scope))
                .bind("name", name)
                .bind("who", Texts.name(who))
                .bind("reason", Texts.prose(reason))
                .bind("since", since)
                .bind("until", until)
                .execute();
    }

    private static Pause read(ResultSet row, StatementContext context) throws SQLException {
        String catchUp = row.getString("catch_up");
        return new Pause(
                row.getLong("id"),
                Words.parse(Pause.Scope.class, "scope", row.getString("scope")),
                row.getString("name"),
                row.getString("paused_by"),
                row.getString("reason"),
                Utc.get(row, "started_at"),
                Utc.find(row, "ends_at"),
                catchUp == null ? null : Words.parse(Schedule.Missed.class, "catch-up", catchUp));
    }
}
