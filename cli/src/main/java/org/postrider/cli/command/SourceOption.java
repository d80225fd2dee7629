package org.postrider.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Catalog;
import org.postrider.schema.table.Tables;
import picocli.CommandLine.Option;

/** Lets a command try definitions that have not been applied. */
final class SourceOption {
    @Option(
            names = "--from",
            paramLabel = "PATH",
            description = "Read the definitions from a file or folder, with no database.")
    private List<Path> paths = new ArrayList<>();

    boolean isStore() {
        return paths.isEmpty();
    }

    Catalog catalog(Wiring wiring) {
        return isStore()
                ? wiring.store().transaction(Tables::catalog)
                : Catalog.of(wiring.reader().read(paths, Catalog.of(List.of())).definitions());
    }
}
