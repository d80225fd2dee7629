package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.config.ListenAddress;
import org.postrider.console.Console;
import org.postrider.console.fixture.Visitor;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.Programs;
import org.postrider.testing.TcpProxy;
import org.postrider.testing.TestClock;

/** The routes by which machines watch a daemon, and the alert rules that go by them. */
@Timeout(120)
class ProbesTest {
    private static final Path RULES = Path.of("../etc/alerts.yml");
    private static final Path TESTS_OF_RULES = Path.of("src/test/prometheus/alerts-test.yml");

    @TempDir
    Path folder;

    @Test
    @Tag("long")
    void aDaemonServesEachAddressToAnybodyAndSaysSoWhileItsDatabaseIsAway() throws Exception {
        try (var office = new Office(folder, StoreKind.MYSQL, null);
                var cable = new TcpProxy(office.mysql.url())) {
            office.configure("console", "{listen: 0}");
            office.configure("metrics", "{agent: 0, processor: 'localhost:0'}");
            office.configure("processor", "{pollingInterval: 200ms}");
            office.subscribe("daily: deliver: {via: out}");
            office.fire("daily");
            Path config = office.write(
                    "cabled.yaml", Files.readString(office.config()).replace(office.mysql.url(), cable.url()));

            try (var daemon = new Spawned(config, "standalone")) {
                var agent = new Visitor(daemon.awaitLog("Metrics are at (http://127.0.0.1:\\d+)/metrics"));
                var processor = new Visitor(daemon.awaitLog("Metrics are at (http://localhost:\\d+)/metrics"));
                String delivered = "postrider_outcomes_total{channel=\"out\",status=\"delivered\"} 1.0";
                for (Visitor each : List.of(agent, processor)) {
                    awaitMetrics(each, delivered, "postrider_nodes{duty=\"schedules\"} 1.0");
                    assertThat(each.get("/health/ready").is(200).text()).isEqualTo("ok\n");
                    each.get("/sign-in").is(404);
                }

                cable.pull();
                // Each waits five seconds for a connection.
                var ready = CompletableFuture.supplyAsync(() -> agent.get("/health/ready"));
                assertThat(agent.get("/metrics").is(200).text().lines().filter(line -> !line.startsWith("#")))
                        .containsExactly("postrider_database_up 0.0");
                assertThat(ready.join().is(503).text()).contains("database cannot be used");
                agent.get("/health/live").is(200);

                cable.plug();
                awaitMetrics(agent, delivered, "postrider_database_up 1.0");
                agent.get("/health/ready").is(200);
            }
        }
    }

    @Test
    void aDaemonThatIsStuckIsNeitherLiveNorReady() throws IOException {
        try (Office office = onTheTestClock()) {
            var responsive = new AtomicBoolean(true);
            Console console = office.wiring().console(new ListenAddress("127.0.0.1", 0), responsive::get);
            var anybody = new Visitor(console.url());

            for (String route : List.of("/health/live", "/health/ready")) {
                responsive.set(true);
                anybody.get(route).is(200);
                responsive.set(false);
                assertThat(anybody.get(route).problem(503)).contains("restart it");
            }
        }
    }

    @Test
    void aDaemonWhosePortIsTakenSaysWhichSettingToChangeAndEnds() throws Exception {
        try (Office office = onTheTestClock();
                var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            office.configure("metrics", "{agent: " + taken.getLocalPort() + "}");

            Office.Result agent = office.attempt("agent");

            assertThat(agent.exit()).isEqualTo(1);
            assertThat(agent.err())
                    .contains("cannot listen on 127.0.0.1:" + taken.getLocalPort(), "change it under metrics");
        }
    }

    @Test
    void eachAlertRuleIsSoundAndHasATestThatPasses() throws IOException {
        String promtool = Programs.find("promtool");

        assertThat(Programs.run(Path.of("."), promtool, "check", "rules", "--lint-fatal", RULES.toString()))
                .contains("SUCCESS");
        assertThat(Programs.run(Path.of("."), promtool, "test", "rules", TESTS_OF_RULES.toString()))
                .contains("SUCCESS");

        List<String> alerts = found("(?<=alert: )\\w+", Files.readString(RULES)).toList();
        assertThat(Files.readString(TESTS_OF_RULES)).contains(alerts);
        assertThat(Files.readString(Path.of("../docs/monitoring.md"))).contains(alerts);
    }

    @Test
    void whateverARuleNamesIsServedAndWhateverIsServedIsInTheManual() throws IOException {
        try (Office office = onTheTestClock()) {
            office.configure("console", "{roles: {operator: {users: [ana]}}}");
            office.apply(Office.SALES);
            String served = office.visitor()
                    .withToken(office.token("ana", "--scope read"))
                    .get("/metrics")
                    .is(200)
                    .text();

            assertThat(found("postrider_\\w+(\\{[^}]*})?", Files.readString(RULES)))
                    .isNotEmpty()
                    .allSatisfy(selector -> {
                        String name = selector.replaceFirst("\\{.*", "");
                        assertThat(served).containsPattern("(?m)^" + name + "[{ ]");
                        // Prometheus adds the job.
                        assertThat(found("\\b(?!job)\\w+=~?\"[^\"]+\"", selector)
                                        .map(label -> label.split("=~?|\"", -1))
                                        .flatMap(parts -> Stream.of(parts[2].split("\\|", -1))
                                                .map(value -> parts[0] + "=\"" + value + "\"")))
                                .allSatisfy(label -> assertThat(served).containsPattern(name + "\\{.*" + label));
                    });
            assertThat(Files.readString(Path.of("../docs/monitoring.md")))
                    .contains(found("(?<=# TYPE )\\w+", served).toList());
        }
    }

    private Office onTheTestClock() {
        return new Office(folder, StoreKind.EMBEDDED, new TestClock("2027-01-04T07:00:00Z"));
    }

    private static void awaitMetrics(Visitor prometheus, String... lines) {
        await().atMost(Duration.ofSeconds(90))
                .untilAsserted(() ->
                        assertThat(prometheus.get("/metrics").text().lines()).contains(lines));
    }

    private static Stream<String> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group);
    }
}
