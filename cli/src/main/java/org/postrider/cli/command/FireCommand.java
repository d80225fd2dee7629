package org.postrider.cli.command;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Firing;
import org.postrider.admin.Selection;
import org.postrider.cli.print.JsonObject;
import org.postrider.cli.print.RecordView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.EventType;
import org.postrider.model.text.Value;
import org.postrider.schema.Store;
import org.postrider.schema.Waiting;
import org.postrider.schema.table.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code postrider fire}. */
@Command(
        name = "fire",
        description = "Queues an event, as an INSERT into event_queue would.",
        footer = "  postrider fire subscription daily-sales --param day=2027-01-04 --wait")
public final class FireCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "TYPE", description = "An event type, such as subscription or schedule.")
    private String type;

    @Parameters(index = "1", paramLabel = "NAME", description = "What to fire.")
    private String name;

    @Option(
            names = "--param",
            paramLabel = "NAME=VALUE",
            description = "A parameter. Repeat a name for several values.")
    private List<String> parameters = new ArrayList<>();

    @Option(names = "--key", paramLabel = "KEY", description = "Do nothing if an event has used this key before.")
    private @Nullable String key;

    @Option(names = "--due", paramLabel = "TIME", description = "The time that placeholders use. Default: now.")
    private @Nullable String due;

    @Option(names = "--wait", description = "Follow the event, and exit with 1 unless all of it succeeded.")
    private boolean follow;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        var action = new Action(EventType.parse(type), name);
        Map<String, Value> values = Arguments.pairs("--param", parameters);
        Store store = wiring.store();
        Catalog catalog = store.transaction(Tables::catalog);
        Instant time = Arguments.optional(
                "--due",
                due,
                Arguments.moment(store.clock().instant(), Arguments.zoneOf(catalog.get(action.key()), catalog)));
        var firing = new Firing(store);
        long id = firing.fire(action, values, key, time, wiring.who());
        String queued = "Queued event " + id + " for " + action.key() + ".";
        if (follow) {
            terminal.warn(queued);
        } else {
            report(new JsonObject().put("eventId", id), () -> terminal.say(queued));
        }
        Hints.ifNothingWillProcess(store, terminal);
        return follow ? follow(firing, id, terminal) : Exit.DONE;
    }

    private int follow(Firing firing, long id, Terminal terminal) {
        var progress = new ProgressLine(terminal);
        Firing.Outcome outcome = firing.outcome(id);
        for (; !outcome.isComplete() && Waiting.forAbout(Duration.ofMillis(250)); outcome = firing.outcome(id)) {
            progress.show(outcome.progress());
        }
        List<Selection.Entry> entries = outcome.entries();
        report(
                entries.stream().map(RecordView::json).toList(),
                () -> RecordView.table(entries.stream()).print(terminal));
        return outcome.isSuccess() ? Exit.DONE : Exit.FAILED;
    }
}
