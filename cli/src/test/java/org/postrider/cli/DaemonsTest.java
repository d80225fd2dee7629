package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.postrider.config.ConsoleSettings;
import org.postrider.config.ListenAddress;
import org.postrider.console.fixture.Visitor;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.Sql;
import org.postrider.testing.TcpProxy;
import org.postrider.testing.TestMySql;

/** Real processes on the real clock, in another zone and locale than the database's. */
class DaemonsTest {
    private static final int BACKLOG = 120;

    private final List<Spawned> daemons = new ArrayList<>();
    private Office office;

    @TempDir
    Path folder;

    @AfterEach
    void close() throws IOException {
        daemons.forEach(Spawned::close);
        if (office != null) {
            office.close();
        }
    }

    @ParameterizedTest
    @EnumSource(StoreKind.class)
    @Tag("long")
    void eachDaemonStopsWithoutTheOtherAndAGapIsRecordedNotMadeUp(StoreKind kept) throws Exception {
        open(kept);
        office.configure("agent", "{grace: 0s}");
        office.subscribe(
                "tick: schedule: {every: 1s, zone: UTC}, deliver: [{via: out, name: '{{due:HHmmss}}'}, {via: mail, to: a@example.com}]",
                "by-hand: deliver: {via: out}");
        Spawned agent = start("agent");
        soon().until(() -> office.sql("SELECT id FROM event_queue").size() >= 2);
        assertThat(agent.stop()).isZero();
        Instant stopped = Instant.now();

        Spawned processor = start("processor");
        assertThat(office.run("fire subscription by-hand --wait")).contains("delivered");
        assertThat(office.files())
                .containsEntry("sales.csv", "country,total USA,523.06 France,195.10")
                .hasSizeGreaterThan(1);
        soon().until(() -> Instant.now().isAfter(stopped.plusSeconds(3)));
        start("agent");
        soon().until(() -> records(Status.DELIVERED)
                .anyMatch(it -> it.origin().due().toInstant().isAfter(stopped)
                        && it.channel().equals("mail")));

        HistoryRecord gap =
                records(Status.MISSED).reduce((earlier, later) -> later).orElseThrow();
        assertThat(gap.stretch().count()).isGreaterThanOrEqualTo(2);
        assertThat(records(Status.DELIVERED)
                        .filter(it -> it.subject().subscription().equals("tick"))
                        .map(it -> it.origin().due().toInstant()))
                .noneMatch(due -> !due.isBefore(gap.origin().due().toInstant())
                        && !due.isAfter(gap.stretch().last()));
        assertThat(processor.stop()).isZero();
        assertThat(processor.log()).doesNotContain("\tat ", "ERROR", TestMySql.PASSWORD);
    }

    @Test
    @Tag("long")
    void twoAgentsQueueEachDueTimeOnceAndOneCarriesOnWhenTheOtherIsKilled() throws Exception {
        open(StoreKind.MYSQL);
        office.subscribe("tick: schedule: {every: 1s, zone: UTC}, deliver: {via: out}");
        Spawned first = start("agent");
        soon().until(() -> !office.sql("SELECT id FROM event_queue").isEmpty());
        start("agent");
        soon().until(() -> office.sql("SELECT id FROM node").size() == 2);
        first.kill();
        int before = office.sql("SELECT id FROM event_queue").size();

        soon().until(() -> office.sql("SELECT id FROM event_queue").size() >= before + 5);

        assertThat(
                        office.sql(
                                "SELECT COUNT(*) - COUNT(DISTINCT due), COUNT(*) - TIMESTAMPDIFF(SECOND, MIN(due), MAX(due)) FROM event_queue"))
                .containsExactly(List.of("0", "1"));
    }

