package org.postrider.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.config.Configuration;
import org.postrider.model.definition.Catalog;
import org.postrider.model.text.Words;
import org.postrider.processor.fixture.Installation;
import org.postrider.processor.fixture.ProcessorFixture;
import org.postrider.reports.api.RenderMemory;
import org.postrider.reports.api.ReportEngines;
import org.postrider.reports.engines.InstalledEngines;
import org.postrider.reports.ssrs.ServerData;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.schema.table.Tables;
import org.postrider.testing.OneBoxReport;
import org.postrider.testing.StandInReportServer;
import org.postrider.testing.StandInReportServer.Request;
import org.postrider.testing.TestClock;
import org.postrider.testing.TestMySql;
import org.postrider.testing.TestTsql;

/** Comparisons against the stand-in for a report server. */
class ComparerTest {
    private static final String COUNTRIES = "SELECT country AS said FROM sales ORDER BY total DESC";
    private static final String AS_HERE = "Shown\nUSA\nFrance\n";
    private static final String PLAIN = "{owner: ana, deliver: {via: out}, report: ";
    private static final String ALIAS_B = "2c2e9602-b396-46fe-9a95-ddd10c826658";
    private static final String ALIAS_D = "8919270b-4822-420b-81f5-05d80e5b41a1";

    @AutoClose
    private final StandInReportServer server = new StandInReportServer();

    @AutoClose
    private ProcessorFixture office;

    private record Outcome(Comparison comparison) {
        List<String> results() {
            return comparison.subscriptions().stream()
                    .map(it -> it.name() + " " + Words.label(it.verdict()) + ": " + it.message())
                    .toList();
        }

        boolean isAllSame() {
            return !comparison.foundDifferences() && !comparison.isIncomplete();
        }

        boolean isOnlyIncomplete() {
            return !comparison.foundDifferences() && comparison.isIncomplete();
        }
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new ProcessorFixture(folder, StoreKind.EMBEDDED, new TestClock("2027-01-04T07:00:00Z")) {
            @Override
            protected ReportEngines newEngines() {
                return new InstalledEngines(() -> configuration().reportServers(), RenderMemory.ofCommand());
            }
        };
        loginWith(StandInReportServer.PASSWORD);
        server.answersCsv(request -> AS_HERE);
    }

