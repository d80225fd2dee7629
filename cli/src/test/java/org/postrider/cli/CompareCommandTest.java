package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.importer.fixture.OldInstallation.id;
import static org.postrider.importer.fixture.OldInstallation.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.importer.fixture.OldInstallation;
import org.postrider.testing.OneBoxReport;
import org.postrider.testing.StandInReportServer;
import org.postrider.testing.StandInReportServer.Request;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code compare} with its options, output and exit codes, against the stand-in for a report server. */
class CompareCommandTest extends InOneOffice {
    private static final String COUNTRIES = "SELECT country AS said FROM sales ORDER BY total DESC";
    private static final String AS_HERE = "Shown\nUSA\nFrance\n";
    private static final String PLAIN = "{owner: ana, deliver: {via: out}, report: ";

    @AutoClose
    private final StandInReportServer server = new StandInReportServer();

    private record Outcome(int exit, JsonNode json) {
        List<String> results() {
            return json.get("subscriptions")
                    .valueStream()
                    .map(it ->
                            it.get("name").asString() + " " + it.get("result").asString() + ": "
                                    + it.get("message").asString())
                    .toList();
        }
    }

    @BeforeEach
    void nameTheServer() {
        loginWith(StandInReportServer.PASSWORD);
        server.answersCsv(request -> AS_HERE);
    }

    @Test
    void whatWasImportedIsAskedForByItsOldPathAndNothingIsDelivered() throws IOException {
        Path tables = new OldInstallation()
                .item("/Sales/Große", 4, "", "LinkSourceID", id("/Sales/Länder"))
                .subscription("Feed", "Parameters", values("Least", "200,5"))
                .subscription("Linked", "Report_OID", id("/Sales/Große"), "InactiveFlags", "128")
                .save(office.folder.resolve("tables"), OldInstallation.Tool.SSMS);
        Path imported = office.folder.resolve("new");
        office.run("import ssrs --zone Europe/London --csv " + tables + " --out " + imported);
        server.answersCsv(
                request -> Map.of("/Sales/Länder", "Country\n=USA\n", "/Sales/Große", "Country\n=USA\n=France\n")
                        .get(request.path()));

        Outcome outcome = compare("--from " + imported.resolve("definitions"));

        assertThat(outcome.results())
                .containsExactly("feed same: 1 row in 1 region", "linked same: 2 rows in 1 region");
        assertThat(outcome.exit()).isZero();
        assertThat(outcome.json().at("/subscriptions/1/notes/0").asString()).isEqualTo("It is disabled.");
        assertThat(server.requests().get(0).parameters()).containsExactly("Least=200.5");
        assertThat(office.smtp.mails()).isEmpty();
        assertThat(office.history()).isEmpty();
    }

    @Test
    void thePageSaysWhatDiffersAndWhereAndKeepsDataAsText() throws IOException {
        define(
                Map.of("a", rows(COUNTRIES), "b", rows(COUNTRIES), "c", rows(COUNTRIES), "d", rows(COUNTRIES)),
                "{same: " + PLAIN + "a}, turned: " + PLAIN + "b}, \"<i>\": " + PLAIN + "c}, gone: " + PLAIN + "d}}");
        String markup = "<img src=x>\u00A0&amp;";
        server.answersCsv(request -> Map.of(
                        "/Old/a", AS_HERE, "/Old/b", "Shown\nFrance\nUSA\n", "/Old/c", "Shown\nUSA\n" + markup + "\n")
                .get(request.path()));

        Outcome outcome = compare("");

        assertThat(outcome.exit()).isOne();
        assertThat(outcome.results())
                .containsExactly(
                        "<i> differs: Each: differs in 1 row (Shown); row 2, Shown: \"France\" here, \"" + markup
                                + "\" on the server",
                        "gone notCompared: report server old at " + server.url()
                                + " answered 500: The item '/Old/d' cannot be found. (rsItemNotFound)",
                        "turned otherOrder: Each: the same 2 rows, in another order from row 1 on",
                        "same same: 2 rows in 1 region");
        assertThat(outcome.json()
                        .at("/subscriptions/0/reports/0/regions/0/differences/0")
                        .toString())
                .isEqualTo("{\"column\":\"Shown\",\"rowHere\":2,\"rowOnServer\":2,\"here\":\"France\",\"onServer\":\""
                        + markup + "\"}");
        Document page = page();
        assertThat(page.select("img, i, script, link")).isEmpty();
        assertThat(page.select("samp").eachText()).containsExactly("France", "<img src=x>‹U+00A0›&amp;");
        assertThat(page.text())
                .contains("differs: 1", "No report that may write was run")
                .doesNotContain(StandInReportServer.PASSWORD);

        assertThat(compare("same").exit()).isZero();
        assertThat(compare("b").exit()).isOne();
        assertThat(compare("same gone").exit()).isEqualTo(3);
        assertThat(refusal("compare smae")).contains("\"smae\" is unknown", "same");
    }

