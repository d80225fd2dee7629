package org.postrider.cli.command;

import java.nio.file.Path;
import java.util.List;
import org.postrider.admin.ApplyOperation;
import org.postrider.admin.Changes;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.definitions.DefinitionFiles;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.StoredCatalog;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that {@code plan} and {@code apply} share, and the changes that follow from them. */
final class PlanOptions {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "YAML files, or folders of them.")
    private List<Path> paths;

    @Option(names = "--prune", description = "Also delete the stored definitions that these files lack.")
    private boolean prune;

    record Planned(Changes changes, List<String> warnings) {}

    Planned plan(Wiring wiring) {
        StoredCatalog stored = wiring.store().transaction(Tables::catalog);
        DefinitionFiles files = wiring.reader().read(paths, ApplyOperation.staying(stored, prune));
        Changes changes = new ApplyOperation(wiring.store(), wiring.yaml()).plan(stored, files.definitions(), prune);
        return new Planned(changes, files.warningsWith(changes.warnings()));
    }
}
