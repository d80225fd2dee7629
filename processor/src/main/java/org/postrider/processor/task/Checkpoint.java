package org.postrider.processor.task;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Ledger;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.RecordUpdate;
import org.postrider.schema.BulkWork;
import org.postrider.schema.table.Tables;

/** An attempt's findings so far, on their way to the store. */
record Checkpoint(RecordUpdate standing, List<Recipient> recipients, Claim claim, Duration lease) {
    /** Answers, for each, whether the task is still its sender's. */
    static final BulkWork<Checkpoint, Boolean> SAVING = Checkpoint::save;

    private static List<Boolean> save(Tables tables, List<Checkpoint> checkpoints) {
        List<Optional<Claim>> held = Leases.in(tables)
                .hold(checkpoints.stream().map(Checkpoint::claim).toList());
        var ledger = new Ledger();
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).isPresent()) {
                ledger.note(checkpoints.get(i).standing(), checkpoints.get(i).recipients());
            }
        }
        ledger.write(tables);
        Leases.in(tables)
                .extend(
                        held.stream().flatMap(Optional::stream).toList(),
                        checkpoints.get(0).lease());
        return held.stream().map(Optional::isPresent).toList();
    }
}
