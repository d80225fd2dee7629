package org.postrider.cli.command;

import java.util.Collection;
import java.util.Map;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.definitions.YamlText;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;
import picocli.CommandLine.Command;

/** Implements {@code postrider export}. */
@Command(
        name = "export",
        description = "Prints the stored definitions as one file.",
        footer = "  postrider export > definitions.yaml")
public final class ExportCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        StoredCatalog stored = wiring.store().transaction(Tables::catalog);
        Map<String, Object> sections =
                wiring.yaml().sections(stored.madeIn(MadeIn.FILES), stored.notInFiles(), stored.unreadableTexts());
        report(sections, () -> terminal.print(YamlText.of(sections)));
        Collection<String> reasons = stored.unreadable().values();
        reasons.forEach(reason -> terminal.warn("postrider: this export is incomplete, because " + reason));
        return reasons.isEmpty() ? Exit.DONE : Exit.INCOMPLETE;
    }
}
