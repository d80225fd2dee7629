package org.postrider.processor.task;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.postrider.schema.Store;
import org.postrider.schema.table.Claim;
import org.postrider.schema.table.HistoryRecord;
import org.postrider.schema.table.Status;
import org.postrider.schema.table.Tables;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks after tasks that nobody else is looking after: those of silent nodes, of pauses, and of lanes left blocked. */
public final class Caretaker {
    private static final Logger LOG = LoggerFactory.getLogger(Caretaker.class);
    private static final int MOST_LOST_LEASES = 5;

    private final Store store;
    private final Duration lease;

    public Caretaker(Store store, Duration lease) {
        this.store = store;
        this.lease = lease;
    }

    /** True if a task may have become ready. */
    public boolean step() {
        // After an outage every lease looks lapsed, until its holder has had the time to renew it.
        List<String> reaped =
                store.reachableFor().compareTo(lease) < 0 ? List.of() : store.transaction(Caretaker::reap);
        reaped.forEach(LOG::warn);
        int released = store.transaction(
                tables -> tables.tasks().holdOnly(tables.pauses().active().avoided()));
        int unblocked = store.transaction(
                tables -> tables.tasks().giveTurns(tables.tasks().blockedLanes()));
        return reaped.size() + released + unblocked > 0;
    }

    private static List<String> reap(Tables tables) {
        List<String> notes = new ArrayList<>();
        for (Claim claim : tables.leases().expired()) {
            tables.search()
                    .find(claim.id())
                    .ifPresentOrElse(
                            record -> notes.add("Record " + record.id() + " for "
                                    + record.origin().data() + ": "
                                    + reap(tables, claim, record).message()),
                            () -> tables.leases().finish(claim));
        }
        return notes;
    }

    private static Settlement.Result reap(Tables tables, Claim claim, HistoryRecord record) {
        var settlement = new Settlement(tables, claim, record);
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
