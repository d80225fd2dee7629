package org.postrider.cli.command;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.admin.PauseOperation;
import org.postrider.admin.json.StatusJson;
import org.postrider.cli.print.StatusView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Words;
import org.postrider.schema.InterruptibleWaits;
import org.postrider.schema.value.Pause;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Implements {@code postrider pause}. */
@Command(
        name = "pause",
        description = "Pauses something, in the whole cluster and over restarts.",
        footer = "  postrider pause processor --reason \"warehouse upgrade\" --for 2h --wait")
public final class PauseCommand extends Subcommand {
    @Mixin
    private TargetOptions what;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for status and the history to show.")
    private @Nullable String reason;

    @Option(names = "--for", paramLabel = "DURATION", description = "Resume by itself after so long.")
    private @Nullable String length;

    @Option(names = "--wait", description = "Return only when the work that is running has ended.")
    private boolean await;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        List<PauseOperation.Target> targets = what.targets(wiring);
        Duration duration = Arguments.optional("--for", length, Durations::parse);

        var pauseOperation = new PauseOperation(wiring.store());
        List<Pause> pauses = pauseOperation.pause(
                targets,
                reason,
                duration,
                wiring.who(),
                wiring.configuration().channels().keySet(),
                wiring.configuration().dataSources().keySet());
        var progress = new ProgressLine(terminal);
        // The rest comes first: a claim that began just before the pause needs a moment to show.
        for (long running = await ? 1 : 0; running > 0 && InterruptibleWaits.forAbout(Duration.ofMillis(500)); ) {
            running = pauseOperation.stillRunning(pauses);
            progress.show("Still running: " + running);
        }
        report(
                pauses.stream().map(StatusJson::of).toList(),
                () -> pauses.forEach(pause -> terminal.say(Words.capital(StatusView.describe(pause)) + ".")));
        return Exit.DONE;
    }
}
