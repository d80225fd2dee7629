package org.postrider.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.PauseOperation;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Catalog;
import org.postrider.schema.table.Tables;
import picocli.CommandLine.Parameters;

/** The arguments that say what to pause or resume. */
final class TargetOptions {
    @Parameters(
            index = "0",
            paramLabel = "WHAT",
            description = "agent, processor, all, schedule, subscription, job, channel or data-source.")
    private String what;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "Which one, for the last five.")
    private @Nullable String name;

    List<PauseOperation.Target> targets(Wiring wiring) {
        List<PauseOperation.Target> typed = PauseOperation.Target.parse(what, name);
        Catalog catalog = wiring.store().transaction(Tables::catalog);
        return typed.stream().map(it -> it.resolved(catalog)).toList();
    }
}
