package org.postrider.cli.command;

import org.postrider.agent.Agent;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.processor.Processor;
import picocli.CommandLine.Command;

/** {@code postrider standalone}. */
@Command(
        name = "standalone",
        description = "Runs an agent and a processor in one process.",
        footer = "  postrider standalone --config my-reports/postrider.yaml")
public final class StandaloneCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        return Daemons.run(
                wiring,
                Agent.CONNECTIONS + Processor.connections(wiring.configuration().processor()),
                Daemons::startProcessor,
                Daemons::startAgent);
    }
}
