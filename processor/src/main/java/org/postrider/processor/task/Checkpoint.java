package org.postrider.processor.task;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.postrider.schema.BulkWork;
import org.postrider.schema.table.Claim;
import org.postrider.schema.table.Ledger;
import org.postrider.schema.table.Recipient;
import org.postrider.schema.table.Standing;
import org.postrider.schema.table.Tables;

/** An attempt's findings so far, on their way to the store. */
record Checkpoint(Standing standing, List<Recipient> recipients, Claim claim, Duration lease) {
    /** Answers, for each, whether the task is still its sender's. */
    static final BulkWork<Checkpoint, Boolean> SAVING = Checkpoint::save;

    private static List<Boolean> save(Tables tables, List<Checkpoint> checkpoints) {
        List<Optional<Claim>> held =
                tables.leases().hold(checkpoints.stream().map(Checkpoint::claim).toList());
        var ledger = new Ledger();
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).isPresent()) {
                ledger.note(checkpoints.get(i).standing(), checkpoints.get(i).recipients());
            }
        }
        ledger.write(tables);
        tables.leases()
                .extend(
                        held.stream().flatMap(Optional::stream).toList(),
                        checkpoints.get(0).lease());
        return held.stream().map(Optional::isPresent).toList();
    }
}
