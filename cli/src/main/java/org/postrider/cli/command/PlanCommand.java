package org.postrider.cli.command;

import org.postrider.admin.json.ChangesJson;
import org.postrider.cli.print.ChangesView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Implements {@code postrider plan}. */
@Command(
        name = "plan",
        description = "Shows what apply would change.",
        footer = "  postrider plan definitions/ --prune")
public final class PlanCommand extends Subcommand {
    @Mixin
    private PlanOptions options;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        PlanOptions.Planned plan = options.plan(wiring);
        plan.warnings().forEach(terminal::warn);
        report(
                ChangesJson.of(plan.changes(), false, plan.warnings()),
                () -> ChangesView.print(plan.changes(), false, terminal));
        return Exit.DONE;
    }
}
