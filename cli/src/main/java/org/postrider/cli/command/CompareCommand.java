package org.postrider.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.cli.print.ComparisonView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.compare.CompareOptions;
import org.postrider.compare.Comparer;
import org.postrider.compare.Comparison;
import org.postrider.compare.ComparisonPage;
import org.postrider.compare.SubscriptionSelector;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.reports.ssrs.ServerData;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Implements {@code postrider compare}. */
@Command(
        name = "compare",
        description = {
            "Compares the data of imported subscriptions with the old report server's, and delivers nothing.",
            "It exits with 0 if all are the same, with 1 if any differs, and else with 3 if any could not be compared."
        },
        footer = "  postrider compare --from reports/definitions --out comparison.html")
public final class CompareCommand extends Subcommand {
    @Parameters(paramLabel = "NAME", description = "Subscriptions or reports. Default: every imported subscription.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private SourceOption source;

    @Option(names = "--out", paramLabel = "FILE", description = "The page to write. Default: comparison.html.")
    private Path page = Path.of("comparison.html");

    @Option(names = "--server", paramLabel = "NAME", description = "One of reportServers, if there are several.")
    private @Nullable String serverName;

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "How many of a forEach's different sets of parameters to try. Default: 5.")
    private int rows = 5;

    @Option(
            names = "--ignore",
            paramLabel = "COLUMN",
            description = "A column to pass over, such as one with the time of the run. It can be repeated.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--timeout", paramLabel = "DURATION", description = "For each side of a report. Default: 30m.")
    private String timeout = "30m";

    @Option(
            names = "--allow-writes",
            description = "Also run reports that may write. The server commits what they write there.")
    private boolean allowWrites;

    @Override
    int run(Wiring wiring, Terminal terminal) throws IOException {
        CompareOptions options = options(wiring);
        ServerData server = ServerData.of(serverName, wiring.configuration().reportServers());
        Catalog catalog = source.catalog(wiring);
        List<Subscription> subscriptions = SubscriptionSelector.subscriptions(catalog, names);
        try (var out = new WholeFile(page)) {
            var comparer =
                    new Comparer(catalog, wiring.engine(), wiring.databases(), server, options, wiring.localClock());
            wiring.onTermination(comparer::cancel);
            Comparison comparison = comparer.compare(subscriptions, new ProgressLine(terminal)::show);
            ComparisonPage.write(comparison, out.stream());
            out.commit();
            report(ComparisonView.json(comparison, page), () -> ComparisonView.print(comparison, page, terminal));
            return comparison.foundDifferences()
                    ? Exit.FAILED
                    : comparison.isIncomplete() ? Exit.INCOMPLETE : Exit.DONE;
        }
    }

    private CompareOptions options(Wiring wiring) {
        var options = new CompareOptions(
                allowWrites,
                (int) Arguments.positive("--rows", rows),
                ignored,
                Arguments.read("--timeout", timeout, Durations::parse),
                wiring.configuration().locale());
        if (options.timeout().isZero()) {
            throw new InvalidValueException("--timeout must be longer than nothing, such as 10m");
        }
        return options;
    }
}
