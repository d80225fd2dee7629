package org.postrider.schema.table;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Writes the table {@code history}. */
public final class History {
    private final Handle db;
    private final Instant now;

    History(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    /** Stores records in their order, with the tasks and recipients of those that are queued. */
    public void add(List<? extends NewRecord> records) {
        List<Long> ids = Batches.insert(db, """
                INSERT INTO history (event_id, event_type, event_data, event_parameters, run_id, revision, subscription,
                                     report, owner, channel, target, due, last_due, due_count, zone, status, message,
                                     plan, is_sample, pause_id, created_at, finished_at)
                VALUES (:event, :type, :data, :parameters, :run, :revision, :subscription,
                        :report, :owner, :channel, :target, :due, :lastDue, :dueCount, :zone, :status, :message,
                        :plan, :sample, :pause, :now, :finished)
                """, records, this::bind);
        Map<Long, NewRecord.Queued> queued = new LinkedHashMap<>();
        for (int i = 0; i < records.size(); i++) {
            if (records.get(i) instanceof NewRecord.Queued work) {
                queued.put(ids.get(i), work);
            }
        }
        new Tasks(db, now).add(queued);
        new Recipients(db).add(queued);
    }

    private void bind(PreparedBatch batch, NewRecord record) {
        Origin origin = record.origin();
        NewRecord.Queued work = record instanceof NewRecord.Queued it ? it : null;
        NewRecord.Settled settled = record instanceof NewRecord.Settled it ? it : null;
        batch.bind("event", origin.eventId())
                .bind("type", Texts.name(origin.type()))
                .bind("data", Texts.name(origin.data()))
                .bind("parameters", origin.parameters())
                .bind("due", origin.due().toInstant())
                .bind("zone", origin.due().getZone().getId())
                .bind("subscription", Texts.name(record.subject().subscription()))
                .bind("report", record.subject().report())
                .bind("owner", record.subject().owner())
                .bind("now", now)
                .bind("sample", origin.sample())
                .bind("run", work == null ? null : work.run().id())
                .bind("revision", work == null ? null : work.run().revision())
                .bind("channel", work == null ? null : work.channel())
                .bind("target", work == null ? null : Texts.prose(work.target()))
                .bind("plan", work == null ? null : work.plan().toJson())
                .bind("status", (settled == null ? Status.QUEUED : settled.status()).label())
                .bind("message", settled == null ? "" : Texts.prose(settled.message()))
                .bind(
                        "lastDue",
                        settled == null
                                ? origin.due().toInstant()
                                : settled.stretch().last())
                .bind("dueCount", settled == null ? 1L : settled.stretch().count())
                .bind("pause", settled == null ? null : settled.pauseId())
                .bind("finished", settled == null ? null : now);
    }

    /** For the holder of the record's task. */
    public void setProgress(long id, Progress progress, String message) {
        db.createUpdate(
                        "UPDATE history SET target = :target, row_count = :rows, user_data = :userData, message = :message WHERE id = :id")
                .bind("id", id)
                .bind("target", Texts.prose(progress.target()))
                .bind("rows", progress.rowCount())
                .bind("userData", progress.userData().isEmpty() ? null : Json.write(progress.userData()))
                .bind("message", Texts.prose(message))
                .execute();
    }

    /** For the holder of the record's task, before the task is removed. It keeps the fence, for a replay to go on from. */
    public void setStatus(long id, Status status, int attempts, String message, long fence) {
        db.createUpdate("""
                        UPDATE history
                           SET status = :status, attempts = :attempts, message = :message, fence = :fence,
                               finished_at = :finished
                         WHERE id = :id
                        """)
                .bind("id", id)
                .bind("status", status.label())
                .bind("attempts", attempts)
                .bind("message", Texts.prose(message))
                .bind("fence", fence)
                .bind("finished", status.isFinished() ? now : null)
                .execute();
    }

    void setRunning(List<Long> ids) {
        Batches.byId(db, "UPDATE history SET status = 'running' WHERE id = :id", ids);
    }

    /** Makes a finished record unfinished again. False if somebody else has just done so. */
    public boolean reopen(HistoryRecord record, Run run, Plan plan, String message) {
        return db.createUpdate("""
                        UPDATE history
                           SET status = 'queued', message = :message, run_id = :run, revision = :revision, plan = :plan,
                               finished_at = NULL, dismissed_at = NULL, replayed_at = :now
                         WHERE id = :id AND status = :status AND attempts = :attempts
                        """)
                        .bind("id", record.id())
                        .bind("status", record.status().label())
                        .bind("attempts", record.attempts())
                        .bind("run", run.id())
                        .bind("revision", run.revision())
                        .bind("plan", plan.toJson())
                        .bind("message", message)
                        .bind("now", now)
                        .execute()
                == 1;
    }

    /** Notes that a record's event was queued again. False if it had been already. */
    public boolean markReplayed(long id) {
        return db.createUpdate("UPDATE history SET replayed_at = :now WHERE id = :id AND replayed_at IS NULL")
                        .bind("id", id)
                        .bind("now", now)
                        .execute()
                == 1;
    }

    /** Notes that somebody has seen a record's trouble. False if somebody had already. */
    public boolean dismiss(long id) {
        return db.createUpdate("UPDATE history SET dismissed_at = :now WHERE id = :id AND dismissed_at IS NULL")
                        .bind("id", id)
                        .bind("now", now)
                        .execute()
                == 1;
    }

    /** Deletes some of the records that finished before a time, and says how many. */
    public int prune(Instant before, int most) {
        List<Long> ids = db.createQuery(
                        "SELECT id FROM history WHERE finished_at < :before ORDER BY finished_at LIMIT :most FOR UPDATE SKIP LOCKED")
                .bind("before", before)
                .bind("most", most)
                .mapTo(Long.class)
                .list();
        delete(ids);
        return ids.size();
    }

    public void delete(List<Long> ids) {
        Batches.byId(db, "DELETE FROM attempt WHERE history_id = :id", ids);
        Batches.byId(db, "DELETE FROM recipient WHERE history_id = :id", ids);
        Batches.byId(db, "DELETE FROM history WHERE id = :id", ids);
    }
}
