package org.postrider.admin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Subject;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Daemon;
import org.postrider.schema.value.Finding;
import org.postrider.schema.value.NodeStatus;
import org.postrider.schema.value.Pause;
import org.postrider.schema.value.StoredSchedule;

/** Finds what needs a person. What an operator has paused on purpose does not, unless it makes a report late. */
public final class Health {
    private static final int MOST_RECORDS = 10_000;

    /** Trouble with something that is not defined can never be followed by a success, so it has to lapse. */
    private static final Duration ORPHANS_COUNT_FOR = Duration.ofDays(1);

    private static final Duration PAUSE_FORGOTTEN_AFTER = Duration.ofDays(1);

    private final Store store;
    private final Duration maxQueueAge;

    public Health(Store store, Duration maxQueueAge) {
        this.store = store;
        this.maxQueueAge = maxQueueAge;
    }

    public List<Finding> findings() {
        return findings(SiteStatus.read(store));
    }

    public List<Finding> findings(SiteStatus status) {
        return survey(status).findings();
    }

    /**
     * What needs a person.
     *
     * @param records the one behind each failure among the findings
     */
    public record Survey(List<Finding> findings, Map<Finding, HistoryRecord> records) {}

    public Survey survey(SiteStatus status) {
        return store.transaction(tables -> {
            Map<Finding, HistoryRecord> failures = failures(tables);
            return new Survey(
                    Stream.of(daemons(status), queue(status), failures.keySet(), new Deadlines(tables).breaches())
                            .flatMap(Collection::stream)
                            .toList(),
                    failures);
        });
    }

    /** Findings that are best told together, in the order of each group's first. */
    public static List<List<Finding>> byCause(List<Finding> findings) {
        return List.copyOf(findings.stream()
                .collect(Collectors.groupingBy(Finding::cause, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    static List<Finding> daemons(SiteStatus status) {
        List<Finding> findings = new ArrayList<>();
        boolean events = status.isAnybodyDoing(Daemon.Duty.EVENTS);
        boolean notifications = status.isAnybodyDoing(Daemon.Duty.NOTIFICATIONS);
        if (!status.isAnybodyDoing(Daemon.Duty.SCHEDULES)) {
            findings.add(Finding.of(Finding.Kind.DAEMON, "the agent", "no agent is at work, so no schedule fires"));
        }
        if (!events || !notifications) {
            String lacking =
                    events ? " has isNotificationService" : notifications ? " has isEventService" : " is at work";
            findings.add(Finding.of(
                    Finding.Kind.DAEMON, "the processor", "no processor" + lacking + ", so nothing is delivered"));
        }
        for (NodeStatus node : status.nodes()) {
            Daemon daemon = node.daemon();
            if (node.alive() && daemon.trouble() != null && !daemon.trouble().equals(Daemon.SWITCHED_OFF)) {
                String name = daemon.role() + " " + daemon.name();
                findings.add(Finding.of(Finding.Kind.DAEMON, name, name + ": " + daemon.trouble()));
            }
        }
        return findings;
    }

    private List<Finding> queue(SiteStatus status) {
        List<Finding> findings = new ArrayList<>();
        if (!status.overdue().isEmpty() && !status.pauses().has(Pause.Scope.AGENT)) {
            StoredSchedule first = status.overdue().get(0);
            String others = status.overdue().size() == 1 ? "" : ", and others are overdue too";
            findings.add(Finding.of(
                    Finding.Kind.OVERDUE,
                    "the schedules",
                    Words.quote(first.eventData()) + " is overdue since " + Times.iso(requireNonNull(first.nextDue()))
                            + others));
        }
        Instant oldest = status.backlog().oldest();
        if (oldest != null
                && oldest.plus(maxQueueAge).isBefore(status.now())
                && !status.pauses().has(Pause.Scope.PROCESSOR)) {
            findings.add(Finding.of(
                    Finding.Kind.QUEUE,
                    "the queue",
                    "work has been in the queue since " + Times.iso(oldest) + ", longer than the maxQueueAge of "
                            + Durations.format(maxQueueAge)));
        }
        for (Pause pause : status.pauses().all()) {
            boolean stopsOthersWork = PauseOperation.kindOf(pause.scope()).isEmpty();
            if (stopsOthersWork
                    && pause.endsAt() == null
                    && pause.startedAt().plus(PAUSE_FORGOTTEN_AFTER).isBefore(status.now())) {
                findings.add(Finding.of(
                        Finding.Kind.PAUSE,
                        "the pause of " + pause.scope().describe(pause.name()),
                        pause.explain("has been") + " since " + Times.iso(pause.startedAt())
                                + "; resume it, or pause it again with --for"));
            }
        }
        return findings;
    }

    /** One for each subscription or other work, and channel, from its newest record. */
    private static Map<Finding, HistoryRecord> failures(Tables tables) {
        Catalog catalog = tables.catalog();
        Map<Finding, HistoryRecord> findings = new TreeMap<>(Comparator.comparing(Finding::subject));
        for (HistoryRecord record : HistorySearch.in(tables).troubleSinceLastSuccess(MOST_RECORDS)) {
            Subject subject = record.subject();
            Optional<Definition> about = subject.subscription() != null
                    ? catalog.find(new Key(Kind.SUBSCRIPTION, subject.subscription()))
                    : Optional.ofNullable(subject.report())
                            .map(name -> new Key(Kind.REPORT, name))
                            .or(() -> record.job().map(name -> new Key(Kind.JOB, name)))
                            .flatMap(catalog::find);
            boolean canRecover = about.filter(it -> !it.disabled()
                            && (record.channel() == null || it.channels().contains(record.channel())))
                    .isPresent();
            if (canRecover
                    || requireNonNull(record.finishedAt())
                            .plus(ORPHANS_COUNT_FOR)
                            .isAfter(tables.now())) {
                Finding finding = finding(
                        record,
                        about.filter(Subscription.class::isInstance)
                                .map(it -> ((Subscription) it).owner())
                                .orElse(null));
                findings.putIfAbsent(finding, record);
            }
        }
        return new LinkedHashMap<>(findings);
    }

    private static Finding finding(HistoryRecord record, @Nullable String owner) {
        String via = record.channel() == null ? "" : " via " + record.channel();
        String subject = requireNonNullElse(
                        record.subject().subscription(),
                        record.origin().type() + " " + record.origin().data())
                + via;
        // Without its names, paths and numbers, one dead server's message is the same for every subscription.
        String gist = record.message()
                .replaceAll("\"[^\"]*\"|\\S*[@/]\\S*|\\d+| and \\d+ more", "")
                .replaceAll("[\\s,]+", " ");
        return new Finding(
                Finding.Kind.FAILURE,
                subject,
                record.status().label() + via + ": " + gist,
                subject + ", due " + Times.iso(record.origin().due()) + ", is "
                        + record.status().label() + " (record " + record.id() + "): " + record.message(),
                owner);
    }
}
