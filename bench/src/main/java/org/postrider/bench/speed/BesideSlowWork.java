package org.postrider.bench.speed;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;

/** Measures how long a quick report takes from its event to its file, with default settings, while other work is under way. */
final class BesideSlowWork {
    private static final int SECONDS_ALLOWED = 5;
    private static final int TRIES = 5;
    private static final int SLOW = 50;
    private static final String SLEEP = "SELECT SLEEP(3600)";
    private static final String QUICK = "  quick: {report: one, owner: ana, deliver: {via: out, name: quick}}\n";
    private static final String ONE = "reports:\n  one: {dataSource: dw, query: SELECT 1}\n";

    private final Bench bench;

    /** It takes connections and never answers, whether it is called as a database or as a mail server. */
    private final ServerSocket silent;

    private interface Preparation {
        void queue(Site site) throws IOException, SQLException;
    }

    private BesideSlowWork(Bench bench, ServerSocket silent) {
        this.bench = bench;
        this.silent = silent;
    }

    static void measure(Bench bench) throws Exception {
        try (var silent = new ServerSocket(0, 1_000, InetAddress.getLoopbackAddress())) {
            var scenes = new BesideSlowWork(bench, silent);
            scenes.beside("50 long jobs", BesideSlowWork::longJobs);
            scenes.beside("50 slow reports on another data source", site -> reports(site, "other", SLEEP, "out"));
            scenes.beside("50 slow reports on its own data source", site -> reports(site, "dw", SLEEP, "out"));
            scenes.beside("50 reports on a data source that hangs", site -> reports(site, "hung", SLEEP, "out"));
            scenes.beside(
                    "50 mails to a server that hangs",
                    site -> reports(site, "dw", "SELECT 1", "mail, to: a@example.com"));
            scenes.beside("a replay of 100,000 records", BesideSlowWork::replay);
            scenes.beside("200 events for 2,000 subscriptions", BesideSlowWork::backlog);
        }
    }

    private void beside(String what, Preparation preparation) throws Exception {
        try (var site = new Site(bench.machine(), "")) {
            site.configure(
                    "postrider.yaml",
                    site.url(),
                    List.of(
                            "other: " + Site.login(site.url()).replace("}", ", writable: true}"),
                            "hung: " + Site.login("jdbc:mysql://127.0.0.1:" + silent.getLocalPort() + "/hung")),
                    """
                    channels:
                      out: {type: file, root: out}
                      mail: {type: mail, host: 127.0.0.1, port: %d, security: none, from: reports@example.com}
                    """.formatted(silent.getLocalPort()));
            preparation.queue(site);
            ProcessBuilder processor = site.command("processor");
            processor.environment().put("JAVA_OPTS", "-Xmx256m");
            site.start(processor, "processor");
            Machine.within(Bench.PATIENCE)
                    .until(() -> site.number("SELECT COUNT(*) FROM task WHERE state = 'running'") > 0);

            double slowest = 0;
            for (int tried = 0; tried < TRIES; tried++) {
                slowest = Math.max(slowest, Bench.time(() -> deliverQuick(site)));
            }
            Bench.require(site.isIdle() ? 0 : 1, 1, "backlogs left");
            bench.atMost(
                    "A quick report beside " + what,
                    Table.format("%.1f s", slowest),
                    SECONDS_ALLOWED + " s",
                    slowest / SECONDS_ALLOWED,
                    1);
            for (List<@Nullable String> session : site.sql(
                    "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SLEEP%'")) {
                site.sql("KILL " + session.get(0));
            }
        }
    }

    private static void deliverQuick(Site site) throws SQLException, IOException {
        site.sql("CALL add_event('subscription', 'quick')");
        Machine.within(Bench.PATIENCE)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> Files.exists(site.out().resolve("quick.csv")));
        Files.delete(site.out().resolve("quick.csv"));
    }

    private static void longJobs(Site site) throws IOException, SQLException {
        site.apply(ONE + "subscriptions:\n" + QUICK + "jobs:\n"
                + lines(SLOW, n -> "  s%d: {steps: [{name: load, dataSource: other, sql: %s}]}".formatted(n, SLEEP)));
        fireAll(site, "job");
    }

    private static void reports(Site site, String source, String query, String via) throws IOException, SQLException {
        site.apply(ONE + lines(SLOW, n -> "  r%d: {dataSource: %s, query: %s}".formatted(n, source, query))
                + "subscriptions:\n" + QUICK
                + lines(SLOW, n -> "  s%d: {report: r%d, owner: ana, deliver: {via: %s}}".formatted(n, n, via)));
        fireAll(site, "subscription");
    }

    /** The two runs' records are failed by SQL, since failing them for real would take longer than all the rest. */
    private static void replay(Site site) throws IOException, SQLException {
        site.addNumbers();
        site.apply(ONE + "subscriptions:\n" + QUICK + """
                  each:
                    report: one
                    owner: ana
                    forEach: {dataSource: dw, query: SELECT n FROM million WHERE thousands < 50}
                    deliver: {via: out, path: each, name: "{{row.n}}-{{due:HHmmssSSS}}"}
                """);
        site.run("pause", "channel", "out");
        site.sql("CALL add_event('subscription', 'each')", "CALL add_event('subscription', 'each')");
        site.run("processor", "--drain");
        site.sql(
                "DELETE FROM task",
                "UPDATE history SET status = 'failed', attempts = 1, finished_at = UTC_TIMESTAMP(6)");
        site.run("resume", "channel", "out");
        site.run("replay", "--status", "failed");
        Bench.require(site.number("SELECT COUNT(*) FROM task"), 100_000, "replayed records");
    }

    private static void backlog(Site site) throws IOException, SQLException {
        site.addNumbers();
        site.apply(ONE + "schedules: {often: {every: 5m, zone: UTC}}\nsubscriptions:\n" + QUICK
                + lines(
                        2_000,
                        n -> "  s%d: {report: one, owner: ana, schedule: often, deliver: {via: out, name: s%d}}"
                                .formatted(n, n)));
        site.sql("""
                INSERT INTO event_queue (event_type, event_data, due)
                SELECT 'schedule', 'often', UTC_TIMESTAMP() - INTERVAL 5 * (200 - n) MINUTE FROM thousand WHERE n < 200 ORDER BY n
                """);
    }

    private static void fireAll(Site site, String type) throws SQLException {
        site.sql("INSERT INTO event_queue (event_type, event_data) VALUES "
                + IntStream.range(0, SLOW)
                        .mapToObj(n -> "('" + type + "', 's" + n + "')")
                        .collect(joining(", ")));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }
}
