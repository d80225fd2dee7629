package org.postrider.cli.command;

import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.CancelOperation;
import org.postrider.admin.Selection;
import org.postrider.admin.json.BulkResultJson;
import org.postrider.cli.print.BulkResultView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Implements {@code postrider cancel}. */
@Command(
        name = "cancel",
        description = "Withdraws work that has not finished, and stops its query.",
        footer = {"  postrider cancel --subscription daily-sales", "  postrider cancel --unfinished --dry-run"})
public final class CancelCommand extends Subcommand {
    @Mixin
    private BulkOptions options;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        BulkAction action = options.action(wiring, terminal);
        BulkResult tally = new CancelOperation(action).cancel();
        report(
                BulkResultJson.of("cancelled", tally, action.dryRun()),
                () -> BulkResultView.print("cancel", "Cancelled", tally, action, terminal));
        long running = action.dryRun()
                ? 0
                : Selection.of(wiring.store(), HistoryFilter.ALL.only(Status.RUNNING), Long.MAX_VALUE)
                        .filter(it -> tally.done().contains(it.record().id()))
                        .count();
        if (running > 0) {
            terminal.warn("Still running: " + running
                    + ". A query stops within seconds; a delivery that has begun may yet arrive.");
        }
        return Exit.DONE;
    }
}
