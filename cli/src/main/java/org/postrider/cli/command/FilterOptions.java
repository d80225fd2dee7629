package org.postrider.cli.command;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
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

    @Option(names = "--recipient", paramLabel = "ADDRESS", description = "Only mails to this address.")
    private @Nullable String recipient;

    @Option(names = "--status", paramLabel = "STATUS", split = ",", description = "Only these, such as failed,partial.")
    private List<String> statuses = new ArrayList<>();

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
        return new HistoryFilter(
                ids,
                nameOf(Kind.SUBSCRIPTION, subscription, wiring),
                nameOf(Kind.JOB, job, wiring),
                recipient,
                statuses.stream().map(Status::parse).collect(toSet()),
                Arguments.optional("--since", since, Arguments.moment(now, zone)),
                Arguments.optional("--until", until, Arguments.end(now, zone)),
                null);
    }

    private static @Nullable String nameOf(Kind kind, @Nullable String typed, Wiring wiring) {
        return typed == null
                ? null
                : wiring.store().transaction(Tables::catalog).nameOf(kind, typed);
    }
}
