package org.postrider.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.admin.PauseOperation;
import org.postrider.admin.json.ActionJson;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Implements {@code postrider resume}. */
@Command(name = "resume", description = "Ends a pause.", footer = "  postrider resume agent --catch-up once")
public final class ResumeCommand extends Subcommand {
    @Mixin
    private TargetOptions what;

    @Option(
            names = "--catch-up",
            paramLabel = "once|all|skip",
            description = "Make up the pause's due times: each one's latest, all or none.")
    private @Nullable String catchUp;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        List<PauseOperation.Target> targets = what.targets(wiring);
        Schedule.Missed catchUpMode =
                Arguments.optional("--catch-up", catchUp, typed -> Words.parse(Schedule.Missed.class, "choice", typed));
        PauseOperation.Resumed resumed = new PauseOperation(wiring.store()).resume(targets, catchUpMode, wiring.who());
        report(ActionJson.of(resumed), () -> {
            for (PauseOperation.Target target : targets) {
                boolean ended = resumed.ended().stream().anyMatch(pause -> pause.scope() == target.scope());
                terminal.say(ended ? "Resumed " + target + "." : Words.capital(target.toString()) + " was not paused.");
            }
            if (resumed.queued() > 0) {
                terminal.say("Queued " + Words.count(resumed.queued(), "run") + " to catch up.");
            }
        });
        return Exit.DONE;
    }
}