    @Test
    @Tag("long")
    void aSecondNodeLeavesALongRunAloneWhenItRestartsAndSharesABurstWithoutDoubling() throws Exception {
        open(StoreKind.MYSQL);
        office.apply(Office.SALES + """
                  gated: {dataSource: shop, query: "SELECT GET_LOCK(DATABASE(), 600)"}
                subscriptions: {slow: {report: gated, owner: ana, deliver: {via: out}}}
                """);
        try (Connection gate = office.mysql.connect()) {
            Sql.run(gate, "SELECT GET_LOCK(DATABASE(), 0)");
            office.fire("slow");
            start("standalone");
            soon().until(() -> records(Status.RUNNING).count() == 1);
            for (int starts = 1; starts <= 2; starts++) {
                Spawned second = start("standalone");
                soon().until(() -> second.log().contains("The agent has started"));
                assertThat(starts == 1 ? second.stop() : 0).isZero();
            }
            soon().until(() -> !office.sql(
                            "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT GET_LOCK%' AND time >= 9")
                    .isEmpty());
            assertThat(office.sql("SELECT fence FROM task")).containsExactly(List.of("1"));
        }

        LocalDateTime due = LocalDateTime.ofInstant(Instant.now(), ZoneOffset.UTC)
                .plusSeconds(6)
                .withNano(0);
        office.subscribe(IntStream.range(0, 200)
                .mapToObj(n ->
                        "s" + n + ": schedule: {once: '" + due + "', zone: UTC}, deliver: {via: out, name: s" + n + "}")
                .toArray(String[]::new));

        soon().pollInterval(Duration.ofMillis(200))
                .until(() -> records(Status.DELIVERED).count() >= 201);
        assertThat(office.sql("SELECT id FROM event_queue UNION SELECT id FROM task"))
                .isEmpty();
        assertThat(office.history()).hasSize(201);
        assertThat(office.files()).hasSize(201);
    }

    @Test
    @Tag("long")
    void aRunThatTheAgentQueuesLateStillDoesNotWaitForTheNextPoll() throws Exception {
        open(StoreKind.MYSQL);
        office.configure("processor", "{pollingInterval: 1h}");
        office.subscribe("late: schedule: {every: 1d, zone: UTC}, deliver: {via: out}");
        office.sql("UPDATE schedule SET next_due = UTC_TIMESTAMP() - INTERVAL 4 SECOND");
        office.wiring().processor().start();
        soon().until(() -> office.sql("SELECT id FROM node").size() == 1);

        office.wiring().agent().start();

        soon().until(() -> records(Status.DELIVERED).count() >= 1);
    }

    @Test
    @Tag("long")
    void sigtermRepeatsNothing() throws Exception {
        backlog();
        Spawned processor = start("processor");
        soon().until(() -> office.smtp.mails().size() >= 10);

        assertThat(processor.stop()).isZero();

        assertThat(records(Status.RUNNING)).isEmpty();
        assertThat(start("processor", "--drain").exit()).isZero();
        assertAllArrived(0);
    }

    @Test
    @Tag("long")
    void sigkillLosesNothingAndDoublesNoFile() throws Exception {
        backlog();
        Spawned processor = start("processor");
        var kept = new AtomicInteger();
        office.smtp.afterKeeping(() -> {
            if (kept.incrementAndGet() == 10) {
                processor.kill();
            }
        });
        processor.exit();

        assertThat(start("processor", "--drain").exit()).isZero();

        assertThat(office.smtp.mails()).hasSizeGreaterThan(BACKLOG);
        assertAllArrived(8);
    }

    @Test
    @Tag("long")
    void aDatabaseOutageIsWaitedOutAtTheStartAndInTheMiddle() throws Exception {
        backlog();
        try (var cable = new TcpProxy(office.mysql.url())) {
            Path config = office.write(
                    "cabled.yaml",
                    Files.readString(office.config()).replaceFirst(Pattern.quote(office.mysql.url()), cable.url()));
            cable.pull();
            var processor = new Spawned(config, "processor", "--drain");
            daemons.add(processor);
            soon().until(() -> processor.log().contains("Waiting, because"));
            cable.plug();
            soon().until(() -> office.smtp.mails().size() >= 10);
            cable.pull();
            soon().until(() -> processor.log().split("Waiting, because", -1).length > 2);
            cable.plug();

            assertThat(processor.exit()).isZero();
            assertThat(processor.log()).doesNotContain("\tat ");
        }
        assertAllArrived(8);
    }

    @Test
    void sigtermHandsBackALongQueryWhichHasOutlastedItsLease() throws Exception {
        open(StoreKind.MYSQL);
        office.apply(Office.SALES.replace("SELECT country,", "SELECT SLEEP(600),")
                + "subscriptions: {slow: {report: sales, owner: ana, deliver: {via: out}}}");
        office.fire("slow");
        Spawned processor = start("processor");
        String sleeping =
                "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SLEEP%'";
        soon().until(() -> !office.sql(sleeping + " AND time > 5").isEmpty());
        assertThat(office.sql("SELECT fence FROM task")).containsExactly(List.of("1"));

        assertThat(processor.stop()).isZero();

        assertThat(office.last())
                .extracting(HistoryRecord::status, HistoryRecord::attempts)
                .containsExactly(Status.QUEUED, 0);
        soon().until(() -> office.sql(sleeping).isEmpty());
    }

