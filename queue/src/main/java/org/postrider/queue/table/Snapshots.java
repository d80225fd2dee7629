package org.postrider.queue.table;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Retention;
import org.postrider.queue.value.Run;
import org.postrider.queue.value.Snapshot;
import org.postrider.schema.sql.Batches;
import org.postrider.schema.sql.Json;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Tables;

/** The table {@code snapshot}. */
public final class Snapshots {
    private final Handle db;
    private final Instant now;

    Snapshots(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    public static Snapshots in(Tables tables) {
        return new Snapshots(tables.handle(), tables.now());
    }

    /** Adds a snapshot, whose id is ignored, and keeps its rows from now on. Returns false if the rows are gone. */
    public boolean add(Snapshot snapshot) {
        return new Results(db, now).keep(snapshot.resultKey())
                && db.createUpdate("""
                                INSERT INTO snapshot (report, is_served, result_key, event_id, run_id, revision, due, zone,
                                                      parameters, row_count, taken_at)
                                VALUES (:report, :served, :key, :event, :run, :revision, :due, :zone, :parameters, :rows, :taken)
                                """)
                                .bind("report", snapshot.report())
                                .bind("served", snapshot.served())
                                .bind("key", snapshot.resultKey())
                                .bind("event", snapshot.eventId())
                                .bind("run", snapshot.run().id())
                                .bind("revision", snapshot.run().revision())
                                .bind("due", snapshot.due().toInstant())
                                .bind("zone", snapshot.due().getZone().getId())
                                .bind("parameters", Json.writeParameters(snapshot.parameters()))
                                .bind("rows", snapshot.rowCount())
                                .bind("taken", snapshot.takenAt())
                                .execute()
                        == 1;
    }

    /** Returns the snapshot that the event had taken, if there is one, and otherwise the newest. */
    public Optional<Snapshot> toServe(String report, @Nullable Long eventId) {
        return db.createQuery(
                        "SELECT * FROM snapshot WHERE report = :report AND is_served ORDER BY CASE WHEN event_id = :event THEN 0 ELSE 1 END, run_id DESC LIMIT 1")
                .bind("report", report)
                .bind("event", requireNonNullElse(eventId, -1L))
                .map(Snapshots::read)
                .findOne();
    }

    /** Lists a report's snapshots, newest first. */
    public List<Snapshot> of(String report) {
        return db.createQuery("SELECT * FROM snapshot WHERE report = :report ORDER BY run_id DESC")
                .bind("report", report)
                .map(Snapshots::read)
                .list();
    }

    /** Deletes a report's snapshots of one sort that a rule does not keep. The newest always stays. */
    public void trim(String report, boolean served, Retention retention) {
        List<Snapshot> all = of(report).stream()
                .filter(snapshot -> snapshot.served() == served)
                .toList();
        delete(IntStream.range(0, all.size())
                .filter(index -> !retention.keeps(
                        index + 1, Duration.between(all.get(index).takenAt(), now)))
                .mapToObj(all::get)
                .toList());
    }

    public void delete(List<Snapshot> snapshots) {
        Batches.byId(
                db,
                "DELETE FROM snapshot WHERE id = :id",
                snapshots.stream().map(Snapshot::id).toList());
        snapshots.forEach(snapshot -> new Results(db, now).expire(snapshot.resultKey()));
    }

    private static Snapshot read(ResultSet row, StatementContext context) throws SQLException {
        String parameters = row.getString("parameters");
        return new Snapshot(
                row.getLong("id"),
                row.getString("report"),
                row.getBoolean("is_served"),
                row.getString("result_key"),
                row.getObject("event_id", Long.class),
                new Run(row.getLong("run_id"), row.getLong("revision")),
                Utc.get(row, "due").atZone(ZoneId.of(row.getString("zone"))),
                parameters == null ? Map.of() : Json.values(Json.read(parameters)),
                row.getLong("row_count"),
                Utc.get(row, "taken_at"));
    }
}
