package org.postrider.cli.command;

import org.jspecify.annotations.Nullable;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Implements {@code postrider help}. */
@Command(name = "help", description = "Shows a command's help.", footer = "  postrider help fire")
public final class HelpCommand extends Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "COMMAND", arity = "0..1", description = "Default: the list of commands.")
    private @Nullable String name;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        CommandLine root = spec.root().commandLine();
        CommandLine command = name == null ? root : root.getSubcommands().get(name);
        if (command == null) {
            throw new InvalidValueException(Words.unknown(
                    "command", String.valueOf(name), root.getSubcommands().keySet()));
        }
        command.usage(terminal.out());
        return Exit.DONE;
    }
}
