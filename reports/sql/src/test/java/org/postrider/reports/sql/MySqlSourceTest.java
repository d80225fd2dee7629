package org.postrider.reports.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.Reuse;
import org.postrider.model.settings.Complaint;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.api.ReportException;
import org.postrider.testing.Ports;
import org.postrider.testing.TestMySql;

class SqlReportEngineTest {
    private final SqlReportEngine engine = new SqlReportEngine();
    private final Cancellation cancellation = new Cancellation();

    @AutoClose
    private final TestMySql mysql = TestMySql.create();

    @AutoClose
    private final JdbcDatabases databases = new JdbcDatabases(
            Map.of(
                    "dw",
                            () -> new JdbcSettings(
                                    new Secret(mysql.url()), TestMySql.USER, new Secret(TestMySql.PASSWORD)),
                    "locked", () -> new JdbcSettings(new Secret(mysql.url()), TestMySql.USER, new Secret("hunter22")),
                    "down",
                            () -> new JdbcSettings(
                                    new Secret("jdbc:mysql://127.0.0.1:" + Ports.free() + "/dw"), null, null)),
            2);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            VARCHAR(9)      | '00420'                     | 00420
            VARCHAR(9)      | '=1+1'                      | '=1+1
            VARCHAR(9)      | '-5.00'                     | -5.00
            VARCHAR(9)      | 'a "b", ł'                  | "a ""b"", ł"
            DECIMAL(5,2)    | -5                          | -5.00
            DECIMAL(20,10)  | 0.00000012                  | 0.0000001200
            DECIMAL(20,10)  | 0                           | 0.0000000000
            BIGINT UNSIGNED | 18446744073709551615        | 18446744073709551615
            TINYINT(1)      | 5                           | 5
            INT             | NULL                        | ""
            FLOAT           | 0.1                         | 0.1
            DOUBLE          | 1e10                        | 10000000000
            BIT(4)          | 9                           | 9
            YEAR            | 2027                        | 2027
            DATE            | '2027-01-25'                | 2027-01-25
            DATE            | '0000-00-00'                | ""
            DATETIME        | '0000-00-00 00:00:00'       | ""
            DATETIME(3)     | '2027-03-28 01:30:00.250'   | 2027-03-28 01:30:00.25
            TIME            | '-838:00:01'                | '-838:00:01
            VARBINARY(2)    | X'00FF'                     | 0x00FF
            """)
    void valuesArriveUndamaged(String type, String literal, String cell) throws Exception {
        mysql.sql("SET sql_mode = ''", "CREATE TABLE t (v " + type + ")", "INSERT INTO t VALUES (" + literal + ")");
        assertThat(csv("SELECT v FROM t", Map.of())).isEqualTo("\uFEFFv\r\n" + cell + "\r\n");
    }

    @Test
    void parametersAreBoundAndColonsElsewhereAreLeftAlone() throws Exception {
        String query =
                "SELECT :name AS a, ':name\\':x' AS a, 2 IN (:ids) AS c, :day + INTERVAL 1 DAY AS d /* :no */ -- :no";
        assertThat(csv(query, Map.of("name", "x' OR '1", "ids", List.of(1L, 2L), "day", LocalDate.of(2027, 1, 31))))
                .isEqualTo("\uFEFFa,a,c,d\r\nx' OR '1,:name':x,1,2027-02-01\r\n");
    }

    @Test
    void optionsChangeTheBytesAndLostCharactersAreAWarning() throws Exception {
        var format = new Format(
                "csv", Map.of("delimiter", ";", "encoding", "windows-1252", "header", "no", "escapeformulas", "false"));
        var out = new ByteArrayOutputStream();

        RenderSummary summary = engine.render(
                request("dw", "SELECT '=é', '東'", null, Map.of()), format, databases.live(cancellation), out);

        assertThat(out.toString(StandardCharsets.ISO_8859_1)).isEqualTo("=é;?\r\n");
        assertThat(summary.warnings()).singleElement().asString().contains("lacks 東");
        assertThat(engine.checkOptions(new Format("csv", Map.of("delimiter", ";;", "boom", "x"))))
                .hasSize(2);
    }

    @Test
    void aWrongQueryFailsForGoodWithTheDatabasesWords() {
        assertFails(request("dw", "SELECT * FROM nothing", null, Map.of()), false, "nothing' doesn't exist");
    }

    @Test
    void aReportCannotWrite() {
        mysql.sql("CREATE TABLE t (v INT)", "CREATE PROCEDURE p() BEGIN SELECT 1; INSERT INTO t VALUES (1); END");
        assertFails(request("dw", "CALL p()", null, Map.of()), false, "READ ONLY");
        assertThat(mysql.sql("SELECT v FROM t")).isEmpty();
    }

    @Test
    void aSourceThatIsDownIsWorthWaitingForButARefusedLoginIsNot() {
        assertFails(request("down", "SELECT 1", null, Map.of()), true, "Connection refused");
        assertFails(request("locked", "SELECT 1", null, Map.of()), false, "Access denied");
    }

    @Test
    void theTimeoutStopsTheQueryInTheDatabaseToo() throws Exception {
        assertFails(request("dw", "SELECT SLEEP(600)", Duration.ofMillis(300), Map.of()), false, "timeout of 300ms");
        await().atMost(Duration.ofSeconds(60)).until(() -> sleepers().isEmpty());
        assertThat(csv("SELECT 1 AS v FROM DUAL WHERE FALSE", Map.of())).isEqualTo("\uFEFFv\r\n");
    }

    @Test
    void anotherThreadCanCancel() {
        var failure = CompletableFuture.runAsync(
                () -> assertFails(request("dw", "SELECT SLEEP(600)", null, Map.of()), true, "cancelled"));
        await().atMost(Duration.ofSeconds(60)).until(() -> !sleepers().isEmpty());

        cancellation.cancel();

        failure.join();
        await().atMost(Duration.ofSeconds(60)).until(() -> sleepers().isEmpty());
    }

    @Test
    void aConnectionThatTheServerClosedIsReplaced() throws Exception {
        String id = csv("SELECT CONNECTION_ID()", Map.of()).lines().toList().get(1);
        mysql.sql("KILL " + id);
        // The pool trusts a connection for half a second after its last use.
        await().pollDelay(Duration.ofMillis(600)).until(() -> true);
        assertThat(csv("SELECT 1 AS v", Map.of())).endsWith("1\r\n");
    }

    @Test
    void anUndeclaredParameterAndAPlaceholderInTheQueryAreFoundWithoutADatabase() {
        Report report = request("dw", "SELECT x::date, :dya, '{{today}}'", null, Map.of())
                .report();
        assertThat(engine.checkReport(report))
                .extracting(Complaint::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains(":dya"),
                        second -> assertThat(second).contains("placeholders are not filled in"));
    }

    private List<List<String>> sleepers() {
        return mysql.sql(
                "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SLEEP%'");
    }

    private void assertFails(RenderRequest request, boolean temporary, String message) {
        var thrown = catchThrowableOfType(
                ReportException.class,
                () -> engine.render(
                        request, Format.DEFAULT, databases.live(cancellation), OutputStream.nullOutputStream()));
        assertThat(thrown).hasMessageContaining(message).hasMessageNotContaining("hunter22");
        assertThat(thrown.isTemporary()).isEqualTo(temporary);
    }

    private String csv(String query, Map<String, Object> parameters) throws Exception {
        var out = new ByteArrayOutputStream();
        engine.render(request("dw", query, null, parameters), Format.DEFAULT, databases.live(cancellation), out);
        return out.toString(UTF_8);
    }

    private static RenderRequest request(
            String source, String query, Duration timeout, Map<String, Object> parameters) {
        var report = new Report("r", null, new ReportSource.Sql(source, query), List.of(), null, timeout, Reuse.NONE);
        return new RenderRequest(report, parameters, ZonedDateTime.parse("2027-01-04T07:00Z"));
    }
}
