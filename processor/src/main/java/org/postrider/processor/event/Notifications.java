package org.postrider.processor.event;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Facts;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.model.placeholder.Template;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.processor.channel.ConfiguredChannels;
import org.postrider.reports.api.FileType;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.NewRecord;
import org.postrider.schema.table.Origin;
import org.postrider.schema.table.Plan;
import org.postrider.schema.table.Rehearsal;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.Snapshot;
import org.postrider.schema.table.Subject;
import org.postrider.schema.table.Tables;

/** Makes a run's notifications: one for each of its subscription's destinations. */
public final class Notifications {
    private final ConfiguredChannels channels;
    private final Function<Format, FileType> fileTypes;

    public Notifications(ConfiguredChannels channels, Function<Format, FileType> fileTypes) {
        this.channels = channels;
        this.fileTypes = fileTypes;
    }

    /**
     * Settles the run's parameters and snapshot, and fills in its placeholders.
     *
     * @throws InvalidValueException if a parameter or a placeholder does not fit
     */
    public List<NewRecord> of(
            Tables tables, Subscription subscription, Run run, Origin origin, @Nullable Rehearsal rehearsal) {
        Catalog catalog = tables.catalogAt(run.revision());
        Report report = catalog.report(subscription.report());
        Facts before = Facts.of(subscription, catalog, origin.due().toInstant());
        Map<String, Value> given = Json.readParameters(origin.parameters());
        ParameterValues own = ParameterValues.resolve(report, given, subscription.parameters(), before);
        // A snapshot's values replace the defaults, but never what the subscription or its caller has asked for.
        Optional<Snapshot> snapshot = Optional.ofNullable(report.reuse().snapshot())
                .flatMap(policy -> tables.snapshots().toServe(report.name(), origin.eventId()))
                .filter(it -> Stream.concat(given.keySet().stream(), subscription.parameters().keySet().stream())
                        .allMatch(name -> Objects.equals(
                                own.texts().get(name), it.parameters().get(name))));
        ParameterValues values = snapshot.map(it -> ParameterValues.resolve(
                        report, report.onlyDeclared(it.parameters()), subscription.parameters(), before))
                .orElse(own);
        var rows = new Plan.RowSource(
                subscription.deliver().stream().map(Delivery::format).distinct().count() > 1,
                snapshot.map(Snapshot::resultKey).orElse(null),
                false);

        List<NewRecord> records = new ArrayList<>();
        for (Delivery delivery : subscription.deliver().stream()
                .limit(rehearsal == null ? Long.MAX_VALUE : rehearsal.limit())
                .toList()) {
            String channel = rehearsal == null ? delivery.via() : channels.forSamplesOf(delivery.via());
            Map<String, Value> settings = new LinkedHashMap<>();
            if (channel.equals(delivery.via())) {
                delivery.settings()
                        .forEach((key, value) -> settings.put(key, Template.fill(value, before.with(values.typed()))));
            }
            var plan = new Plan(Plan.Work.DELIVER, values.texts(), delivery.format(), settings, rows, rehearsal);
            Optional<Destination> destination = foresee(channel, report.name(), plan);
            records.add(new NewRecord.Queued(
                    origin,
                    Subject.of(subscription),
                    run,
                    plan,
                    Lanes.ofSubscription(subscription.name()),
                    snapshot.isPresent()
                            ? null
                            : report.dataSources().stream().findFirst().orElse(null),
                    channel,
                    destination.map(Destination::target).orElse(null),
                    destination.map(Destination::recipients).orElse(List.of())));
        }
        return records;
    }

    /**
     * A notification's settings, as its plugin gets them.
     *
     * @throws InvalidValueException if this machine lacks the channel, or the plan does not suit it
     */
    public Settings settings(String channel, Plan plan) {
        Rehearsal rehearsal = plan.rehearsal();
        return channels.get(channel).bind(plan.settings(), rehearsal == null ? null : rehearsal.to());
    }

    /** Where a notification goes; it throws as {@link #settings} does. */
    public Destination destination(String channel, String report, Plan plan) {
        var file = new ReportFile(report, fileTypes.apply(plan.format()).extension());
        return channels.get(channel).plugin().destination(settings(channel, plan), List.of(file));
    }

    private Optional<Destination> foresee(String channel, String report, Plan plan) {
        try {
            return Optional.of(destination(channel, report, plan));
        } catch (RuntimeException | LinkageError leftToTheAttempt) {
            // The node that makes the attempt may have the channel. If not, it meets this again and records it.
            return Optional.empty();
        }
    }
}
