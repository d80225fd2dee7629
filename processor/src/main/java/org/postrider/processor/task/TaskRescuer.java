package org.postrider.processor.task;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.postrider.processor.LogContext;
import org.postrider.queue.attempt.ExpiredLeases;
import org.postrider.queue.table.Tasks;
import org.postrider.schema.Store;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks after tasks that nobody else is looking after: those of silent nodes, of pauses, and of lanes left blocked. */
public final class TaskRescuer {
    private static final Logger LOG = LoggerFactory.getLogger(TaskRescuer.class);

    private static final int FEW_LANES = 100;

    private final Store store;
    private final Duration lease;
    private long nextLookAtLanes = System.nanoTime();

    public TaskRescuer(Store store, Duration lease) {
        this.store = store;
        this.lease = lease;
    }

    /** Returns whether a task may have become ready. */
    public boolean step() {
        // After an outage every lease looks lapsed, until its holder has had the time to renew it.
        Map<Long, String> reaped =
                store.reachableFor().compareTo(lease) < 0 ? Map.of() : store.transaction(ExpiredLeases::reclaim);
        reaped.forEach((id, note) -> LogContext.forRecord(id, () -> LOG.warn("Record {} for {}", id, note)));
        int released = store.transaction(
                tables -> Tasks.in(tables).holdOnly(tables.pauses().active()));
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
}
