package org.postrider.cli.print;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import org.postrider.admin.BulkAction;
import org.postrider.admin.Selection;
import org.postrider.admin.Tally;
import org.postrider.schema.table.HistoryFilter;

/** What became of the records that an operator selected, as it is shown. */
public final class TallyView {
    private static final int MOST_LISTED = 200;

    private TallyView() {}

    public static JsonObject json(String done, Tally tally, BulkAction action) {
        return new JsonObject()
                .put("dryRun", action.dryRun())
                .put("selected", tally.total())
                .put(done, tally.done().size() + tally.events())
                .put("ids", tally.done())
                .put("left", tally.left());
    }

    /** A dry run also lists the records, since seeing them is its point. */
    public static void print(String present, String past, Tally tally, BulkAction action, Terminal terminal) {
        String verb = action.dryRun() ? "Would " + present : past;
        if (action.dryRun() && !tally.done().isEmpty()) {
            RecordView.table(Selection.of(
                            action.store(),
                            HistoryFilter.ids(
                                    tally.done().stream().limit(MOST_LISTED).toList()),
                            MOST_LISTED))
                    .print(terminal);
        }
        String left = tally.left().entrySet().stream()
                .map(reason -> String.format(
                        Locale.ROOT,
                        "; %,d %s %s",
                        reason.getValue(),
                        reason.getValue() == 1 ? "was" : "were",
                        reason.getKey()))
                .collect(joining());
        terminal.say(
                tally.total() == 0
                        ? "No records match."
                        : String.format(
                                Locale.ROOT,
                                "%s %,d of %,d%s.",
                                verb,
                                tally.done().size() + tally.events(),
                                tally.total(),
                                left));
    }
}
