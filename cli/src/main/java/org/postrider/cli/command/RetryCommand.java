package org.postrider.cli.command;

import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.RetryOperation;
import org.postrider.admin.json.BulkResultJson;
import org.postrider.cli.print.BulkResultView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Implements {@code postrider retry}. */
@Command(
        name = "retry",
        description = "Makes waiting retries due now.",
        footer = "  postrider retry --status retrying --channel mail")
public final class RetryCommand extends Subcommand {
    @Mixin
    private BulkOptions options;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        BulkAction action = options.action(wiring, terminal);
        BulkResult tally = new RetryOperation(action).retry();
        report(
                BulkResultJson.of("retried", tally, action.dryRun()),
                () -> BulkResultView.print("retry", "Retried", tally, action, terminal));
        if (!action.dryRun() && !tally.done().isEmpty()) {
            Hints.ifNothingWillProcess(wiring.store(), terminal);
        }
        return Exit.DONE;
    }
}
