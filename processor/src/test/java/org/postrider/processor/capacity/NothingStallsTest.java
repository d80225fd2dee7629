package org.postrider.processor.capacity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.delivery.api.Outcome;
import org.postrider.processor.fixture.ProcessorFixture;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;

/** The slow work in these tests never ends by itself, so a quick report that arrives has not waited for it. */
@Tag("long")
class NothingStallsTest {
    private static final String SLEEP = "SELECT SLEEP(3600) AS slept";
    private static final String SLEEPERS =
            "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SLEEP%'";

    @AutoClose
    private ProcessorFixture office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new ProcessorFixture(folder, StoreKind.MYSQL, null);
        office.configure("processor", "{pollingInterval: 50ms}");
    }

    /** A processor that stops lets a job's step end, which these never would. */
    @AfterEach
    void withdrawJobs() {
        office.sql("UPDATE task SET cancelled_by = 'the test' WHERE is_job");
        until(() -> office.sql("SELECT id FROM task WHERE is_job").isEmpty());
    }

    @Test
    void longJobsTakeOnlyTheJobWorkers() {
        office.configure("processor", "{pollingInterval: 50ms, workers: 2, jobWorkers: 3}");
        office.subscribe("quick: deliver: {via: out}");
        office.apply("jobs:\n"
                + times(
                        10,
                        n -> "  load%d: {steps: [{name: load, dataSource: staging, sql: %s}]}\n".formatted(n, SLEEP)));
        IntStream.range(0, 10).forEach(n -> office.queue("job", "load" + n));
        office.processor().start();
        until(() -> sleepers() == 3);

        quickArrives();

        assertThat(sleepers()).isEqualTo(3);
    }

    @Test
    void slowReportsTakeOnlyTheirOwnSourcesPlaces() {
        defineSlowReports(50, "staging", n -> 0);
        office.fire(slowSubscriptions(50));
        office.processor().start();
        until(() -> sleepers() == 8);

        quickArrives();

        assertThat(sleepers()).isEqualTo(8);
    }

    @Test
    void aReportPassesSlowOnesOnItsOwnSourceThoughNoneOfThemHasRunBefore() {
        office.configure("processor", "{pollingInterval: 50ms, workers: 2}");
        defineSlowReports(50, "shop", n -> n);
        office.fire(slowSubscriptions(50));
        office.processor().start();
        until(() -> sleepers() == 3);

        quickArrives();

        assertThat(sleepers()).isEqualTo(3);
    }

    @Test
    void severalQuickReportsAllPassTheSlowOnesOnTheirSource() {
        office.configure("processor", "{pollingInterval: 50ms, workers: 2}");
        defineSlowReports(50, "shop", n -> n);
        office.subscribe("a: deliver: {via: out, name: a}", "b: deliver: {via: out, name: b}");
        office.fire(slowSubscriptions(50));
        office.processor().start();
        until(() -> sleepers() == 3);

        office.fire("a", "b");

        until(() -> office.files().containsKey("a.csv") && office.files().containsKey("b.csv"));
        assertThat(sleepers()).isEqualTo(3);
    }

    @Test
    void withOneWorkerNothingPassesAJobsNextRun() {
        office.configure("processor", "{pollingInterval: 50ms, workers: 1}");
        office.subscribe("first: deliver: {via: out}", "last: deliver: {via: out}");
        office.apply("jobs: {load: {steps: [{name: load, dataSource: staging, sql: %s}]}}".formatted(SLEEP));
        office.queue("job", "load");
        office.fire("first");
        office.queue("job", "load");
        office.fire("last");
        office.processor().start();
        List<Status> waiting = List.of(Status.RUNNING, Status.DELIVERED, Status.QUEUED, Status.QUEUED);

        await().during(Duration.ofSeconds(1))
                .atMost(Duration.ofSeconds(60))
                .until(() -> office.statuses().equals(waiting));
        office.sql("UPDATE task SET cancelled_by = 'the test' WHERE id = 1");

        until(() -> office.last().status() == Status.DELIVERED);
    }

    @Test
    void aReportInTheMidstOfManyRunsOfASlowOneIsFound() {
        defineSlowReports(50, "shop", n -> 0);
        List<String> names = new ArrayList<>(List.of(slowSubscriptions(50)));
        names.add(25, "quick");
        office.fire(names.toArray(String[]::new));

        office.processor().start();

        until(() -> !office.files().isEmpty());
        assertThat(sleepers()).isEqualTo(8);
    }

    @Test
    void aChannelThatHangsGetsNoMoreThanItsPlaces() {
        office.subscribe(Stream.concat(
                        IntStream.range(0, 50).mapToObj(n -> "s" + n + ": deliver: {via: plugin}"),
                        Stream.of("quick: deliver: {via: out}"))
                .toArray(String[]::new));
        var revived = new CompletableFuture<Outcome>();
        var calls = new AtomicInteger();
        office.plugin(notification -> {
            calls.incrementAndGet();
            return revived.join();
        });
        office.fire(slowSubscriptions(50));
        office.processor().start();
        try {
            until(() -> calls.get() == 8);
            quickArrives();
            assertThat(calls).hasValue(8);
        } finally {
            revived.complete(new Outcome.Delivered("ok"));
        }

        until(() -> office.statuses().stream().allMatch(Status.DELIVERED::equals));
        assertThat(office.history())
                .hasSize(51)
                .extracting(HistoryRecord::attempts)
                .containsOnly(1);
    }

    @Test
    void tasksThatMayKillTheirProcessorRunOneAtATimeBesideOtherWork() {
        defineSlowReports(3, "shop", n -> n);
        office.configure("processor", "{pollingInterval: 50ms, isNotificationService: false}");
        office.fire(slowSubscriptions(3));
        office.processor().start();
        until(() -> office.history().size() == 3);
        office.sql("UPDATE task SET lost_leases = 2");
        office.configure("processor", "{pollingInterval: 50ms}");
        office.processor().start();
        until(() -> sleepers() == 1);

        quickArrives();

        assertThat(office.statuses()).containsExactly(Status.RUNNING, Status.QUEUED, Status.QUEUED, Status.DELIVERED);
    }

    private void defineSlowReports(int subscriptions, String source, IntFunction<Integer> reportOf) {
        office.subscribe("quick: deliver: {via: out}");
        office.apply("reports:\n"
                + times(subscriptions, n -> "  r%d: {dataSource: %s, query: %s}\n".formatted(n, source, SLEEP))
                + "subscriptions:\n"
                + times(
                        subscriptions,
                        n -> "  s%d: {report: r%d, owner: ana, deliver: {via: out}}\n"
                                .formatted(n, reportOf.apply(n))));
    }

    private void quickArrives() {
        office.fire("quick");
        until(() -> office.history().stream()
                .anyMatch(record -> record.name().equals("quick") && record.status() == Status.DELIVERED));
    }

    private int sleepers() {
        return office.sql(SLEEPERS).size();
    }

    private static String[] slowSubscriptions(int count) {
        return IntStream.range(0, count).mapToObj(n -> "s" + n).toArray(String[]::new);
    }

    private static String times(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining());
    }

    private static void until(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(25))
                .atMost(Duration.ofSeconds(60))
                .until(condition);
    }
}
