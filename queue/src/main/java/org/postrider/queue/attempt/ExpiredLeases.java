package org.postrider.queue.attempt;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Recipients;
import org.postrider.queue.table.RecordUpdates;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;

/** Takes tasks away from processors that have gone silent. */
public final class ExpiredLeases {
    private static final int MOST_LOST_LEASES = 5;

    private ExpiredLeases() {}

    /** Queues each such task again, or fails it if it has lost too many leases. Returns a note for each, by its id. */
    public static Map<Long, String> reclaim(Tables tables) {
        Map<Long, String> notes = new LinkedHashMap<>();
        var updates = new RecordUpdates();
        for (Claim claim : Leases.in(tables).expired()) {
            HistorySearch.in(tables)
                    .find(claim.id())
                    .ifPresentOrElse(
                            record -> notes.put(
                                    record.id(),
                                    record.origin().data() + ": "
                                            + reclaim(tables, updates, claim, record)
                                                    .message()),
                            () -> Leases.in(tables).finish(List.of(claim.id())));
        }
        updates.write(tables);
        return notes;
    }

    private static Settlement.Outcome reclaim(Tables tables, RecordUpdates updates, Claim claim, HistoryRecord record) {
        var state = new AttemptState(record, Recipients.in(tables).of(record.id()));
        var settlement = new Settlement(tables, updates, claim, record, state);
        int lost = claim.lostLeases() + 1;
        return lost < MOST_LOST_LEASES
                ? settlement.handBack(lost, "its processor went silent, so it was queued again")
                : settlement.finish(
                        Status.FAILED,
                        record.attempts(),
                        "its processor died or froze " + lost
                                + " times while working on it; it may need more memory than the JVM has, so see the processors' logs");
    }
}
