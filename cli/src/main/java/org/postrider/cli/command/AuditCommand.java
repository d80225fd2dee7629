package org.postrider.cli.command;

import java.time.Instant;
import java.util.List;
import org.postrider.admin.Arguments;
import org.postrider.admin.AuditTrail;
import org.postrider.admin.json.ActionJson;
import org.postrider.cli.print.RecordView;
import org.postrider.cli.print.Table;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.schema.value.AuditEntry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Implements {@code postrider audit}. */
@Command(
        name = "audit",
        description = "Lists who applied, paused, fired, replayed or cancelled what, newest first.",
        footer = "  postrider audit --since 7d")
public final class AuditCommand extends Subcommand {
    @Option(names = "--since", paramLabel = "TIME", description = "From this time on, or so long ago, such as 24h.")
    private String since = "1970-01-01";

    @Option(names = "--limit", paramLabel = "N", description = "How many entries at most. Default: 50.")
    private int limit = 50;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        Instant from = Arguments.read(
                "--since",
                since,
                Arguments.moment(
                        wiring.localClock().instant(), wiring.localClock().getZone()));
        int most = (int) Arguments.positive("--limit", limit);
        List<AuditEntry> entries = new AuditTrail(wiring.store()).since(from, Long.MAX_VALUE, most);
        report(entries.stream().map(ActionJson::of).toList(), () -> {
            var table = new Table("WHEN", "WHO", "ACTION", "DETAILS");
            entries.forEach(it -> table.row(RecordView.time(it.at()), it.who(), it.action(), it.detail()));
            table.print(terminal);
        });
        return Exit.DONE;
    }
}
