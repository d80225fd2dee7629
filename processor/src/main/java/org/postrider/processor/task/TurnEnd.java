package org.postrider.processor.task;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Ledger;
import org.postrider.queue.value.Claim;
import org.postrider.schema.BulkWork;
import org.postrider.schema.table.Tables;

/** How a worker's turn at a task ended, on its way to the store. */
record TurnEnd(TaskContext shop, Lease lease, AttemptResult ending, AttemptState findings, Instant startedAt) {
    private static final BulkWork<TurnEnd, Optional<Settlement.Result>> SETTLING = TurnEnd::settle;

    /** Returns once it is committed. Empty if the task was no longer this node's. */
    Optional<Settlement.Result> store() {
        // A slow one must not hold up other workers' commits.
        return ending.isSlowToSettle()
                ? shop.store().patiently(tables -> settle(tables, List.of(this)).get(0))
                : shop.store().together(SETTLING, this);
    }

    private static List<Optional<Settlement.Result>> settle(Tables tables, List<TurnEnd> ends) {
        Iterator<Optional<Claim>> held = Leases.in(tables)
                .hold(ends.stream().map(end -> end.lease.claim()).toList())
                .iterator();
        var ledger = new Ledger();
        List<Optional<Settlement.Result>> results = new ArrayList<>();
        for (TurnEnd end : ends) {
            results.add(held.next()
                    .map(claim -> new Settlement(tables, ledger, claim, end.lease.record(), end.findings)
                            .settle(
                                    end.ending,
                                    end.shop.node(),
                                    end.startedAt,
                                    end.shop.settings().lease())));
        }
        ledger.write(tables);
        return results;
    }
}
