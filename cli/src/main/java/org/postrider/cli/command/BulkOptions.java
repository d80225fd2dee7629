package org.postrider.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.postrider.admin.BulkAction;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of the commands that change records. */
final class BulkOptions {
    @Parameters(paramLabel = "ID", arity = "0..*", description = "Records, by the ids that history shows.")
    private List<Long> ids = new ArrayList<>();

    @Mixin
    private FilterOptions filters;

    @Option(names = "--dry-run", description = "Only say what would be done.")
    private boolean dryRun;

    BulkAction action(Wiring wiring, Terminal terminal) {
        return new BulkAction(
                wiring.store(), filters.filter(ids, wiring), dryRun, wiring.who(), new ProgressLine(terminal)::show);
    }
}
