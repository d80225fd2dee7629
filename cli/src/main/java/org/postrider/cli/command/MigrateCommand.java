package org.postrider.cli.command;

import org.postrider.admin.json.JsonObject;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.schema.Database;
import org.postrider.schema.Migrations;
import picocli.CommandLine.Command;

/** Implements {@code postrider migrate}. */
@Command(
        name = "migrate",
        description = "Creates or upgrades the tables.",
        footer = "  postrider migrate --config /etc/postrider/postrider.yaml")
public final class MigrateCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        Database database = wiring.database();
        Migrations.Result result = Migrations.migrate(database, terminal::warn);
        report(
                new JsonObject().put("from", result.from()).put("to", result.to()),
                () -> terminal.say(
                        result.from() == result.to()
                                ? "Nothing to do: " + database + " is at schema version " + result.to() + "."
                                : "Migrated " + database + " from schema version " + result.from() + " to "
                                        + result.to() + "."));
        return Exit.DONE;
    }
}
