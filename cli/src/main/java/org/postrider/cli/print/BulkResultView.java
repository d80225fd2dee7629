package org.postrider.cli.print;

import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.Selection;
import org.postrider.queue.value.HistoryFilter;

/** Prints what became of the records that an operator selected. */
public final class BulkResultView {
    private static final int MOST_LISTED = 200;

    private BulkResultView() {}

    /** A dry run also lists the records, since seeing them is its point. */
    public static void print(String present, String past, BulkResult tally, BulkAction action, Terminal terminal) {
        String verb = action.dryRun() ? "Would " + present : past;
        if (action.dryRun() && !tally.done().isEmpty()) {
            RecordView.table(Selection.of(
                            action.store(),
                            HistoryFilter.ids(
                                    tally.done().stream().limit(MOST_LISTED).toList()),
                            MOST_LISTED))
                    .print(terminal);
        }
        terminal.say(tally.describe(verb));
    }
}
