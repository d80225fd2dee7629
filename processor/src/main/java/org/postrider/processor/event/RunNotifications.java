package org.postrider.processor.event;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Destination;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Facts;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.model.placeholder.Row;
import org.postrider.model.placeholder.RunValues;
import org.postrider.model.placeholder.Template;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.NewRecord;
import org.postrider.schema.table.Origin;
import org.postrider.schema.table.Plan;
import org.postrider.schema.table.Rehearsal;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.Snapshot;
import org.postrider.schema.table.Subject;
import org.postrider.schema.table.Tables;

/** Makes one run's notifications: one for each of its rows and destinations. */
public final class RunNotifications {
    /** So many of a run's notifications are claimed like any other work. Each further such wave comes after all that. */
    private static final int WAVE = 100;

    private final Notifications routes;
    private final Catalog catalog;
    private final Subscription subscription;
    private final Run run;
    private final Origin origin;
    private final @Nullable Rehearsal rehearsal;
    private final Map<String, Value> given;
    private final Facts facts;
    private final Map<String, Snapshot> snapshots = new HashMap<>();

    RunNotifications(
            Notifications routes,
            Tables tables,
            Subscription subscription,
            Run run,
            Origin origin,
            @Nullable Rehearsal rehearsal) {
        this.routes = routes;
        this.subscription = subscription;
        this.run = run;
        this.origin = origin;
        this.rehearsal = rehearsal;
        catalog = tables.catalogAt(run.revision());
        given = Json.readParameters(origin.parameters());
        facts = Facts.of(subscription, catalog, origin.due().toInstant());
        subscription.reports().stream()
                .filter(name -> catalog.report(name).reuse().snapshot() != null)
                .forEach(name ->
                        tables.snapshots().toServe(name, origin.eventId()).ifPresent(it -> snapshots.put(name, it)));
    }

    /** They are made only as they are asked for, so a long run need not fit into memory. */
    public Iterator<NewRecord> of(List<Row> rows) {
        int each = subscription.deliver().size();
        return IntStream.range(
                        0, Math.min(rows.size() * each, rehearsal == null ? Integer.MAX_VALUE : rehearsal.limit()))
                .<NewRecord>mapToObj(index -> record(
                        rows.get(index / each),
                        index / each + 1,
                        subscription.deliver().get(index % each),
                        index / WAVE))
                .iterator();
    }

    /** A bad row is a notification that fails, rather than a record of its own, which a replay would fire again for all. */
    private NewRecord record(Row row, int rowNumber, Delivery delivery, int wave) {
        String channel = delivery.via();
        Plan plan;
        try {
            plan = plan(facts.with(row), delivery);
            if (rehearsal != null) {
                channel = routes.channelForSamplesOf(channel);
                plan = plan.asSample(rehearsal, channel.equals(delivery.via()));
            }
        } catch (InvalidValueException e) {
            List<Plan.Part> parts = subscription.reports().stream()
                    .map(name -> new Plan.Part(name, Map.of(), null, Map.of()))
                    .toList();
            String problem = (subscription.forEach() == null ? "" : "row " + rowNumber + ": ") + e.getMessage();
            plan = new Plan(Plan.Work.DELIVER, parts, List.of(), new Plan.RowSource(false, false), rehearsal, problem);
        }
        Optional<Destination> destination = routes.foresee(channel, plan);
        String dataSource = plan.parts().stream()
                .filter(part -> part.snapshotKey() == null)
                .flatMap(part -> catalog.report(part.report()).dataSources().stream())
                .findFirst()
                .orElse(null);
        return new NewRecord.Queued(
                origin,
                Subject.of(subscription),
                run,
                plan,
                new NewRecord.Queueing(Lanes.ofSubscription(subscription.name()), wave, dataSource),
                channel,
                destination.map(Destination::target).orElse(null),
                destination.map(Destination::recipients).orElse(List.of()));
    }

    private Plan plan(Facts ofRow, Delivery delivery) {
        Map<String, ParameterValues> values = new LinkedHashMap<>(
                RunValues.resolve(subscription, catalog, given, ofRow).byReport());
        Map<String, String> snapshotKeys = new HashMap<>();
        snapshots.forEach((name, snapshot) -> {
            Report report = catalog.report(name);
            if (serves(snapshot, requireNonNull(values.get(name)))) {
                snapshotKeys.put(name, snapshot.resultKey());
                values.put(
                        name,
                        ParameterValues.resolve(
                                report,
                                report.onlyDeclared(snapshot.parameters()),
                                report.onlyDeclared(subscription.parameters()),
                                ofRow));
            }
        });
        Facts all = ofRow.with(new RunValues(values).typed());
        List<Plan.Part> parts = new ArrayList<>();
        values.forEach((name, own) -> {
            Map<String, Value> settings = new LinkedHashMap<>();
            delivery.settings().forEach((key, value) -> settings.put(key, Template.fill(value, all.about(name))));
            parts.add(new Plan.Part(name, own.texts(), snapshotKeys.get(name), settings));
        });
        List<Format> formats = delivery.formats().stream()
                .map(it ->
                        new Format(Template.parse(it.name()).fill(all).strip().toLowerCase(Locale.ROOT), it.options()))
                .distinct()
                .toList();
        return new Plan(Plan.Work.DELIVER, parts, formats, new Plan.RowSource(sharesRows(), false), null, null);
    }

    /**
     * A snapshot's values replace the defaults, but never what the subscription or its caller has asked for, and never
     * the period of a run that was due before it.
     */
    private boolean serves(Snapshot snapshot, ParameterValues own) {
        if (snapshot.due().isAfter(origin.due())) {
            return own.texts().equals(snapshot.parameters());
        }
        return Stream.concat(given.keySet().stream(), subscription.parameters().keySet().stream())
                .allMatch(name -> Objects.equals(
                        own.texts().get(name), snapshot.parameters().get(name)));
    }

    private boolean sharesRows() {
        List<Format> formats = subscription.deliver().stream()
                .flatMap(delivery -> delivery.formats().stream())
                .distinct()
                .toList();
        return formats.size() > 1
                || !Template.parse(formats.get(0).name()).isConstant()
                || subscription.deliver().stream().anyMatch(routes::rendersMore);
    }
}