    @Test
    void bothSidesGetTheSameValuesLanguageAndUserButTheServerNoneThatItWouldRefuse() {
        String prompt = "<Prompt>It</Prompt><Nullable>true</Nullable>";
        String report = OneBoxReport.showing(
                        "=User!Language & \" \" & User!UserID & \" \" & Parameters!Day.Value & Parameters!City.Value")
                .taking(
                        OneBoxReport.parameter("Day", "none", prompt),
                        OneBoxReport.parameter("City", "Oslo", prompt),
                        OneBoxReport.parameter("Locked", "x", prompt),
                        OneBoxReport.parameter("Internal", "y", ""))
                .xml();
        office.write("a.rdl", report);
        String german =
                "{owner: ana, deliver: {via: out}, report: a, locale: de-DE, parameters: {Day: '{{yesterday}}'}}";
        office.apply("""
                users: {ana: {}}
                reports:
                  a: {rdl: a.rdl, ssrsPath: /Old/a, parameters: {City: {type: text, default: null}, Locked: {type: text, default: x, locked: true}}}
                subscriptions: {one: %s, twin: %s}
                """.formatted(german, german));
        server.answersCsv(request -> "Shown\nde-DE CORP\\reports 2027-01-03\n");

        assertThat(compare().isAllSame()).isTrue();
        assertThat(server.requests())
                .extracting(Request::language, Request::parameters)
                .containsExactly(tuple("de-DE", List.of("Day=2027-01-03", "City:isnull=true")));
        assertThat(server.requests().get(0).query())
                .contains("rs:Format=CSV", "rc:FieldDelimiter=%2C", "rc:NoHeader=false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <CommandText>DELETE FROM sales; SELECT 1 AS said</CommandText>              | its data set Rows%s calls a procedure or changes a table
            <CommandText>mark</CommandText><CommandType>StoredProcedure</CommandType>   | its data set Rows%s calls a procedure or changes a table
            <CommandText>="SELECT 1 " + "AS said"</CommandText>                         | the command of its data set Rows%s is an expression
            """)
    void aReportThatMayWriteIsRunOnNeitherSideWhereverItsQueryStands(String command, String why) {
        String writes = rows("X").replace("<CommandText>X</CommandText>", command);
        office.write("set.rsd", """
                <SharedDataSet xmlns="http://schemas.microsoft.com/sqlserver/reporting/2010/01/shareddatasetdefinition">
                <DataSet Name=""><Query><DataSourceReference>shop</DataSourceReference>%s</Query></DataSet></SharedDataSet>
                """.formatted(command));
        String shared = writes.replaceFirst(
                "(?s)<Query>.*</Query>",
                "<SharedDataSet><SharedDataSetReference>set</SharedDataSetReference></SharedDataSet>");
        define(
                Map.of("own", writes, "outer", containing("own"), "shared", shared),
                "{a: " + PLAIN + "own}, b: " + PLAIN + "outer}, c: " + PLAIN + "shared}}");

        Outcome outcome = compare();

        String refusal = " notCompared: it may write, since " + why + "; --allow-writes runs it all the same";
        assertThat(outcome.results())
                .containsExactly(
                        "a" + refusal.formatted(""), "b" + refusal.formatted(" in own"), "c" + refusal.formatted(""));
        assertThat(outcome.isOnlyIncomplete()).isTrue();
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void whatCannotBeSeenOrHasNoSecondSideIsNotAskedFor() {
        office.write("a.rdl", containing("missing"));
        office.write("b.rdl", rows(COUNTRIES));
        office.apply("""
                users: {ana: {}}
                reports:
                  a: {rdl: a.rdl, ssrsPath: /Old/a, allowPlaceholders: true}
                  b: {rdl: b.rdl}
                  c: {dataSource: shop, query: SELECT 1, ssrsPath: /Old/c}
                  d: {ssrs: {server: old, path: /Old/d}}
                subscriptions:
                  a: %1$s a}
                  b: %1$s b, aliases: [%2$s]}
                  c: %1$s c}
                  d: %1$s d, aliases: [%3$s]}
                  never-imported: %1$s b}
                """.formatted(PLAIN, ALIAS_B, ALIAS_D));

        assertThat(compare().results())
                .satisfiesExactly(
                        a -> assertThat(a).startsWith("a notCompared: it may write, since a part of it cannot be read"),
                        b -> assertThat(b).startsWith("b notCompared: its path on the server is not known"),
                        c -> assertThat(c).startsWith("c notCompared: it may write, since the server's version"),
                        d -> assertThat(d).startsWith("d onServer"));
        assertThat(compare(ALIAS_D).isOnlyIncomplete()).isTrue();
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void inTransactSqlTemporaryTablesAreHarmlessButAProcedureTakesAllowWrites() throws SQLException {
        try (var tsql = TestTsql.create()) {
            tsql.sql(
                    "CREATE TABLE sales (country VARCHAR(20), total INT)",
                    "INSERT sales VALUES ('USA', 2), ('France', 1)",
                    "CREATE PROCEDURE unsent AS BEGIN " + COUNTRIES + "; DELETE sales END");
            office.configure(
                    "dataSources",
                    "{shop: {url: '%s', user: %s, password: '%s', reportsWrite: true}}"
                            .formatted(tsql.url(), TestTsql.USER, TestTsql.PASSWORD));
            define(
                    Map.of(
                            "temporary",
                            rows("SELECT * INTO #copy FROM sales; " + COUNTRIES.replace("sales", "#copy")),
                            "marks",
                            rows("EXEC unsent")),
                    "{temporary: " + PLAIN + "temporary}, marks: " + PLAIN + "marks}}");

            assertThat(compare().results())
                    .satisfiesExactly(
                            marks -> assertThat(marks).startsWith("marks notCompared: it may write"),
                            temporary -> assertThat(temporary).isEqualTo("temporary same: 2 rows in 1 region"));
            assertThat(server.requests()).extracting(Request::path).containsExactly("/Old/temporary");

            assertThat(compare(true, "marks").results()).containsExactly("marks same: 2 rows in 1 region");
            assertThat(tsql.sql("SELECT * FROM sales")).hasSize(2);
        }
    }

    @Test
    void theServerIsNotAskedForAReportThatWritesThroughAFunction() {
        try (var mysql = TestMySql.create()) {
            mysql.sql(
                    "CREATE TABLE marks (id INT)",
                    "CREATE FUNCTION mark() RETURNS INT DETERMINISTIC BEGIN INSERT INTO marks VALUES (1); RETURN 1; END");
            office.configure(
                    "dataSources",
                    "{shop: " + Installation.login(mysql.url()).replace("}", ", reportsWrite: true}") + "}");
            define(Map.of("a", rows("SELECT mark() AS said")), "{a: " + PLAIN + "a}}");

            assertThat(compare().results()).singleElement().asString().startsWith("a notCompared: it may write");
            assertThat(server.requests()).isEmpty();
            assertThat(mysql.sql("SELECT * FROM marks")).isEmpty();
        }
    }

    @Test
    void aFailureOnEitherSideOrAnEmptyReportIsNeverTheSame() {
        define(
                Map.of(
                        "broken",
                        rows("SELECT said FROM nowhere"),
                        "empty",
                        rows("SELECT 1 AS said WHERE 1 = 0"),
                        "a",
                        rows(COUNTRIES)),
                "{broken: " + PLAIN + "broken}, empty: " + PLAIN + "empty}, a: " + PLAIN + "a}}");
        server.answersCsv(request -> "Shown\n");
        assertThat(compare("broken", "empty").results())
                .satisfiesExactly(
                        broken -> assertThat(broken)
                                .startsWith("broken notCompared: it fails here")
                                .contains("nowhere"),
                        empty -> assertThat(empty).startsWith("empty notCompared: neither side has any rows"));
        assertThat(server.requests()).extracting(Request::path).containsExactly("/Old/empty");

        server.answers(200, "text/html", "<html><form>Sign in");
        assertThat(compare("a").results()).singleElement().asString().contains("notCompared", "login page");
    }

    @Test
    void aWrongPasswordIsTriedOnceHoweverManyReportsThereAre() {
        loginWith("wrong");
        define(Map.of("a", rows(COUNTRIES), "b", rows(COUNTRIES)), "{a: " + PLAIN + "a}, b: " + PLAIN + "b}}");

        Outcome outcome = compare();

        assertThat(outcome.isOnlyIncomplete()).isTrue();
        assertThat(outcome.results()).hasSize(2).allMatch(it -> it.contains("refused the login"));
        assertThat(server.failedLogins()).isOne();
    }

    private void loginWith(String password) {
        office.configure(
                "reportServers",
                "{old: {url: '%s', user: '%s', password: '%s'}}"
                        .formatted(server.url(), StandInReportServer.USER, password));
    }

    private static String rows(String query) {
        return new OneBoxReport(query, "", "", "", OneBoxReport.box("=Fields!said.Value")).xml();
    }

    private static String containing(String subreport) {
        return OneBoxReport.showing("")
                .with("<Subreport Name='Inner'><ReportName>" + subreport + "</ReportName></Subreport>")
                .xml();
    }

    /** Applies report files, each as if it had been imported from the folder /Old. */
    private void define(Map<String, String> files, String subscriptions) {
        var reports = new StringBuilder("reports:\n");
        files.forEach((name, rdl) -> {
            office.write(name + ".rdl", rdl);
            reports.append("  %1$s: {rdl: %1$s.rdl, ssrsPath: /Old/%1$s}\n".formatted(name));
        });
        office.apply("users: {ana: {}}\n" + reports + "subscriptions: " + subscriptions);
    }

    private Outcome compare(String... names) {
        return compare(false, names);
    }

    private Outcome compare(boolean allowWrites, String... names) {
        Configuration configuration = office.configuration();
        Catalog catalog = office.store().transaction(Tables::catalog);
        var options = new CompareOptions(allowWrites, 5, List.of(), Duration.ofMinutes(30), configuration.locale());
        var comparer = new Comparer(
                catalog,
                office.engines(),
                office.databases(),
                ServerData.of(null, configuration.reportServers()),
                options,
                office.clock);
        return new Outcome(
                comparer.compare(SubscriptionSelector.subscriptions(catalog, List.of(names)), progress -> {}));
    }
}
