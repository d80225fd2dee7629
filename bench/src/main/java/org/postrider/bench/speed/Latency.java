package org.postrider.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;

/**
 * Measures the time from a due time to its file, with the default configuration and nothing else to do. It also
 * measures what idling costs.
 */
final class Latency {
    private static final int RUNS = 100;

    /** This is longer than a processor goes on polling quickly, so that each run finds it at rest. */
    private static final int SECONDS_APART = 4;

    private static final Duration IDLE_FOR = Duration.ofSeconds(10);
    private static final String SETTINGS = "channels: {out: {type: file, root: out}}";

    private Latency() {}

    static void measure(Bench bench) throws Exception {
        try (var site = new Site(bench.machine(), SETTINGS)) {
            idle(bench, site);
            report(bench, delays(site));
        }
    }

    static String memory(Process daemon) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + daemon.pid() + "/status")).stream()
                .filter(it -> it.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow();
        return Table.format("%,d MB resident", Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1_000_000);
    }

    private static void idle(Bench bench, Site site) throws Exception {
        double others = 0;
        for (String role : List.of("agent", "processor")) {
            Process daemon = site.start(role);
            TimeUnit.SECONDS.sleep(3);
            ServerCounts before = ServerCounts.of(site);
            TimeUnit.SECONDS.sleep(IDLE_FOR.toSeconds());
            double rate = (double) ServerCounts.of(site).since(before).statements() / IDLE_FOR.toSeconds();
            bench.figures()
                    .add(
                            "An idle " + role,
                            Table.format("%.0f statements a second, %s", rate - others, memory(daemon)));
            others = rate;
        }
    }

    /** Returns the delays in seconds, in the order of the runs. */
    private static List<Double> delays(Site site) throws Exception {
        Instant start = Clock.systemUTC().instant().plusSeconds(15).truncatedTo(ChronoUnit.SECONDS);
        site.apply("""
            reports: {one: {dataSource: dw, query: SELECT 1}}
            subscriptions:
              often: {report: one, owner: ana, schedule: {every: %ds, start: "%s", zone: UTC}, deliver: {via: out, name: "{{due:yyyy-MM-dd'T'HH.mm.ss}}"}}
            """.formatted(SECONDS_APART, LocalDateTime.ofInstant(start, ZoneOffset.UTC)));
        List<Double> delays = new ArrayList<>();
        for (long run = 0; run < RUNS; run++) {
            Instant due = start.plusSeconds(run * SECONDS_APART);
            Path file = site.out().resolve(due.toString().replace(':', '.').replace("Z", ".csv"));
            Machine.within(Bench.PATIENCE).until(() -> Files.exists(file));
            // Giving a file its name changes this time.
            Instant named = ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant();
            delays.add(Duration.between(due, named).toMillis() / 1e3);
        }
        return delays;
    }

    private static void report(Bench bench, List<Double> delays) {
        List<Double> sorted = delays.stream().sorted().toList();
        double p99 = sorted.get((int) Math.ceil(RUNS * 0.99) - 1);
        bench.atMost("Due time to file, p99 of " + RUNS, Table.format("%.2f s", p99), "1 s", p99, 1);
        bench.figures()
                .add(
                        "Due time to file: median, slowest, and the first after a start",
                        Table.format(
                                "%.2f s, %.2f s, %.2f s", sorted.get(RUNS / 2), sorted.get(RUNS - 1), delays.get(0)));
    }
}
