package org.postrider.config.definitions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.postrider.config.Configuration;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.User;
import org.postrider.model.placeholder.Facts;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.settings.ChannelRules;
import org.postrider.model.settings.Complaint;
import org.postrider.model.settings.ReportRules;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/** Judges definitions against each other, and against this machine's configuration and plugins. */
final class CrossChecks {
    private final Configuration configuration;
    private final ChannelRules channelRules;
    private final ReportRules reportRules;
    private final Instant now;
    private final Map<Key, Node> written;
    private final Catalog stored;
    private final Catalog parsed;
    private final Catalog all;

    CrossChecks(
            Configuration configuration,
            ChannelRules channelRules,
            ReportRules reportRules,
            Instant now,
            Map<Key, Node> written,
            Catalog stored,
            List<Definition> definitions) {
        this.configuration = configuration;
        this.channelRules = channelRules;
        this.reportRules = reportRules;
        this.now = now;
        this.written = written;
        this.stored = stored;
        parsed = Catalog.of(definitions);
        all = stored.with(definitions);
    }

    void run() {
        Set<String> viewers = new TreeSet<>(all.names(Kind.USER));
        all.all(Kind.USER).forEach(user -> viewers.addAll(((User) user).groups()));
        for (Definition definition : parsed.all()) {
            Node node = requireNonNull(written.get(definition.key()));
            if (definition instanceof SharedSchedule shared && isSound(shared)) {
                schedule(shared.schedule(), node);
            } else if (definition instanceof Report report) {
                report(report, node, viewers);
            } else if (definition instanceof Subscription subscription) {
                subscription(subscription, node);
            }
        }
        for (String name : stored.names(Kind.SUBSCRIPTION)) {
            if (!written.containsKey(new Key(Kind.SUBSCRIPTION, name))) {
                leftStored(stored.subscription(name));
            }
        }
    }

    /** False if it rests on a definition with a mistake, which would only be reported again as this one's. */
    private boolean isSound(Definition definition) {
        return definition.references().stream()
                .allMatch(key -> (written.containsKey(key) ? parsed : stored)
                        .find(key)
                        .filter(this::isSound)
                        .isPresent());
    }

    private void schedule(Schedule schedule, Node node) {
        if (schedule.statedZone() == null) {
            node.warning("this schedule has no zone, so its times are UTC; say so with zone: UTC, or name another");
        }
        var timetable = new Timetable(schedule, all.businessDays(schedule), now);
        if (timetable.nextAfter(now).isEmpty()) {
            // A schedule that has run its course is no mistake: the file must go on applying the day after.
            if (timetable.nextAfter(Instant.EPOCH).isPresent()) {
                node.warning("this schedule has no due times left: " + ScheduleText.describe(schedule));
            } else {
                node.mistake("this schedule can never fire: " + ScheduleText.describe(schedule));
            }
        }
    }

    private void report(Report report, Node node, Set<String> knownViewers) {
        complain(reportRules.checkReport(report), node);
        for (String source : report.source().dataSources()) {
            warnIfAbsent("data source", source, configuration.dataSources().keySet(), node.at("dataSource"));
        }
        for (String viewer : requireNonNullElse(report.viewers(), List.<String>of())) {
            if (!knownViewers.contains(viewer)) {
                node.at("viewers")
                        .warning("viewer " + Words.quote(viewer) + " is neither a user nor anybody's group"
                                + Suggestions.hint(viewer, knownViewers));
            }
        }
        new TrialRun(report, Map.of(), Facts.of(report, now.atZone(ZoneOffset.UTC)))
                .mistakes()
                .forEach(mistake ->
                        node.at("parameters").at(mistake.key()).at("default").mistake(mistake.message()));
    }

    private void subscription(Subscription subscription, Node node) {
        List<Node> entries = node.at("deliver").items();
        for (int i = 0; i < entries.size(); i++) {
            delivery(subscription.deliver().get(i), entries.get(i));
        }
        if (!isSound(subscription)) {
            return;
        }
        if (subscription.schedule() instanceof ScheduleUse.Private own) {
            schedule(own.schedule(), node.at("schedule"));
        }
        TrialRun trial = TrialRun.of(subscription, all, now);
        trial.mistakesOf(subscription)
                .forEach(mistake -> node.at("parameters").at(mistake.key()).mistake(mistake.message()));
        for (int i = 0; i < entries.size(); i++) {
            complain(trial.mistakesIn(subscription.deliver().get(i).settings()), entries.get(i));
        }
    }

    private void delivery(Delivery delivery, Node node) {
        warnIfAbsent("channel", delivery.via(), configuration.channels().keySet(), node.at("via"));
        complain(
                channelRules.checkDelivery(configuration.channelTypes().get(delivery.via()), delivery.settings()),
                node);
        if (reportRules.formats().contains(delivery.format().name())) {
            complain(reportRules.checkOptions(delivery.format()), node.at("options"));
        } else {
            node.at("format").mistake(Words.unknown("format", delivery.format().name(), reportRules.formats()));
        }
    }

    /** A changed report must still suit the subscriptions that these files do not mention. */
    private void leftStored(Subscription subscription) {
        Node report = written.get(new Key(Kind.REPORT, subscription.report()));
        if (report != null && isSound(subscription)) {
            TrialRun trial = TrialRun.of(subscription, all, now);
            Stream.concat(
                            trial.mistakesOf(subscription).stream(),
                            subscription.deliver().stream()
                                    .flatMap(entry -> trial.mistakesIn(entry.settings()).stream()))
                    .forEach(mistake -> report.at("parameters")
                            .mistake("this would break the stored " + subscription.key() + ": " + mistake.message()));
        }
    }

    private static void warnIfAbsent(String what, String name, Set<String> configured, Node node) {
        if (!configured.contains(name)) {
            node.warning(what + " " + Words.quote(name) + " is not in this machine's configuration"
                    + Suggestions.hint(name, configured));
        }
    }

    private static void complain(List<Complaint> complaints, Node node) {
        complaints.forEach(complaint -> node.at(complaint.key()).mistake(complaint.message()));
    }
}
