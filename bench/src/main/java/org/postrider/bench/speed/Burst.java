package org.postrider.bench.speed;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;

/** Measures how long it takes to queue many separate schedules that are due in the same second. */
final class Burst {
    static final int SCHEDULES = 10_000;

    /** This gives the agent time to arm every trigger, so that Quartz has as much to fire as the peer's has. */
    private static final Duration LEAD = Duration.ofSeconds(60);

    private Burst() {}

    static void measure(Bench bench) throws Exception {
        try (var site = new Site(bench.machine(), "");
                var peer = new PlainQuartz(site)) {
            List<Double> seconds = Bench.medians(round -> ours(bench), round -> {
                site.sql("TRUNCATE event_queue");
                return untilQueued(site, peer.makeAllDue());
            });
            bench.atLeast(
                    "10,000 schedules due in one second, until queued",
                    Table.format("%.2f s", seconds.get(0)),
                    Table.format("clustered Quartz: %.1f s", seconds.get(1)),
                    seconds.get(1) / seconds.get(0),
                    10);
        }
    }

    private static double ours(Bench bench) throws Exception {
        try (var site = new Site(bench.machine(), "channels: {out: {type: file, root: out}}")) {
            site.start("agent");
            Instant due = Clock.systemUTC().instant().plus(LEAD).truncatedTo(ChronoUnit.SECONDS);
            site.apply("reports: {one: {dataSource: dw, query: SELECT 1}}\nsubscriptions:\n"
                    + IntStream.range(0, SCHEDULES)
                            .mapToObj(n ->
                                    "  s%d: {report: one, owner: ana, deliver: {via: out}, schedule: {daily: {at: \"%s\"}, zone: UTC}}\n"
                                            .formatted(n, LocalTime.ofInstant(due, ZoneOffset.UTC)))
                            .collect(joining()));
            Machine.within(LEAD)
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> site.number("SELECT COUNT(*) FROM QRTZ_TRIGGERS") == SCHEDULES);
            Bench.require(site.number("SELECT COUNT(*) FROM event_queue"), 0, "events before all triggers are armed");
            return untilQueued(site, due);
        }
    }

    private static double untilQueued(Site site, Instant due) throws SQLException {
        Machine.within(Bench.PATIENCE)
                .pollInterval(Duration.ofMillis(50))
                .until(() -> site.number("SELECT COALESCE(MAX(id), 0) FROM event_queue") >= SCHEDULES);
        double seconds = Duration.between(due, Clock.systemUTC().instant()).toMillis() / 1e3;
        Bench.require(
                site.number("SELECT COUNT(DISTINCT event_data) FROM event_queue"),
                SCHEDULES,
                "schedules with an event");
        return seconds;
    }
}
