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
import java.util.stream.Stream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;

/** From a due time to its file, with the default configuration and nothing else to do; and what doing nothing costs. */
final class Latency {
    private static final int SITES = 4;
    private static final int RUNS_EACH = 26;

    /** Longer than a processor goes on polling quickly, so that each run finds it at rest. */
    private static final int SECONDS_APART = 4;

    private static final Duration POLLING_INTERVAL = Duration.ofSeconds(10);
    private static final String SETTINGS = "channels: {out: {type: file, root: out}}";

    private Latency() {}

    /** Several installations take turns, so that a hundred runs do not take seven minutes. */
    static void measure(Bench bench) throws Exception {
        List<Site> sites = new ArrayList<>();
        try {
            for (int i = 0; i < SITES; i++) {
                sites.add(new Site(bench.machine(), SETTINGS));
            }
            idle(bench, sites.get(0));
            for (Site site : sites.subList(1, SITES)) {
                site.start("agent");
                site.start("processor");
            }
            report(bench, delays(sites));
        } finally {
            for (Site site : sites) {
                site.close();
            }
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
            TimeUnit.SECONDS.sleep(POLLING_INTERVAL.toSeconds());
            double rate = (double) ServerCounts.of(site).since(before).statements() / POLLING_INTERVAL.toSeconds();
            bench.figures()
                    .add(
                            "An idle " + role,
                            Table.format("%.0f statements a second, %s", rate - others, memory(daemon)));
            others = rate;
        }
    }

    /** In seconds; for each site, in the order of its runs. */
    private static List<List<Double>> delays(List<Site> sites) throws Exception {
        Instant start = Clock.systemUTC().instant().plusSeconds(25).truncatedTo(ChronoUnit.SECONDS);
        for (int i = 0; i < SITES; i++) {
            LocalDateTime first = LocalDateTime.ofInstant(start.plusSeconds(i), ZoneOffset.UTC);
            sites.get(i).apply("""
                    reports: {one: {dataSource: dw, query: SELECT 1}}
                    subscriptions:
                      often: {report: one, owner: ana, schedule: {every: %ds, start: "%s", zone: UTC}, deliver: {via: out, name: "{{due:yyyy-MM-dd'T'HH.mm.ss}}"}}
                    """.formatted(SECONDS_APART, first));
        }
        List<List<Double>> delays =
                Stream.<List<Double>>generate(ArrayList::new).limit(SITES).toList();
        for (int run = 0; run < SITES * RUNS_EACH; run++) {
            Instant due = start.plusSeconds(run % SITES + (long) (run / SITES) * SECONDS_APART);
            Path file = sites.get(run % SITES)
                    .out()
                    .resolve(due.toString().replace(':', '.').replace("Z", ".csv"));
            Machine.within(Bench.PATIENCE).until(() -> Files.exists(file));
            // Giving a file its name changes this time.
            delays.get(run % SITES)
                    .add(Duration.between(due, ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant())
                                    .toMillis()
                            / 1e3);
        }
        return delays;
    }

    private static void report(Bench bench, List<List<Double>> delays) {
        List<Double> all = delays.stream().flatMap(List::stream).sorted().toList();
        double p99 = all.get((int) Math.ceil(all.size() * 0.99) - 1);
        bench.atMost(
                "Due time to file, p99 of " + all.size(),
                Table.format("%.2f s", p99),
                "the polling interval: 10 s",
                p99 / POLLING_INTERVAL.toSeconds(),
                0.1);
        bench.figures()
                .add(
                        "Due time to file: median, and slowest first run after a start",
                        Table.format(
                                "%.2f s, %.2f s",
                                all.get(all.size() / 2),
                                delays.stream()
                                        .mapToDouble(site -> site.get(0))
                                        .max()
                                        .orElseThrow()));
    }
}
