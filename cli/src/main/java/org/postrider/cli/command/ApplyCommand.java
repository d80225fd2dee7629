package org.postrider.cli.command;

import org.postrider.admin.ApplyOperation;
import org.postrider.admin.Changes;
import org.postrider.admin.json.ChangesJson;
import org.postrider.cli.print.ChangesView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Implements {@code postrider apply}. */
@Command(
        name = "apply",
        description = "Stores definitions: all of them, or none.",
        footer = "  postrider apply definitions/ --prune --yes")
public final class ApplyCommand extends Subcommand {
    @Mixin
    private PlanOptions options;

    @Option(names = "--yes", description = "Confirm what --prune deletes.")
    private boolean confirmed;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        var applying = new ApplyOperation(wiring.store(), wiring.yaml());
        while (true) {
            PlanOptions.Planned plan = options.plan(wiring);
            int deletions = plan.changes().of(Changes.Verb.DELETE).size();
            boolean allowed = deletions == 0 || confirmed;
            // If somebody else's apply came between, the files are checked again, against what that stored.
            if (!allowed || applying.apply(plan.changes(), wiring.who())) {
                plan.warnings().forEach(terminal::warn);
                report(
                        ChangesJson.of(plan.changes(), allowed, plan.warnings()),
                        () -> ChangesView.print(plan.changes(), allowed, terminal));
                if (!allowed) {
                    throw new InvalidValueException(
                            "nothing was changed; to delete " + Words.count(deletions, "definition") + ", add --yes");
                }
                return Exit.DONE;
            }
        }
    }
}
