package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.testing.Sql;
import org.postrider.testing.TestMySql;

/** Sets a database up by etc/grants.sql, and has each account do what the manual tells it to. */
@Tag("long")
class GrantsTest {
    private static final List<String> ACCOUNTS = List.of("owner", "daemon", "caller", "viewer");

    @TempDir
    Path folder;

    private TestMySql mysql;

    @BeforeEach
    void setUpAsTheManualSays() throws IOException {
        mysql = TestMySql.create();
        List<String[]> parts = Stream.of(
                        Files.readString(Path.of("../etc/grants.sql")).split("(?m)^-- 2\\..*", -1))
                .map(sql -> sql.replaceAll("(?m)^--.*", "")
                        .replace("postrider_", login(""))
                        .replace("postrider", mysql.name())
                        .strip()
                        .split(";\\s*"))
                .toList();
        mysql.sql(parts.get(0));
        assertThat(attempt("daemon", "migrate").err()).contains("denied", "etc/grants.sql");
        run("owner", "migrate");
        mysql.sql(parts.get(1));

        mysql.sql("CREATE TABLE sales AS SELECT 'USA' AS country, 523.06 AS total");
        Files.createDirectory(folder.resolve("out"));
        run("daemon", "apply " + Files.write(folder.resolve("definitions.yaml"), examples("yaml")));
    }

    @AfterEach
    void dropAccounts() {
        if (mysql != null) {
            ACCOUNTS.forEach(account -> mysql.sql("DROP USER IF EXISTS " + login(account)));
            mysql.close();
        }
    }

    @Test
    void aCallerFiresInEachDocumentedWayAndAViewerSeesWhatCameOfIt() throws Exception {
        List<String> statements = examples("sql").stream()
                .flatMap(block -> Stream.of(block.strip().split(";\\s*")))
                .toList();
        for (String statement : statements) {
            sql(statement.startsWith("SELECT") ? "viewer" : "caller", statement);
        }
        sql("caller", "SET time_zone = '-11:00'", "CALL AddEvent('TimedSubscription', 'finance-daily')");
        run("daemon", "processor --drain");

        assertThat(
                        sql(
                                "viewer",
                                "SELECT status FROM delivery_history WHERE ABS(TIMESTAMPDIFF(MINUTE, due, UTC_TIMESTAMP())) < 5"))
                .hasSize(4)
                .containsOnly(List.of("delivered"));
        assertDenied(
                "caller", "SELECT * FROM event_queue", "SELECT * FROM delivery_history", "DELETE FROM event_queue");
        assertThatThrownBy(() -> sql("caller", "CALL run_job('nightly', NULL, 0)"))
                .hasMessageContaining("has not ended");
        assertDenied(
                "caller",
                "INSERT INTO event_queue (event_type, event_data, job_start) VALUES ('job', 'nightly', '{}')");
        assertDenied(
                "viewer",
                "SELECT * FROM step_output",
                "SELECT * FROM history",
                "CALL AddEvent('TimedSubscription', 'finance-daily')");
    }

    @Test
    void theDaemonsAccountRunsTheAgentAndEveryOtherCommandButChangesNoTable() throws Exception {
        Path password = Files.writeString(folder.resolve("password"), Office.PASSWORD);
        Stream.of(
                        "doctor",
                        "fire subscription finance-daily",
                        "processor --drain",
                        "status",
                        "history",
                        "show run 1",
                        "replay 1",
                        "cancel --status queued",
                        "dismiss --status failed",
                        "backfill finance-daily --since 2026-01-05 --until 2026-01-06",
                        "pause processor",
                        "resume processor",
                        "list subscriptions",
                        "export",
                        "password ana --file " + password,
                        "token create load --user ana --scope read",
                        "token revoke 1",
                        "audit")
                .forEach(line -> run("daemon", line));

        run(
                "daemon",
                "apply "
                        + Files.writeString(
                                folder.resolve("tick.yaml"),
                                "schedules: {tick: {every: 1s, zone: UTC}}\n"
                                        + "subscriptions: {ticks: {report: sales, owner: ana, schedule: tick, deliver: {via: out}}}"));
        try (var agent = new Spawned(config("daemon"), "agent")) {
            await().atMost(Duration.ofSeconds(90))
                    .until(() -> !mysql.sql("SELECT id FROM event_queue WHERE event_data = 'tick'")
                            .isEmpty());
            assertThat(agent.log()).doesNotContain("denied");
        }
        assertDenied("daemon", "DROP TABLE history", "CREATE TABLE other (id INT)");
    }

    private void assertDenied(String account, String... statements) {
        for (String statement : statements) {
            assertThatThrownBy(() -> sql(account, statement)).as(statement).hasMessageContaining("denied");
        }
    }

    private List<List<String>> sql(String account, String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(), login(account), "change-me")) {
            return Sql.run(connection, statements);
        }
    }

    private void run(String account, String line) {
        Office.Result result = attempt(account, line);
        assertThat(result.exit())
                .as("%s: %s%s", line, result.out(), result.err())
                .isZero();
    }

    private Office.Result attempt(String account, String line) {
        return Office.command(null, List.of((line + " --config " + config(account)).split(" ", -1)));
    }

    private Path config(String account) {
        try {
            return Files.writeString(
                    folder.resolve(account + ".yaml"), """
                    database: {url: '%s', user: %s, password: change-me}
                    dataSources: {shop: %s}
                    channels: {out: {type: file, root: out}}
                    """.formatted(url(), login(account), Office.login(url())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String url() {
        return mysql.url() + TestMySql.WITHOUT_TLS;
    }

    /** Accounts belong to the whole server, which other tests share. */
    private String login(String account) {
        return "u" + mysql.name().substring(5, 15) + "_" + account;
    }

    private static List<String> examples(String language) throws IOException {
        return DocsTest.blocks(Path.of("../docs/sql.md"), language);
    }
}