    @Test
    @Tag("long")
    void aSlowReportHoldsUpNothingAndIsStoppedInTheDatabaseByItsTimeoutOrAnOperator() throws Exception {
        open(StoreKind.MYSQL);
        office.apply(Office.SALES + """
                  slow: {dataSource: shop, query: SELECT SLEEP(600), timeout: 8s}
                  endless: {dataSource: shop, query: SELECT SLEEP(601)}
                subscriptions:
                  slow: {report: slow, owner: ana, deliver: {via: out}}
                  endless: {report: endless, owner: ana, deliver: {via: out}}
                  quick: {report: sales, owner: ana, deliver: {via: out}}
                """);
        office.fire(Stream.concat(Stream.of("slow", "endless"), Collections.nCopies(20, "quick").stream())
                .toArray(String[]::new));
        start("processor");
        soon().until(() -> records(Status.DELIVERED).count() == 20);

        office.run("cancel --subscription endless");

        soon().until(() -> office.statuses().subList(0, 2).equals(List.of(Status.FAILED, Status.CANCELLED)));
        assertThat(office.history().get(0).message()).contains("timeout of 8s");
        soon().until(() -> office.sql(
                        "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SLEEP%'")
                .isEmpty());
    }

    @Test
    @Tag("long")
    void connectionsThatTheServerClosedForBeingIdleCostNoAttempt() throws Exception {
        open(StoreKind.MYSQL);
        office.subscribe("daily: deliver: {via: out}");
        Path config = office.write(
                "impatient.yaml",
                Files.readString(office.config())
                        .replace(office.mysql.url(), office.mysql.url() + "?sessionVariables=wait_timeout=1"));
        daemons.add(new Spawned(config, "processor"));
        office.fire("daily");
        soon().until(() -> records(Status.DELIVERED).count() == 1);
        await().pollDelay(Duration.ofSeconds(3)).until(() -> true);

        office.fire("daily");

        soon().until(() -> records(Status.DELIVERED).count() == 2);
        assertThat(office.history()).extracting(HistoryRecord::attempts).containsExactly(1, 1);
    }

    @Test
    void aSubjectAndAnAttachmentsNameSurviveTheLocaleC() throws Exception {
        open(StoreKind.MYSQL);
        office.subscribe("daily: deliver: {via: mail, to: a@example.com, format: xlsx, name: 月次売上, subject: 월간 보고서}");
        office.fire("daily");

        daemons.add(new Spawned(Map.of("LC_ALL", "C"), office.config(), "processor", "--drain"));

        assertThat(daemons.get(0).exit()).isZero();
        assertThat(office.smtp.mails().get(0).text())
                .isASCII()
                .contains("Subject: =?UTF-8?B?7JuU6rCEIOuztOqzoOyEnA==?=", "%E6%9C%88%E6%AC%A1%E5%A3%B2%E4%B8%8A.xlsx");
    }

    @Test
    void eachServiceAndTheWholeMachineCanBeSwitchedOff() {
        open(StoreKind.MYSQL);
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");

        office.configure("scheduleEventsAndReportDeliveryEnabled", "false");
        assertThat(office.run("processor --drain")).contains("Left: 1 event");
        office.configure("scheduleEventsAndReportDeliveryEnabled", "true");
        office.configure("processor", "{isNotificationService: false}");
        assertThat(office.run("processor --drain")).contains("Left: 1 task");
        office.fire("daily");
        office.configure("processor", "{isEventService: false}");
        assertThat(office.run("processor --drain")).contains("Left: 1 event");

        assertThat(office.statuses()).containsExactly(Status.DELIVERED);
    }

