package org.postrider.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.postrider.admin.Replaying;
import org.postrider.admin.Tally;
import org.postrider.cli.print.TallyView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.schema.table.HistoryFilter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code postrider replay}. */
@Command(
        name = "replay",
        description = "Sends again what did not arrive, to those who did not get it.",
        footer = "  postrider replay --status failed --since 24h")
public final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "ID", arity = "0..*", description = "Records, by the ids that history shows.")
    private List<Long> ids = new ArrayList<>();

    @Mixin
    private FilterOptions options;

    @Option(names = "--dry-run", description = "Only say what would be replayed.")
    private boolean dryRun;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        HistoryFilter filter = options.narrowed(ids, wiring);
        Tally tally = new Replaying(wiring.store()).replay(filter, dryRun, wiring.who());
        report(
                TallyView.json("replayed", tally, dryRun),
                () -> TallyView.print(dryRun ? "Would replay" : "Replayed", tally, dryRun, wiring.store(), terminal));
        if (!dryRun && !tally.done().isEmpty()) {
            Hints.ifNothingWillProcess(wiring.store(), terminal);
        }
        return Exit.DONE;
    }
}
