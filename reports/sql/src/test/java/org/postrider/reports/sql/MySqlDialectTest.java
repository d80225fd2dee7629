package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Session;
import org.postrider.testing.TestMySql;

/** Runs through MySQL's own driver, which uses TLS wherever the server offers it. */
class MySqlDialectTest extends DialectContract {
    private static final String SLEEPERS =
            "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SLEEP%'";

    TestMySql mysql;

    @BeforeAll
    void start() throws Exception {
        mysql = TestMySql.create();
    }

    @AfterAll
    void stop() {
        if (mysql != null) {
            mysql.close();
        }
    }

    @Override
    JdbcSettings login() {
        return new JdbcSettings(new Secret(url()), TestMySql.USER, new Secret(TestMySql.PASSWORD));
    }

    String url() {
        return mysql.url();
    }

    @Override
    List<List<String>> sql(String... statements) {
        return mysql.sql(statements);
    }

    @Override
    String procedure(String name, String statements, String select) {
        sql(
                "DROP PROCEDURE IF EXISTS " + name,
                "CREATE PROCEDURE " + name + "() BEGIN " + statements + "; " + select + "; END");
        return "CALL " + name + "()";
    }

    @Override
    String sleep() {
        return "SELECT SLEEP(600)";
    }

    @Override
    boolean isSleeping() {
        return !sql(SLEEPERS).isEmpty();
    }

    @Override
    void endSleep() {
        sql(SLEEPERS).forEach(row -> sql("KILL " + row.get(0)));
    }

    @Override
    Map<String, String> traces() {
        sql(
                "DROP FUNCTION IF EXISTS next_rank",
                "CREATE FUNCTION next_rank() RETURNS INT NO SQL BEGIN SET @rank = IFNULL(@rank, 0) + 1; RETURN @rank; END");
        return Map.of(
                "SELECT @n := 1", "SELECT @n",
                "SELECT next_rank()", "SELECT next_rank()",
                "SET time_zone = '-03:00'", "SELECT TIMESTAMPDIFF(HOUR, UTC_TIMESTAMP(), NOW())",
                "USE mysql", "SELECT DATABASE()");
    }

    @Override
    String intoTemporary() {
        return "CREATE TEMPORARY TABLE own AS SELECT 7 AS v";
    }

    @Override
    String leavingOpen() {
        return procedure("leave_open", "START TRANSACTION; " + FILL, COUNT);
    }

    @Override
    List<String> committing() {
        return List.of(
                procedure("commits", FILL + "; COMMIT", COUNT),
                procedure("begins", "START TRANSACTION; " + FILL + "; COMMIT", COUNT),
                procedure("defines", FILL + "; CREATE TABLE IF NOT EXISTS other (v INT)", COUNT));
    }

    @Test
    void aRehearsalWritesNothingWhereATableCannotBeRolledBack() throws Exception {
        sql("ALTER TABLE stage ENGINE = MyISAM");
        try (Session session = databases.rehearsal(new Cancellation())) {
            assertThat(failure(() -> read(session, dataSet("writing", FILL, false)))
                            .isPassedOver())
                    .isTrue();
            assertThat(sql(COUNT)).containsExactly(List.of("0"));
        } finally {
            sql("DROP TABLE stage");
        }
    }

    @Test
    void aScriptIsCutOnlyWhereAStatementEnds() throws Exception {
        run("""
                /*!40101 SET @n = 1 */;;
                INSERT INTO stage VALUES (@n), (LENGTH(';')); # not; here
                CREATE PROCEDURE whole() BEGIN INSERT INTO stage VALUES (1); INSERT INTO stage VALUES (1); END;
                CALL whole()
                """, null);
        run("SET sql_mode = 'NO_BACKSLASH_ESCAPES'; INSERT INTO stage VALUES (LENGTH('\\')), (LENGTH(';'))", null);
        run("INSERT INTO stage VALUES (1); -- the end", null);

        assertThat(sql("SELECT SUM(v) FROM stage")).containsExactly(List.of("7"));
    }

    @Test
    void aProcedureCannotLiftReadOnly() {
        String call = procedure("lifts", "START TRANSACTION READ WRITE; " + FILL + "; COMMIT", COUNT);

        failure(() -> rows(on("reading", call)));
        failure(() -> read(databases.rehearsal(new Cancellation()), on("reading", call)));

        assertThat(sql(COUNT)).containsExactly(List.of("0"));
    }

    @Test
    void aFunctionsWriteIsNoticedToo() throws Exception {
        sql("CREATE FUNCTION marks() RETURNS INT NO SQL BEGIN " + FILL + "; RETURN 1; END");
        try (Session session = live()) {
            read(session, on("lenient", "SELECT marks()"));

            assertThat(session.notes()).singleElement().asString().contains("rolled back");
        }
    }

    @Test
    void aPlainQueryLeavesItsConnectionToTheNext() throws Exception {
        assertThat(rows(on("reading", "SELECT CONNECTION_ID()")))
                .isEqualTo(rows(on("reading", "SELECT CONNECTION_ID()")));
    }

    @Test
    void aChangedPasswordIsTakenUp() throws Exception {
        String user = "u" + mysql.name().substring(5, 15);
        sql("CREATE USER " + user + " IDENTIFIED BY 'old'", "GRANT SELECT ON *.* TO " + user);
        var password = new AtomicReference<>("old");
        try (var changing = new JdbcDatabases(
                Map.of("dw", () -> new JdbcSettings(login().url(), user, new Secret(password.get()))),
                null,
                1,
                false)) {
            assertThat(read(changing.live(new Cancellation()), on("dw", "SELECT @n := 1")))
                    .containsExactly("1");
            sql("ALTER USER " + user + " IDENTIFIED BY 'new'");
            password.set("new");

            assertThat(read(changing.live(new Cancellation()), on("dw", COUNT))).containsExactly("0");
        } finally {
            sql("DROP USER " + user);
        }
    }
}
