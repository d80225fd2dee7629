package org.postrider.cli.command;

import java.io.IOException;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;

/** Implements {@code postrider standalone}. */
@Command(
        name = "standalone",
        description = "Runs an agent, a processor and the console in one process.",
        footer = "  postrider standalone --config my-reports/postrider.yaml")
public final class StandaloneCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) throws IOException {
        return Daemons.run(wiring, Daemons.Role.values());
    }
}
