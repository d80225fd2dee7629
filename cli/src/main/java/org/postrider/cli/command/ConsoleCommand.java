package org.postrider.cli.command;

import java.io.IOException;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;

/** Implements {@code postrider console}. */
@Command(
        name = "console",
        description = "Runs the web console and the HTTP API.",
        footer = "  postrider console --config /etc/postrider/postrider.yaml")
public final class ConsoleCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) throws IOException {
        return Daemons.run(wiring, Daemons.Role.CONSOLE);
    }
}
