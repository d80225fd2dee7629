package org.postrider.cli.command;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.cli.print.RecordView;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Trigger;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;
import org.postrider.schema.Timetables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Implements {@code postrider preview}. */
@Command(
        name = "preview",
        description = "Shows a schedule's next due times.",
        footer = "  postrider preview mornings --from definitions/ --after 2027-03-26 --count 5")
public final class PreviewCommand extends Subcommand {
    private static final int MOST = 1_000_000;

    @Parameters(paramLabel = "NAME", description = "A schedule, or something that runs on one.")
    private String name;

    @Mixin
    private SourceOption source;

    @Option(names = "--after", paramLabel = "TIME", description = "Start strictly after this time. Default: now.")
    private @Nullable String after;

    @Option(names = "--count", paramLabel = "N", description = "How many. Default: 10.")
    private int count = 10;

    @Override
    int run(Wiring wiring, Terminal terminal) {
        if (Arguments.positive("--count", count) > MOST) {
            throw new InvalidValueException("--count must be at most " + MOST);
        }
        Catalog catalog = source.catalog(wiring);
        Instant now = wiring.localClock().instant();
        List<Trigger.Timed> all = Timetables.named(name, catalog);
        ZoneId zone = all.get(0).schedule().zone();
        Instant start = requireNonNullElse(Arguments.optional("--after", after, Arguments.moment(now, zone)), now);
        List<Timetable> timetables = all.stream()
                .map(timed -> source.isStore()
                        ? wiring.store().transaction(tables -> Timetables.stored(timed, tables))
                        : new Timetable(timed.schedule(), catalog.businessDays(timed.schedule()), now))
                .toList();
        List<ZonedDateTime> times = Timetables.after(start, timetables, count);
        report(times, () -> {
            all.forEach(timed -> terminal.say(Words.capital(ScheduleText.describe(timed.schedule()))
                    + (catalog.get(timed.action().key()).disabled() ? " (disabled)" : "")));
            times.forEach(time -> terminal.say(
                    "  " + Words.capital(Times.shortName(time.getDayOfWeek())) + " " + RecordView.time(time)));
            if (times.size() < count) {
                terminal.say("  No more due times.");
            }
        });
        return Exit.DONE;
    }
}
