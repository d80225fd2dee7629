package org.postrider.processor.task;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.postrider.processor.LogContext;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Ledger;
import org.postrider.queue.table.Recipients;
import org.postrider.queue.table.Tasks;
import org.postrider.queue.value.Avoided;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks after tasks that nobody else is looking after: those of silent nodes, of pauses, and of lanes left blocked. */
public final class TaskRescuer {
    private static final Logger LOG = LoggerFactory.getLogger(TaskRescuer.class);
    private static final int MOST_LOST_LEASES = 5;
    private static final int FEW_LANES = 100;

    private final Store store;
    private final Duration lease;
    private long nextLookAtLanes = System.nanoTime();

    public TaskRescuer(Store store, Duration lease) {
        this.store = store;
        this.lease = lease;
    }

    /** True if a task may have become ready. */
    public boolean step() {
        // After an outage every lease looks lapsed, until its holder has had the time to renew it.
        Map<Long, String> reaped =
                store.reachableFor().compareTo(lease) < 0 ? Map.of() : store.transaction(TaskRescuer::reap);
        reaped.forEach((id, note) -> LogContext.forRecord(id, () -> LOG.warn("Record {} for {}", id, note)));
        int released = store.transaction(
                tables -> Tasks.in(tables).holdOnly(Avoided.by(tables.pauses().active())));
        boolean changed = reaped.size() + released > 0;
        boolean isTimeToLook = changed || System.nanoTime() - nextLookAtLanes >= 0;
        boolean unblocked = isTimeToLook && unblock() > 0;
        return changed || unblocked;
    }

    /** Reading every blocked task must not take more than a hundredth of the time, however long the backlog. */
    private int unblock() {
        long started = System.nanoTime();
        List<String> lanes = store.transaction(tables -> Tasks.in(tables).blockedLanes());
        int unblocked = lanes.isEmpty()
                ? 0
                : store.transaction(tables -> Tasks.in(tables).giveTurns(lanes));
        nextLookAtLanes = started
                + (lanes.size() < FEW_LANES ? 0 : Math.min(100 * (System.nanoTime() - started), lease.toNanos()));
        return unblocked;
    }

    private static Map<Long, String> reap(Tables tables) {
        Map<Long, String> notes = new LinkedHashMap<>();
        var ledger = new Ledger();
        for (Claim claim : Leases.in(tables).expired()) {
            HistorySearch.in(tables)
                    .find(claim.id())
                    .ifPresentOrElse(
                            record -> notes.put(
                                    record.id(),
                                    record.origin().data() + ": "
                                            + reap(tables, ledger, claim, record)
                                                    .message()),
                            () -> Leases.in(tables).finish(List.of(claim.id())));
        }
        ledger.write(tables);
        return notes;
    }

    private static Settlement.Result reap(Tables tables, Ledger ledger, Claim claim, HistoryRecord record) {
        var settlement = new Settlement(
                tables,
                ledger,
                claim,
                record,
                new AttemptState(record, Recipients.in(tables).of(record.id())));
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