    @Test
    @Timeout(240)
    @Tag("long")
    void theConsoleAnswersUntilItIsStoppedAndMovesOnlyFromAPortThatNobodyAskedFor() throws Exception {
        open(StoreKind.MYSQL);
        office.configure("console", "{listen: 0}");
        Spawned console = start("console");
        URI url = URI.create(console.awaitLog("The console is at (\\S+)"));
        new Visitor(url.toString()).get("/sign-in").is(200);

        office.configure("console", "{listen: " + url.getPort() + "}");
        Office.Result second = office.attempt("standalone");
        assertThat(second.exit()).isEqualTo(1);
        assertThat(second.err()).contains("cannot listen on " + url.getAuthority(), "change console.listen");

        assertThat(console.stop()).isZero();
        assertThat(console.log()).doesNotContain("\tat ", "WARN", "ERROR");

        office.configure("console", "{}");
        try (var usual = new ServerSocket()) {
            boolean held = holds(usual, ConsoleSettings.USUAL_LISTEN);
            Spawned standalone = start("standalone");
            new Visitor(standalone.awaitLog("(?s)The console is at (\\S+).*The agent has started"))
                    .get("/health/ready")
                    .is(200);
            // Whoever else has the port may let go of it at any moment.
            assumingThat(held, () -> assertThat(standalone.log()).contains("The console takes another port"));
        }
    }

    @Test
    void theDemoDeliversAFileAndAMailAndEnds() throws Exception {
        var demo = new Spawned(folder.resolve("ignored.yaml"), "demo");
        daemons.add(demo);

        assertThat(demo.exit()).as(demo.log()).isZero();
        List<Path> named = Pattern.compile("as a \\w+: (.*)")
                .matcher(demo.log())
                .results()
                .map(it -> Path.of(it.group(1)))
                .toList();
        assertThat(named.get(0)).content().contains("Country,Orders,Sales");
        assertThat(named).hasSize(5).allMatch(Files::exists);
        assertThat(named.get(3).getFileName().toString()).matches("week-to-.*\\.pdf");
        assertThat(named.get(4)).content().contains("To: cfo@example.com", "filename=sales.pdf");
    }

    @Test
    @Tag("long")
    void theDemoOpensOnAFolderWhoseReportDrillsThrough() throws Exception {
        var demo = new Spawned(folder.resolve("ignored.yaml"), "demo", "--keep-running");
        daemons.add(demo);
        String password = demo.awaitLog("with the password (\\w+)\n");
        URI start = URI.create(demo.awaitLog("Start with the folder (\\S+),"));
        var bo = new Visitor("http://" + start.getAuthority());
        bo.signIn("bo", password);

        Document week = open(bo, bo.get(start.getRawPath()).is(200).html(), "a:contains(The week in sales)", "href");
        Document country = open(bo, open(bo, week, "iframe", "src"), "a:contains(Japan)", "href");

        assertThat(open(bo, country, "iframe", "src").body().text())
                .startsWith("Japan $")
                .contains("Monday, ");
    }

    private static Document open(Visitor visitor, Document page, String element, String attribute) {
        Visitor.Answer answer = visitor.get(page.expectFirst(element).attr(attribute));
        return answer.status() == 303 ? visitor.follow(answer) : answer.is(200).html();
    }

    private void open(StoreKind kept) {
        office = new Office(folder, kept, null);
        office.configure("processor", "{pollingInterval: 200ms, lease: 3s}");
    }

    private void backlog() {
        open(StoreKind.MYSQL);
        List<String> names = IntStream.range(0, BACKLOG).mapToObj(n -> "s" + n).toList();
        office.subscribe(names.stream()
                .map(it -> it + ": deliver: [{via: out, name: " + it + "}, {via: mail, to: a@example.com}]")
                .toArray(String[]::new));
        office.fire(names.toArray(String[]::new));
    }

    private void assertAllArrived(int mostDuplicates) {
        assertThat(office.statuses()).hasSize(2 * BACKLOG).containsOnly(Status.DELIVERED);
        assertThat(office.files().keySet()).hasSize(BACKLOG).allMatch(name -> name.matches("s\\d+\\.csv"));
        assertThat(office.smtp.mails().stream()
                        .map(mail -> mail.header("Message-ID"))
                        .distinct())
                .hasSize(BACKLOG);
        assertThat(office.smtp.mails()).hasSizeLessThanOrEqualTo(BACKLOG + mostDuplicates);
    }

    private Stream<HistoryRecord> records(Status status) {
        return office.history().stream().filter(record -> record.status() == status);
    }

    private Spawned start(String... arguments) throws IOException {
        var daemon = new Spawned(office.config(), arguments);
        daemons.add(daemon);
        return daemon;
    }

    private static boolean holds(ServerSocket socket, ListenAddress listen) {
        try {
            socket.bind(new InetSocketAddress(listen.host(), listen.port()));
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(90)).pollInterval(Duration.ofMillis(20));
    }
}
