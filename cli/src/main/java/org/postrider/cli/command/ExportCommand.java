package org.postrider.cli.command;

import java.util.List;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Definition;
import org.postrider.schema.table.Tables;
import picocli.CommandLine.Command;

/** {@code postrider export}. */
@Command(
        name = "export",
        description = "Prints the stored definitions as one file.",
        footer = "  postrider export > definitions.yaml")
public final class ExportCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        List<Definition> definitions =
                wiring.store().transaction(Tables::catalog).all();
        report(
                wiring.yaml().sections(definitions),
                () -> terminal.print(wiring.yaml().export(definitions)));
        return Exit.DONE;
    }
}
