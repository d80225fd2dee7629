package org.postrider.cli.command;

import org.postrider.admin.SiteStatus;
import org.postrider.cli.print.StatusView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;

/** {@code postrider status}. */
@Command(
        name = "status",
        description = "Shows the daemons, the pauses, the queue and what is overdue.",
        footer = "  postrider status")
public final class StatusCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        SiteStatus status = SiteStatus.read(wiring.store());
        report(StatusView.json(status), () -> StatusView.print(status, terminal));
        return Exit.DONE;
    }
}
