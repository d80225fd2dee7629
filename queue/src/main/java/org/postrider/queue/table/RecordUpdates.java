package org.postrider.queue.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.RecordUpdate;
import org.postrider.queue.value.RecordedAttempt;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;

/** Gathers what has become of some held tasks, so that a few statements write it for all of them. */
public final class RecordUpdates {
    private final List<RecordUpdate> updates = new ArrayList<>();
    private final Map<Long, List<Recipient>> recipients = new LinkedHashMap<>();
    private final Map<Long, RecordedAttempt> attempts = new LinkedHashMap<>();

    /** A task whose record is finished is removed. */
    public void note(RecordUpdate update, List<Recipient> all) {
        updates.add(update);
        // Those who are still owed end as their record does.
        Status end = update.status() == Status.PARTIAL ? Status.FAILED : update.status();
        recipients.put(
                update.id(),
                all.stream()
                        .map(it -> end.isFinished() && !it.status().isFinished()
                                ? new Recipient(it.address(), end, it.reply())
                                : it)
                        .toList());
    }

    public void note(long id, RecordedAttempt attempt) {
        attempts.put(id, attempt);
    }

    public void write(Tables tables) {
        History.in(tables).update(updates);
        Recipients.in(tables).save(recipients);
        Attempts.in(tables).add(attempts);
        Leases.in(tables)
                .finish(updates.stream()
                        .filter(it -> it.status().isFinished())
                        .map(RecordUpdate::id)
                        .toList());
    }
}
