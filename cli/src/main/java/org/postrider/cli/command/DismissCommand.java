package org.postrider.cli.command;

import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.DismissOperation;
import org.postrider.admin.json.BulkResultJson;
import org.postrider.cli.print.BulkResultView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Implements {@code postrider dismiss}. */
@Command(
        name = "dismiss",
        description = "Marks failures as seen to, so that status --check passes over them.",
        footer = "  postrider dismiss --status rejected")
public final class DismissCommand extends Subcommand {
    @Mixin
    private BulkOptions options;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        BulkAction action = options.action(wiring, terminal);
        BulkResult tally = new DismissOperation(action).dismiss();
        report(
                BulkResultJson.of("dismissed", tally, action.dryRun()),
                () -> BulkResultView.print("dismiss", "Dismissed", tally, action, terminal));
        return Exit.DONE;
    }
}
