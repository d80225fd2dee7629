package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.api.Script;
import org.postrider.reports.api.Session;
import org.postrider.reports.output.text.CellText;
import org.postrider.testing.Ports;
import org.postrider.testing.TcpProxy;

/**
 * What every database's dialect must do. Each test has three data sources on one database with the empty table stage:
 * {@code reading}, {@code lenient} with {@code readOnly: false}, and {@code writing} with {@code reportsWrite}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class DialectContract {
    static final String FILL = "INSERT INTO stage VALUES (1), (2), (3)";
    static final String COUNT = "SELECT COUNT(*) FROM stage";
    static final Duration MOMENT = Duration.ofMillis(300);

    final List<AutoCloseable> opened = new ArrayList<>();
    JdbcDatabases databases;

    abstract JdbcSettings login();

    /** Runs SQL as a client does, and returns the last statement's rows. */
    abstract List<List<String>> sql(String... statements) throws Exception;

    /** Makes a procedure anew, and returns a query that calls it. With a SELECT of one number, it returns that. */
    abstract String procedure(String name, String statements, String select) throws Exception;

    /** A statement that takes ten minutes. */
    abstract String sleep();

    /** An expression for a text of so many characters. */
    String text(int length) {
        return "REPEAT('x', " + length + ")";
    }

    abstract boolean isSleeping() throws Exception;

    /** Queries that each leave something in their session, and the query that would show it. */
    abstract Map<String, String> traces() throws Exception;

    /** Makes and fills a temporary table. */
    abstract String intoTemporary();

    String temporaryTable() {
        return "own";
    }

    String begin() {
        return "BEGIN";
    }

    /** Whether the server stops a statement when it is asked to. */
    boolean honoursCancel() throws Exception {
        return true;
    }

    @BeforeEach
    void open() throws Exception {
        sql("DROP TABLE IF EXISTS stage", "CREATE TABLE stage (v INT)");
        databases = sources(login().url().reveal(), false);
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
        opened.clear();
    }

    @Test
    void valuesAreBoundAndNeverReadAsSql() throws Exception {
        String nasty = "x'; DELETE FROM stage; -- \\' ? :n @n $1 ł";
        sql(FILL);

        assertThat(rows(colons("SELECT :text, ':text ?' /* :no */ -- :no", Map.of("text", nasty))))
                .containsExactly(nasty + "|:text ?");
        assertThat(rows(rdl(
                        "SELECT @Text, v FROM stage WHERE v IN (@v) ORDER BY v",
                        Map.of("text", nasty, "v", List.of(1L, 3L)))))
                .containsExactly(nasty + "|1", nasty + "|3");
    }

    /** The heap of these tests is 256 MB, and the larger row would not fit it even once as a driver holds it. */
    @Test
    @Tag("long")
    void aRowThatIsTooLargeFailsWithTheLimitAndLeavesTheSourceUsable() throws Exception {
        sql(FILL);
        for (int columns : new int[] {1, 20}) {
            String values = String.join(", ", Collections.nCopies(columns, text(15_000_000)));

            ReportException failure = failure(() -> rows(on("reading", "SELECT " + values)));

            assertThat(failure)
                    .hasMessageMatching("the query needs too much memory: .* larger than [\\d.]+MB, .*-Xmx.*");
            assertThat(failure.isTemporary()).isFalse();
            assertThat(rows(on("reading", COUNT))).containsExactly("3");
        }
    }

    @Test
    @Tag("long")
    void manyLargeRowsAreNotHeldAtOnce() throws Exception {
        sql(FILL);
        long characters = 0;

        try (Session session = live();
                Rows rows = session.query(on(
                        "reading",
                        "SELECT " + text(1_000_000) + " FROM stage a, stage b, stage c, stage d, stage e"))) {
            while (rows.next()) {
                characters += ((String) rows.value(0)).length();
            }
        }

        assertThat(characters).isEqualTo(243_000_000);
    }

    @Test
    void questionMarksTakeTheParametersInOrder() throws Exception {
        sql(FILL);
        Map<String, Object> values = new LinkedHashMap<>();
        values.put("?", 1L);
        values.put("Parameter2", 3L);

        assertThat(rows(rdl("SELECT v FROM stage WHERE v > ? AND v < ?", values)))
                .containsExactly("2");
    }

    @Test
    void aParametersNameMayHoldADollar() throws Exception {
        assertThat(rows(rdl("SELECT @a$b, @a", Map.of("a$b", "long", "a", "short"))))
                .containsExactly("long|short");
    }

    @Test
    void aParameterCanBeSelectedAndGroupedBy() throws Exception {
        sql(FILL);

        assertThat(rows(colons("SELECT v % :n, COUNT(*) FROM stage GROUP BY v % :n ORDER BY 1", Map.of("n", 2L))))
                .containsExactly("0|1", "1|2");
    }

    @Test
    void anOptionalFilterWorksWithAndWithoutAValueOfAnyType() throws Exception {
        sql(
                "DROP TABLE IF EXISTS places",
                "CREATE TABLE places (id INT, city VARCHAR(9), since DATE)",
                "INSERT INTO places VALUES (1, 'Oslo', '2027-01-04'), (2, 'Rome', '2027-01-05')");
        String query = "SELECT id FROM places WHERE (:c IS NULL OR city = :c) AND (:i IS NULL OR id IN (:i))"
                + " AND (:d IS NULL OR since = :d) ORDER BY id";
        Map<String, Object> none = Map.of("c", Query.NULL, "i", Query.NULL, "d", Query.NULL);

        assertThat(rows(colons(query, none))).containsExactly("1", "2");
        for (Map.Entry<String, ?> one :
                Map.of("c", "Rome", "i", 2L, "d", LocalDate.of(2027, 1, 5)).entrySet()) {
            Map<String, Object> values = new HashMap<>(none);
            values.put(one.getKey(), one.getValue());
            assertThat(rows(colons(query, values))).as(one.getKey()).containsExactly("2");
        }
    }

    @Test
    void selectAllCanHaveThousandsOfValues() throws Exception {
        sql(
                "DROP TABLE IF EXISTS names",
                "CREATE TABLE names (id INT, name VARCHAR(30))",
                "INSERT INTO names VALUES (1, 'n2199'), (2200, 'O''Hara'), (3, 'other'), (9999, 'n1')");
        List<String> names = Stream.concat(
                        IntStream.range(0, 2_200).mapToObj(i -> "n" + i), Stream.of("O'Hara", "') OR ('1' = '1"))
                .toList();
        List<Long> ids = IntStream.rangeClosed(1, 2_200).mapToObj(Long::valueOf).toList();

        assertThat(rows(rdl(
                        "SELECT id FROM names WHERE name IN (@names) AND id IN (@ids) ORDER BY id",
                        Map.of("names", names, "ids", ids))))
                .containsExactly("1", "2200");
    }

    @Test
    void withReportsWriteEachDataSetSeesWhatTheEarlierOnesHaveCommitted() throws Exception {
        try (Session session = live()) {
            assertThat(read(session, dataSet("writing", FILL, false))).isEmpty();
            assertThat(sql(COUNT)).containsExactly(List.of("3"));
            assertThat(read(session, dataSet("writing", COUNT, false))).containsExactly("3");
            assertThat(session.notes()).isEmpty();
        }
    }

    @Test
    void withReportsWriteAProcedureThatMarksRowsMarksThem() throws Exception {
        sql(FILL);
        String call = procedure("mark", "UPDATE stage SET v = 0 WHERE v = 3", "SELECT COUNT(*) FROM stage WHERE v = 0");

        assertThat(rows(on("writing", call))).containsExactly("1");
        assertThat(sql("SELECT SUM(v) FROM stage")).containsExactly(List.of("3"));
    }

    @Test
    void aSharedTransactionCommitsAllOfItsDataSetsOrNone() throws Exception {
        try (Session session = live()) {
            read(session, dataSet("writing", FILL, true));
            assertThat(read(session, dataSet("writing", COUNT, true))).containsExactly("3");
            failure(() -> read(session, dataSet("writing", "SELECT * FROM nothing", true)));
        }
        try (Session forgotten = live()) {
            read(forgotten, dataSet("writing", FILL, true));
        }
        try (Session session = live()) {
            read(session, dataSet("writing", FILL, true));
            session.commit();
        }
        assertThat(sql(COUNT)).containsExactly(List.of("3"));
    }

    @Test
    void inASharedTransactionATemporaryTableIsThereForTheNextDataSet() throws Exception {
        try (Session session = live()) {
            read(session, dataSet("writing", intoTemporary(), true));

            assertThat(read(session, dataSet("writing", "SELECT v FROM " + temporaryTable(), true)))
                    .containsExactly("7");
            session.commit();
        }
    }

    @Test
    void aReportThatLeavesATransactionOpenFails() throws Exception {
        ReportException failure = failure(() -> rows(dataSet("writing", leavingOpen(), false)));

        assertThat(failure).hasMessageContaining("COMMIT");
        assertThat(sql(COUNT)).containsExactly(List.of("0"));
    }

    String leavingOpen() throws Exception {
        return begin() + "; " + FILL;
    }

    @Test
    void aRehearsalShowsWhatARealRunWouldAndCommitsNothing() throws Exception {
        String call = procedure("fill", FILL, COUNT);
        for (Supplier<Session> rehearsal : List.<Supplier<Session>>of(
                () -> databases.rehearsal(new Cancellation()),
                () -> sources(login().url().reveal(), true).live(new Cancellation()))) {
            try (Session session = rehearsal.get()) {
                assertThat(read(session, on("writing", call))).containsExactly("3");
                session.commit();
                assertThat(read(session, dataSet("writing", COUNT, false))).containsExactly("3");
                assertThat(session.notes())
                        .anySatisfy(note -> assertThat(note).contains("stage", "rolled back", "rehearsal"));
            }
            assertThat(sql(COUNT)).containsExactly(List.of("0"));
        }
    }

    @Test
    void inARehearsalDataSetsSeeEachOthersWritesButNotEachOthersTemporaryTables() throws Exception {
        String fill = procedure("fill", intoTemporary() + "; " + FILL, COUNT);
        try (Session session = databases.rehearsal(new Cancellation())) {
            read(session, dataSet("writing", fill, false));

            assertThat(read(session, dataSet("lenient", fill, false))).containsExactly("6");
        }
        assertThat(sql(COUNT)).containsExactly(List.of("0"));
    }

    @Test
    void aRehearsalOfAPlainQueryHasNothingToSay() throws Exception {
        try (Session session = databases.rehearsal(new Cancellation())) {
            for (String source : List.of("reading", "lenient", "writing")) {
                assertThat(read(session, on(source, COUNT))).containsExactly("0");
            }
            assertThat(session.notes()).isEmpty();
        }
    }

    @Test
    void aRehearsalPassesOverAQueryThatWouldCommit() throws Exception {
        for (String query : committing()) {
            for (String source : List.of("lenient", "writing")) {
                try (Session session = databases.rehearsal(new Cancellation())) {
                    ReportException passed = failure(() -> read(session, dataSet(source, query, false)));

                    assertThat(passed.isPassedOver())
                            .as(query + ": " + passed.getMessage())
                            .isTrue();
                }
                assertThat(sql(COUNT)).as(query).containsExactly(List.of("0"));
            }
        }
    }

    /** Queries that write to stage and then commit. */
    abstract List<String> committing() throws Exception;

    @Test
    void aSourceThatOnlyReadsKeepsNoRowEvenIfTheQueryCommits() throws Exception {
        for (String query : committing()) {
            assertThat(failure(() -> rows(dataSet("reading", query, false)))).hasMessageContaining("reportsWrite");
            assertThat(sql(COUNT)).as(query).containsExactly(List.of("0"));
        }
    }

    @Test
    void withoutReportsWriteALastingWriteIsUndoneWithAWarning() throws Exception {
        for (String query : List.of(FILL, procedure("fill", FILL, COUNT))) {
            try (Session session = live()) {
                read(session, dataSet("lenient", query, false));

                assertThat(session.notes()).singleElement().asString().contains("stage", "rolled back", "reportsWrite");
                assertThat(read(session, dataSet("lenient", COUNT, false))).containsExactly("0");
            }
        }
    }

    @Test
    void aTemporaryTableIsNoCauseForAWarning() throws Exception {
        String call = procedure(
                "scratch",
                intoTemporary() + "; UPDATE " + temporaryTable() + " SET v = 8",
                "SELECT v FROM " + temporaryTable());
        for (Session session : List.of(live(), live(), databases.rehearsal(new Cancellation()))) {
            try (session) {
                assertThat(read(session, on("lenient", call))).containsExactly("8");
                assertThat(session.notes()).isEmpty();
            }
        }
    }

    @Test
    void noRunMeetsWhatAnotherHasLeftInItsSession() throws Exception {
        for (Map.Entry<String, String> trace : traces().entrySet()) {
            for (String source : List.of("reading", "writing")) {
                List<String> clean = rows(dataSet(source, trace.getValue(), false));
                rows(dataSet(source, trace.getKey(), false));

                assertThat(rows(dataSet(source, trace.getValue(), false)))
                        .as(trace.getKey())
                        .isEqualTo(clean);
            }
        }
    }

    @Test
    void eachStatementOfAScriptCommitsByItself() throws Exception {
        assertThat(run(FILL + "; SELECT 1; UPDATE stage SET v = 0 WHERE v > 1;", null))
                .isEqualTo(5);

        ReportException failure = failure(() -> run(FILL + "; INSERT INTO stage VALUES ('no number')", null));

        assertThat(failure.isTemporary()).isFalse();
        assertThat(sql(COUNT)).containsExactly(List.of("6"));
    }

    @Test
    void aScriptThatLeavesATransactionOpenFails() throws Exception {
        assertThat(failure(() -> run(begin() + "; " + FILL, null))).hasMessageContaining("did not end it");
        run(begin() + "; " + FILL + "; COMMIT", null);

        assertThat(sql(COUNT)).containsExactly(List.of("3"));
    }

    @Test
    void aTimeoutStopsAQueryInItsDatabaseToo() throws Exception {
        ReportException failure =
                failure(() -> rows(new Query("", "reading", Query.Syntax.RDL, sleep(), Map.of(), MOMENT)));

        assertThat(failure).hasMessageContaining("cancelled at the report's timeout of 300ms");
        assertThat(failure.isTemporary()).isFalse();
        awaitEndOfSleep();
        assertThat(rows(on("reading", COUNT))).containsExactly("0");
    }

    @Test
    void aCancelStopsAScriptBeforeItsNextStatement() throws Exception {
        var cancellation = new Cancellation();
        var failure = CompletableFuture.supplyAsync(() ->
                failure(() -> databases.execute(new Script("writing", sleep() + "; " + FILL, null), cancellation)));
        await().atMost(Duration.ofSeconds(60)).until(this::isSleeping);

        cancellation.cancel();

        assertThat(failure.join()).hasMessageContaining("it was cancelled");
        awaitEndOfSleep();
        assertThat(sql(COUNT)).containsExactly(List.of("0"));
    }

    @Test
    @Tag("long")
    void aFrozenServerHoldsNoWorkerAndNoPlaceInThePool() throws Exception {
        var cable = new TcpProxy(login().url().reveal());
        opened.add(cable);
        databases = sources(cable.url(), false);
        var cancellation = new Cancellation();
        var failure = CompletableFuture.supplyAsync(
                () -> failure(() -> read(databases.live(cancellation), dataSet("reading", sleep(), false))));
        await().atMost(Duration.ofSeconds(60)).until(this::isSleeping);

        cable.freeze();
        cancellation.cancel();

        assertThat(failure.join()).hasMessageContaining("cancelled").hasMessageContaining("may still run");
        ReportException atLogin = failure(() -> run("SELECT 1", MOMENT));
        assertThat(atLogin).hasMessageContaining("no connection to");
        assertThat(atLogin.isTemporary()).isTrue();
        cable.thaw();
        assertThat(rows(on("reading", COUNT))).containsExactly("0");
        endSleep();
    }

    @Test
    void theFirstQueryWaitsForNoConnectionToClose() throws Exception {
        var cable = new TcpProxy(login().url().reveal());
        opened.add(cable);
        databases = sources(cable.url(), false);

        assertThat(rows(on("reading", COUNT))).containsExactly("0");
        assertThat(cable.connectionsSoFar()).isOne();
    }

    /** Ends, from the server's side, a sleep that no client waits for. */
    abstract void endSleep() throws Exception;

    @Test
    void aServerThatIsDownIsWorthWaitingFor() {
        databases = sources(
                login().url().reveal().replaceFirst("//[^/;]+", "//127.0.0.1:" + Ports.free()) + quickToGiveUp(),
                false);

        assertThat(failure(() -> databases.probe("reading")).isTemporary()).isTrue();
    }

    /** Ends a URL, for a driver that keeps trying to connect. */
    String quickToGiveUp() {
        return "";
    }

    @Test
    void aRefusedLoginFailsOnceWithItsCureAndWithoutItsPassword() {
        var stranger = new JdbcSettings(login().url(), "stranger", new Secret("hunter22"));
        try (var refused = new JdbcDatabases(Map.of("dw", () -> stranger), null, 1, false)) {
            ReportException failure = failure(() -> read(refused.live(new Cancellation()), on("dw", COUNT)));

            assertThat(failure)
                    .hasMessageContaining("check the data source's user")
                    .hasMessageNotContaining("hunter22");
            assertThat(failure.isTemporary()).isFalse();
        }
    }

    @Test
    void aProbeLogsIn() throws Exception {
        assertThat(databases.probe("writing").finding()).startsWith("answers queries");
    }

    void awaitEndOfSleep() throws Exception {
        if (!honoursCancel()) {
            endSleep();
        }
        await().atMost(Duration.ofSeconds(60)).until(() -> !isSleeping());
    }

    /** Each pool has one connection, so that a run meets the session of the one before. */
    JdbcDatabases sources(String url, boolean isSandbox) {
        var secret = new Secret(url);
        String user = login().user();
        Secret password = login().password();
        var sources = new JdbcDatabases(
                Map.of(
                        "reading", () -> new JdbcSettings(secret, user, password),
                        "lenient", () -> new JdbcSettings(secret, user, password, false, false, false),
                        "writing", () -> new JdbcSettings(secret, user, password, false, true, true)),
                null,
                1,
                isSandbox);
        opened.add(sources);
        return sources;
    }

    Session live() {
        return databases.live(new Cancellation());
    }

    long run(String script, Duration timeout) throws ReportException {
        return databases.execute(new Script("writing", script, timeout), new Cancellation());
    }

    List<String> rows(Query query) throws ReportException {
        try (Session session = live()) {
            return read(session, query);
        }
    }

    static Query on(String source, String sql) {
        return new Query(source, sql, Map.of(), null);
    }

    static Query colons(String sql, Map<String, Object> values) {
        return new Query("reading", sql, values, null);
    }

    static Query rdl(String sql, Map<String, Object> values) {
        return new Query("", "reading", Query.Syntax.RDL, sql, values, null);
    }

    static Query dataSet(String source, String sql, boolean sharesTransaction) {
        return new Query("", source, Query.Syntax.RDL, sql, Map.of(), null, sharesTransaction);
    }

    /** Each row as its values with bars between them. */
    static List<String> read(Session session, Query query) throws ReportException {
        List<String> all = new ArrayList<>();
        try (Rows rows = session.query(query)) {
            while (rows.next()) {
                all.add(String.join(
                        "|",
                        IntStream.range(0, rows.columns().size())
                                .mapToObj(column -> CellText.of(rows.value(column)))
                                .toList()));
            }
        }
        return all;
    }

    static ReportException failure(ThrowingCallable work) {
        ReportException failure = catchThrowableOfType(ReportException.class, work);
        assertThat(failure).as("a failure").isNotNull();
        return failure;
    }
}
