package org.postrider.console.metrics;

import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.postrider.admin.Health;
import org.postrider.admin.OutcomeCounter;
import org.postrider.admin.SiteStatus;
import org.postrider.model.text.Words;
import org.postrider.queue.value.Backlog;
import org.postrider.queue.value.Status;
import org.postrider.schema.Store;
import org.postrider.schema.StoreException;
import org.postrider.schema.value.Daemon;
import org.postrider.schema.value.Finding;
import org.postrider.schema.value.Pause;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The whole cluster's figures, as Prometheus takes them. */
final class Metrics {
    private static final Logger LOG = LoggerFactory.getLogger(Metrics.class);

    private final Store store;
    private final Health health;
    private final OutcomeCounter outcomes;

    Metrics(Store store, Health health, Set<String> channels) {
        this.store = store;
        this.health = health;
        outcomes = new OutcomeCounter(store, channels);
    }

    /** If the database is out of reach, the metrics say only that. */
    MetricSnapshots read() {
        List<MetricSnapshot> metrics = new ArrayList<>();
        try {
            store.checkCommits();
            SiteStatus status = SiteStatus.read(store);
            Map<OutcomeCounter.Series, OutcomeCounter.Sum> ended = outcomes.read();
            List<Finding> findings = health.findings(status);
            metrics.addAll(List.of(findings(findings), owed(findings), counted(ended), lateness(ended)));
            metrics.addAll(standing(status));
        } catch (StoreException e) {
            // The store reports an outage itself.
            if (!e.isOutage()) {
                LOG.warn("There are no metrics, because {}", e.getMessage());
            }
            metrics.clear();
        }
        metrics.add(gauge("database_up", "Whether this daemon can use the database.", metrics.isEmpty() ? 0 : 1));
        return new MetricSnapshots(metrics);
    }

    private static List<MetricSnapshot> standing(SiteStatus status) {
        Backlog backlog = status.backlog();
        return List.of(
                gauge(
                        "queue_oldest_age_seconds",
                        "How long the oldest work that could start has waited.",
                        backlog.age(status.now()).toSeconds()),
                gauge(
                        "overdue_schedules",
                        "Schedules whose due time has gone unqueued for 30 seconds.",
                        status.overdue().size()),
                gauge(
                        "queue_items",
                        "Events and tasks that have not ended.",
                        "state",
                        Map.of(
                                "events",
                                backlog.events(),
                                "delayed",
                                backlog.laterEvents(),
                                "ready",
                                backlog.ready(),
                                "running",
                                backlog.running(),
                                "waiting",
                                backlog.waiting(),
                                "held",
                                backlog.held())),
                gauge(
                        "nodes",
                        "Daemons at work, by what they do.",
                        "duty",
                        counts(
                                Daemon.Duty.values(),
                                Words::label,
                                duty -> status.nodes().stream()
                                        .filter(it -> it.alive()
                                                && it.daemon().duties().contains(duty)))),
                gauge(
                        "pauses",
                        "Pauses that hold.",
                        "scope",
                        counts(
                                Pause.Scope.values(),
                                Pause.Scope::label,
                                scope -> status.pauses().all().stream().filter(it -> it.scope() == scope))));
    }

    private static MetricSnapshot findings(List<Finding> findings) {
        return gauge(
                "findings",
                "What needs a person, as status lists it.",
                "kind",
                counts(
                        Finding.Kind.values(),
                        Words::label,
                        kind -> findings.stream().filter(it -> it.kind() == kind)));
    }

    private static MetricSnapshot owed(List<Finding> findings) {
        return gauge(
                "owed_records",
                "Records in trouble that are not settled.",
                findings.stream()
                        .filter(it -> it.kind() == Finding.Kind.FAILURE)
                        .mapToLong(Finding::count)
                        .sum());
    }

    private static MetricSnapshot counted(Map<OutcomeCounter.Series, OutcomeCounter.Sum> ended) {
        var counter = CounterSnapshot.builder()
                .name("postrider_outcomes")
                .help("Records that have ended since this daemon started.");
        ended.entrySet().stream()
                .collect(Collectors.groupingBy(
                        it -> Labels.of(
                                "channel",
                                it.getKey().channel(),
                                "status",
                                it.getKey().status().label()),
                        Collectors.summingLong(it -> it.getValue().count())))
                .forEach((labels, count) -> counter.dataPoint(CounterSnapshot.CounterDataPointSnapshot.builder()
                        .labels(labels)
                        .value((double) count)
                        .build()));
        return counter.build();
    }

    private static MetricSnapshot lateness(Map<OutcomeCounter.Series, OutcomeCounter.Sum> ended) {
        double[] bounds = DoubleStream.concat(
                        OutcomeCounter.BOUNDS.stream().mapToDouble(Duration::toSeconds),
                        DoubleStream.of(Double.POSITIVE_INFINITY))
                .toArray();
        var histogram = HistogramSnapshot.builder()
                .name("postrider_lateness_seconds")
                .help("From the due time to the delivery.");
        ended.entrySet().stream()
                .filter(it -> it.getKey().status() == Status.DELIVERED
                        && !it.getKey().channel().isEmpty())
                .collect(Collectors.groupingBy(it -> it.getKey().channel()))
                .forEach((channel, bands) -> {
                    long[] counts = new long[bounds.length];
                    bands.forEach(
                            it -> counts[it.getKey().band()] = it.getValue().count());
                    histogram.dataPoint(HistogramSnapshot.HistogramDataPointSnapshot.builder()
                            .classicHistogramBuckets(ClassicHistogramBuckets.of(bounds, counts))
                            .sum(bands.stream()
                                            .mapToLong(
                                                    it -> it.getValue().late().toMillis())
                                            .sum()
                                    / 1e3)
                            .labels(Labels.of("channel", channel))
                            .build());
                });
        return histogram.build();
    }

    private static <T> Map<String, Long> counts(T[] all, Function<T, String> label, Function<T, Stream<?>> found) {
        return Stream.of(all)
                .collect(Collectors.toMap(label, it -> found.apply(it).count()));
    }

    private static MetricSnapshot gauge(String name, String help, long value) {
        return GaugeSnapshot.builder()
                .name("postrider_" + name)
                .help(help)
                .dataPoint(point(Labels.EMPTY, value))
                .build();
    }

    private static MetricSnapshot gauge(String name, String help, String label, Map<String, Long> values) {
        var gauge = GaugeSnapshot.builder().name("postrider_" + name).help(help);
        values.forEach((key, value) -> gauge.dataPoint(point(Labels.of(label, key), value)));
        return gauge.build();
    }

    private static GaugeSnapshot.GaugeDataPointSnapshot point(Labels labels, long value) {
        return GaugeSnapshot.GaugeDataPointSnapshot.builder()
                .labels(labels)
                .value((double) value)
                .build();
    }
}
