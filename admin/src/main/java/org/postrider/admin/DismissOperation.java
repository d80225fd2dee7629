package org.postrider.admin;

import java.util.Optional;
import org.postrider.queue.debt.Debts;
import org.postrider.queue.table.History;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.schema.table.Tables;

/** Settles trouble that a person has seen to. The records stay as they are. */
public final class DismissOperation {
    private final BulkAction action;

    public DismissOperation(BulkAction action) {
        this.action = action;
    }

    public BulkResult dismiss() {
        return action.run("dismiss", tables -> {
            Debts.in(tables).lock();
            return record -> dismiss(tables, record);
        });
    }

    /** A replay that is under way is not marked, so it is owed again if it fails. */
    private static Optional<String> dismiss(Tables tables, HistoryRecord record) {
        boolean wasOwed = Debts.in(tables).dismiss(record.id());
        if (!wasOwed && !record.status().isTrouble()) {
            return Optional.of("no trouble");
        }
        boolean marked = record.status().isFinished() && History.in(tables).dismiss(record.id());
        return wasOwed || marked ? Optional.empty() : Optional.of("dismissed already");
    }
}
