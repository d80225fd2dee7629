package org.postrider.cli.command;

import static java.util.stream.Collectors.toCollection;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.cli.wiring.Wiring;
import org.postrider.model.definition.Kind;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;
import picocli.CommandLine.Option;

/** The options that select history records. */
final class FilterOptions {
    @Option(names = "--subscription", paramLabel = "NAME", description = "Only this subscription's records.")
    private @Nullable String subscription;

    @Option(names = "--job", paramLabel = "NAME", description = "Only this job's records.")
    private @Nullable String job;

    @Option(names = "--report", paramLabel = "NAME", description = "Only this report's records.")
    private @Nullable String report;

    @Option(names = "--event", paramLabel = "ID", split = ",", description = "Only what came from these events.")
    private List<Long> events = new ArrayList<>();

    @Option(names = "--channel", paramLabel = "NAME", description = "Only deliveries by this channel.")
    private @Nullable String channel;

    @Option(names = "--data-source", paramLabel = "NAME", description = "Only unfinished work on this data source.")
    private @Nullable String dataSource;

    @Option(names = "--recipient", paramLabel = "ADDRESS", description = "Only mails to this address.")
    private @Nullable String recipient;

    @Option(names = "--status", paramLabel = "STATUS", split = ",", description = "Only these, such as failed,partial.")
    private List<String> statuses = new ArrayList<>();

    @Option(names = "--unfinished", description = "Short for --status queued,running,retrying.")
    private boolean unfinished;

    @Option(names = "--owed", description = "Only records in trouble that are not settled.")
    private boolean owed;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "Due at or after this time, or so long ago, such as 24h.")
    private @Nullable String since;

    @Option(names = "--until", paramLabel = "TIME", description = "Due at or before this time.")
    private @Nullable String until;

    HistoryFilter filter(List<Long> ids, Wiring wiring) {
        Instant now = wiring.store().clock().instant();
        ZoneId zone = wiring.localClock().getZone();
        Set<Status> wanted = statuses.stream().map(Status::parse).collect(toCollection(HashSet::new));
        if (unfinished) {
            wanted.addAll(Status.unfinished());
        }
        return HistoryFilter.builder()
                .ids(ids)
                .events(events)
                .subscription(nameOf(Kind.SUBSCRIPTION, subscription, wiring))
                .job(nameOf(Kind.JOB, job, wiring))
                .report(
                        report == null
                                ? null
                                : HistoryFilter.OfReport.named(
                                        report, wiring.store().transaction(Tables::catalog)))
                .channel(channel)
                .dataSource(dataSource)
                .recipient(recipient)
                .statuses(wanted)
                .owed(owed)
                .since(Arguments.optional("--since", since, Arguments.moment(now, zone)))
                .until(Arguments.optional("--until", until, Arguments.end(now, zone)))
                .build();
    }

    private static @Nullable String nameOf(Kind kind, @Nullable String typed, Wiring wiring) {
        return typed == null
                ? null
                : wiring.store().transaction(Tables::catalog).nameOf(kind, typed);
    }
}
