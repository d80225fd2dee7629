package org.postrider.cli.command;

import java.io.IOException;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;

/** Implements {@code postrider agent}. */
@Command(
        name = "agent",
        description = "Runs the daemon that queues an event at each due time.",
        footer = "  postrider agent --config /etc/postrider/postrider.yaml")
public final class AgentCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) throws IOException {
        return Daemons.run(wiring, Daemons.Role.AGENT);
    }
}
