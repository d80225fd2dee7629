package org.postrider.cli.command;

import java.util.List;
import java.util.stream.Stream;
import org.postrider.admin.Arguments;
import org.postrider.admin.Selection;
import org.postrider.admin.json.RecordJson;
import org.postrider.cli.print.RecordView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.queue.value.HistoryFilter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Implements {@code postrider history}. */
@Command(
        name = "history",
        description = "Lists what was delivered, and what was not and why, newest first.",
        footer = "  postrider history --subscription daily-sales --status failed --since 7d")
public final class HistoryCommand extends Subcommand {
    @Mixin
    private FilterOptions options;

    @Option(names = "--limit", paramLabel = "N", description = "How many records at most. Default: 50.")
    private long limit = 50;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        HistoryFilter filter = options.filter(List.of(), wiring);
        Stream<Selection.Entry> found = Selection.of(wiring.store(), filter, Arguments.positive("--limit", limit));
        if (wantsJson()) {
            terminal.json(found.map(entry -> RecordJson.of(entry).map()).iterator());
            return Exit.DONE;
        }
        List<Selection.Entry> entries = found.toList();
        if (entries.isEmpty()) {
            terminal.say(filter.equals(HistoryFilter.ALL) ? "The history is empty." : "No records match.");
        } else {
            RecordView.table(entries.stream()).print(terminal);
        }
        if (entries.size() == limit) {
            terminal.warn("These are the newest " + limit + "; --limit shows more.");
        }
        return Exit.DONE;
    }
}
