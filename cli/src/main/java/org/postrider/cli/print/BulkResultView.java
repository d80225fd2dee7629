package org.postrider.cli.print;

import java.util.List;
import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.Selection;
import org.postrider.queue.value.HistoryFilter;

/** Prints what became of the records that an operator selected. */
public final class BulkResultView {
    private static final int RECORDS_AT_ONCE = 1_000;

    private BulkResultView() {}

    /** A dry run also lists all the records and events, since seeing them is its point. */
    public static void print(String present, String past, BulkResult tally, BulkAction action, Terminal terminal) {
        String verb = action.dryRun() ? "Would " + present : past;
        if (action.dryRun()) {
            printRecords(tally.done(), action, terminal);
            printEvents(tally.events(), terminal);
        }
        terminal.say(tally.describe(verb));
    }

    /**
     * Prints the records newest first, as the history lists them. A table is made in memory, so a long list becomes
     * several.
     */
    private static void printRecords(List<Long> ids, BulkAction action, Terminal terminal) {
        for (int end = ids.size(); end > 0; end -= RECORDS_AT_ONCE) {
            List<Long> some = ids.subList(Math.max(0, end - RECORDS_AT_ONCE), end);
            RecordView.table(Selection.of(action.store(), HistoryFilter.ids(some), some.size()))
                    .print(terminal);
        }
    }

    private static void printEvents(List<BulkResult.Event> events, Terminal terminal) {
        if (!events.isEmpty()) {
            var table = new Table("EVENT", "DUE", "NOT BEFORE", "TYPE", "NAME");
            events.forEach(it -> table.row(
                    it.id(),
                    RecordView.time(it.due()),
                    it.notBefore() == null ? "" : RecordView.time(it.notBefore()),
                    it.type(),
                    it.name()));
            table.print(terminal);
        }
    }
}
