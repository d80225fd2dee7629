package org.postrider.cli.command;

import java.time.Instant;
import java.util.List;
import org.postrider.cli.print.JsonObject;
import org.postrider.cli.print.RecordView;
import org.postrider.cli.print.Table;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.schema.table.Audit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code postrider audit}. */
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
        List<Audit.Entry> entries =
                wiring.store().transaction(tables -> tables.audit().since(from, most));
        report(
                entries.stream()
                        .map(it -> new JsonObject()
                                .put("id", it.id())
                                .put("at", it.at())
                                .put("by", it.who())
                                .put("action", it.action())
                                .put("detail", it.detail()))
                        .toList(),
                () -> {
                    var table = new Table("WHEN", "WHO", "ACTION", "DETAILS");
                    entries.forEach(it -> table.row(RecordView.time(it.at()), it.who(), it.action(), it.detail()));
                    table.print(terminal);
                });
        return Exit.DONE;
    }
}