    @Test
    void withAllowWritesTheServerIsAskedAndThisSideIsRolledBack() throws IOException {
        office.configure("dataSources", "{shop: " + office.shopLogin().replace("}", ", reportsWrite: true}") + "}");
        define(
                Map.of(
                        "reads",
                        rows(COUNTRIES),
                        "marks",
                        rows("SELECT country AS said FROM OLD TABLE (DELETE FROM sales) ORDER BY total DESC")),
                "{reads: " + PLAIN + "reads}, marks: " + PLAIN + "marks}}");
        assertThat(compare("").results())
                .satisfiesExactly(
                        marks -> assertThat(marks).startsWith("marks notCompared: it may write"),
                        reads -> assertThat(reads).startsWith("reads same"));
        assertThat(server.requests()).extracting(Request::path).containsExactly("/Old/reads");

        assertThat(compare("marks --allow-writes").results()).containsExactly("marks same: 2 rows in 1 region");

        assertThat(office.shop("SELECT * FROM sales")).hasSize(2);
        assertThat(page().text()).contains("Reports that may write were run too", "keeps whatever it wrote");
    }

    @Test
    void aForEachIsComparedForItsFirstDifferentParametersAndSaysSo() {
        String each =
                PLAIN + "a, parameters: {Country: '{{row.country}}'}, forEach: {dataSource: shop, query: \"%s\"}}";
        define(
                Map.of(
                        "a",
                        OneBoxReport.showing("=Parameters!Country.Value")
                                .taking(OneBoxReport.parameter("Country", "none", "<Prompt>Country</Prompt>"))
                                .xml()),
                "{each: " + each.formatted("SELECT a.country FROM sales a, sales b ORDER BY 1")
                        + ", marks: " + each.formatted("SELECT country FROM OLD TABLE (DELETE FROM sales)")
                        + ", none: " + each.formatted("SELECT country FROM sales WHERE 1 = 0") + "}");
        server.answersCsv(request -> "Shown\nFrance\n");

        Outcome first = compare("each --rows 1");
        assertThat(first.exit()).isZero();
        assertThat(first.json().at("/subscriptions/0/notes/0").asString())
                .contains("4 rows, with 2 sets of parameters, of which 1 set went into this result");

        assertThat(compare("").results())
                .satisfiesExactly(
                        all -> assertThat(all)
                                .startsWith("each differs: 1 of 2 runs")
                                .contains("\"USA\" here"),
                        marks -> assertThat(marks).startsWith("marks notCompared: its forEach may write"),
                        none -> assertThat(none).startsWith("none notCompared: its forEach returns no rows"));
        assertThat(server.requests())
                .flatExtracting(Request::parameters)
                .containsExactly("Country=France", "Country=France", "Country=USA");
    }

    @Test
    void itRefusesToGuessTheServerOrToCompareNothing() {
        assertThat(refusal("compare")).contains("no subscription comes from SSRS");
        assertThat(refusal("compare --server new")).contains("report server \"new\" is unknown");
        assertThat(refusal("compare --rows 0")).contains("--rows must be 1 or more");
        office.configure("reportServers", "{a: {url: '%1$s'}, b: {url: '%1$s'}}".formatted(server.url()));
        assertThat(refusal("compare")).contains("choose one of a, b with --server");
        office.configure("reportServers", "{}");
        assertThat(refusal("compare")).contains("add reportServers");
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

    /** Applies report files, each as if it had been imported from the folder /Old. */
    private void define(Map<String, String> files, String subscriptions) {
        var reports = new StringBuilder("reports:\n");
        files.forEach((name, rdl) -> {
            office.write(name + ".rdl", rdl);
            reports.append("  %1$s: {rdl: %1$s.rdl, ssrsPath: /Old/%1$s}\n".formatted(name));
        });
        office.apply("users: {ana: {}}\n" + reports + "subscriptions: " + subscriptions);
    }

    private Outcome compare(String arguments) {
        Office.Result result = office.attempt(
                ("compare --json --out " + office.folder.resolve("page.html") + " " + arguments).strip());
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return new Outcome(result.exit(), JsonMapper.shared().readTree(result.out()));
    }

    private Document page() throws IOException {
        return Jsoup.parse(Files.readString(office.folder.resolve("page.html")));
    }
}
