package org.postrider.cli.command;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import org.postrider.admin.Arguments;
import org.postrider.admin.BackfillOperation;
import org.postrider.admin.json.ActionJson;
import org.postrider.cli.print.RecordView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.Words;
import org.postrider.schema.table.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Implements {@code postrider backfill}. */
@Command(
        name = "backfill",
        description = "Runs a subscription once for each of its due times in a range.",
        footer = "  postrider backfill daily-sales --since 2027-01-04 --until 2027-01-08 --dry-run")
public final class BackfillCommand extends Subcommand {
    @Parameters(paramLabel = "SUBSCRIPTION", description = "One that has a schedule.")
    private String typed;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            required = true,
            description = "From this time on; without an offset, in the subscription's zone.")
    private String since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            required = true,
            description = "Up to and including this time, or this whole day.")
    private String until;

    @Option(names = "--dry-run", description = "Only list the due times.")
    private boolean dryRun;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        Catalog catalog = wiring.store().transaction(Tables::catalog);
        String name = catalog.nameOf(Kind.SUBSCRIPTION, typed);
        ZoneId zone = Arguments.zoneOf(catalog.subscription(name), catalog);
        Instant now = wiring.store().clock().instant();
        var backfillOperation = new BackfillOperation(wiring.store());
        BackfillOperation.Range range = backfillOperation.range(
                name,
                Arguments.read("--since", since, Arguments.moment(now, zone)),
                Arguments.read("--until", until, Arguments.end(now, zone)));
        List<ZonedDateTime> times = range.times();
        if (!dryRun) {
            backfillOperation.queue(name, times, wiring.who());
        }
        report(ActionJson.of(range, dryRun), () -> {
            times.stream().limit(dryRun ? times.size() : 0).forEach(time -> terminal.say(RecordView.time(time)));
            terminal.say(
                    times.isEmpty()
                            ? "It has no due time in that range."
                            : (dryRun ? "Would queue " : "Queued ") + Words.count(times.size(), "run") + ", due from "
                                    + RecordView.time(times.get(0)) + " to "
                                    + RecordView.time(times.get(times.size() - 1)) + ".");
        });
        range.warnings().forEach(warning -> terminal.warn("warning: " + warning));
        if (!dryRun && !times.isEmpty()) {
            Hints.ifNothingWillProcess(wiring.store(), terminal);
        }
        return Exit.DONE;
    }
}
