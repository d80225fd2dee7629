package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.reports.sql.DialectContract.COUNT;
import static org.postrider.reports.sql.DialectContract.FILL;
import static org.postrider.reports.sql.DialectContract.dataSet;
import static org.postrider.reports.sql.DialectContract.failure;
import static org.postrider.reports.sql.DialectContract.on;
import static org.postrider.reports.sql.DialectContract.read;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Script;
import org.postrider.reports.api.Session;

/** H2 has neither procedures nor a server, so it takes only this part of the contract. It also tries the standard defaults. */
class H2DialectTest {
    private final Secret url = new Secret("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");

    @AutoClose
    private final JdbcDatabases databases = new JdbcDatabases(
            Map.of(
                    "reading", () -> new JdbcSettings(url, "sa", null),
                    "writing", () -> new JdbcSettings(url, "sa", null, false, true, true)),
            null,
            1,
            false);

    @BeforeEach
    void createStage() throws ReportException {
        run("CREATE TABLE stage (v INT)");
    }

    @Test
    void aParameterCanBeSelectedAndGroupedBy() throws ReportException {
        rows(dataSet("writing", FILL, false));

        assertThat(rows(DialectContract.colons(
                        "SELECT v / :n, COUNT(*) FROM stage WHERE v IN (:all) GROUP BY v / :n ORDER BY 1;",
                        Map.of("n", 2L, "all", List.of(1L, 2L, 3L)))))
                .containsExactly("0|1", "1|2");
    }

    @Test
    void nothingLastsOnASourceThatOnlyReadsOrInARehearsal() throws ReportException {
        try (Session live = databases.live(new Cancellation());
                Session rehearsal = databases.rehearsal(new Cancellation())) {
            read(live, dataSet("reading", FILL, false));
            read(rehearsal, dataSet("writing", FILL, false));
            assertThat(List.of(live.notes(), rehearsal.notes()))
                    .allSatisfy(notes ->
                            assertThat(notes).singleElement().asString().contains("rolled back"));
            for (String committing : List.of(FILL + "; COMMIT", "DROP TABLE stage", "TRUNCATE TABLE stage")) {
                assertThat(failure(() -> read(live, dataSet("reading", committing, false))))
                        .hasMessageContaining("only reads");
                assertThat(failure(() -> read(rehearsal, dataSet("writing", committing, false)))
                                .isPassedOver())
                        .isTrue();
            }
        }
        assertThat(rows(on("reading", COUNT))).containsExactly("0");
    }

    @Test
    void noQuerySeesAnotherOnesVariables() throws ReportException {
        rows(on("reading", "SELECT SET(@n, 1)"));

        assertThat(rows(on("reading", "SELECT @n"))).containsExactly("");
    }

    @Test
    void aScriptThatLeavesATransactionOpenFails() {
        assertThat(failure(() -> run("BEGIN; " + FILL))).hasMessageContaining("did not end it");
    }

    private void run(String script) throws ReportException {
        databases.execute(new Script("writing", script, null), new Cancellation());
    }

    private List<String> rows(Query query) throws ReportException {
        try (Session session = databases.live(new Cancellation())) {
            return read(session, query);
        }
    }
}
