package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.queue.value.Status;
import org.postrider.testing.OneBoxReport;

/** The locale of a subscription, and that of the configuration. */
class LocalesTest extends InOneOffice {
    private static final String SAMPLE =
            "=User!Language & \" \" & Format(1234.5, \"N2\") & \" \" & Format(DateSerial(2027, 2, 1), \"d\")";
    private static final String GERMAN = "de-DE 1.234,50 01.02.2027";
    private static final String AMERICAN = "en-US 1,234.50 2/1/2027";
    private static final String COUNTING = "SELECT CONCAT(@It, ' ', COUNT(*)) AS said FROM sales";

    @ParameterizedTest
    @ValueSource(strings = {"", "=User!Language"})
    void aReportWithoutALanguageOfItsOwnTakesTheSubscriptions(String language) {
        define(OneBoxReport.showing(SAMPLE).in(language), "");

        deliver("german", "usual");

        assertThat(office.files().get("german.csv")).contains(GERMAN);
        assertThat(office.files().get("usual.csv")).contains(AMERICAN);
    }

    @Test
    void aReportKeepsItsOwnLanguageAndStillLearnsTheReaders() {
        define(OneBoxReport.showing(SAMPLE).in("en-GB"), "");

        deliver("german");

        assertThat(office.files().get("german.csv")).contains("de-DE 1,234.50 01/02/2027");
    }

    @Test
    void theConfigurationsIsTheDefaultForSubscriptionsRenderAndTheConsole() {
        office.configure("locale", "en_gb");
        define(OneBoxReport.showing(SAMPLE), "");
        Visitor ana = office.api("ana", "--scope all");

        deliver("german", "usual");

        assertThat(List.of(
                        office.files().get("usual.csv"),
                        office.run("render r --out -"),
                        office.run("render " + office.folder.resolve("r.rdl") + " --sample-data --out -"),
                        ana.post("/reports/r/render", "{}").text()))
                .allSatisfy(it -> assertThat(it).contains("en-GB 1,234.50 01/02/2027"));
        assertThat(List.of(
                        office.files().get("german.csv"),
                        office.run("render r --out - --locale de-DE"),
                        ana.post("/reports/r/render", "{'locale': 'de-DE'}").text()))
                .allSatisfy(it -> assertThat(it).contains(GERMAN));
    }

    @Test
    void itHoldsForEachRowEachReportOfAPackAndTheirSubreports() {
        office.write("part.rdl", OneBoxReport.showing(SAMPLE).xml());
        office.write(
                "whole.rdl",
                OneBoxReport.showing("")
                        .with("<Subreport Name='Part'><ReportName>part</ReportName></Subreport>")
                        .xml());
        office.apply("""
                users: {ana: {}}
                reports: {part: {rdl: part.rdl}, whole: {rdl: whole.rdl}}
                subscriptions:
                  pack:
                    reports: [part, whole]
                    owner: ana
                    locale: de-DE
                    forEach: {dataSource: shop, query: SELECT country FROM sales}
                    deliver: {via: out, name: "{{report}}-{{row.country}}"}
                """);

        deliver("pack");

        assertThat(office.files().values())
                .hasSize(4)
                .allSatisfy(it -> assertThat(it).contains(GERMAN));
    }

    @Test
    void aReplayKeepsItsRunsLocaleAndAFreshOneTakesTodays() {
        office.write(
                "r.rdl",
                OneBoxReport.showing(SAMPLE)
                        .asking("SELECT @It AS said FROM later", "1")
                        .xml());
        String definitions = definitions("").replace("name: german", "name: german, writeMode: overwrite");
        office.apply(definitions);
        deliver("german");
        assertThat(office.last().status()).isEqualTo(Status.FAILED);
        office.shop("CREATE TABLE later (n INT)", "INSERT INTO later VALUES (1)");
        office.apply(definitions.replace("de-DE", "en-US"));

        office.run("replay 1 --to ana@example.com --fresh");
        office.run("replay 1");
        office.process();

        assertThat(office.files().get("german.csv")).contains(GERMAN);
        office.run("show run 2 --out " + office.folder.resolve("out/copy"));
        assertThat(office.files().get("copy/r.csv")).contains(AMERICAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snapshot: {}", "cache: {for: 1h}"})
    void storedRowsServeEveryLocaleIfTheQueryIsTheSame(String reuse) {
        define(OneBoxReport.showing(SAMPLE).asking(COUNTING, "x"), reuse);
        store(reuse);
        office.shop("DROP TABLE sales");

        deliver("german", "usual");

        assertThat(office.files().get("german.csv")).contains(GERMAN);
        assertThat(office.files().get("usual.csv")).contains(AMERICAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snapshot: {}", "cache: {for: 1h}"})
    void storedRowsOfAQueryThatReadsTheLanguageServeOnlyTheirOwn(String reuse) {
        office.configure("locale", "fr-FR");
        define(OneBoxReport.showing("=Fields!said.Value").asking(COUNTING, "=User!Language"), reuse);
        store(reuse);
        office.shop("DELETE FROM sales");

        deliver("german", "usual");

        assertThat(office.files())
                .containsExactly(entry("german.csv", "Shown de-DE 0"), entry("usual.csv", "Shown fr-FR 2"));
    }

    @Test
    void aSnapshotIsPassedOverIfTheLocaleChangesAQuerysValue() {
        define(OneBoxReport.showing("=Fields!said.Value").asking(COUNTING, "=Format(Today, \"MMMM\")"), "snapshot: {}");
        store("snapshot");

        deliver("german");

        assertThat(office.files()).containsExactly(entry("german.csv", "Shown Januar 2"));
        assertThat(office.last().message()).contains("queried live, because its queries differ with the locale");
        assertThat(refusal("render r --snapshot 1 --locale de-DE --out -")).contains("was taken in another");
    }

    @Test
    void aSnapshotIsServedIfAnExpressionComesToTheSameInBothLocales() {
        define(OneBoxReport.showing(SAMPLE).asking(COUNTING, "=Format(Today, \"yyyyMMdd\")"), "snapshot: {}");
        store("snapshot");
        office.shop("DROP TABLE sales");

        deliver("german");

        assertThat(office.files().get("german.csv")).contains(GERMAN);
        assertThat(office.run("render r --snapshot 1 --locale de-DE --out -")).contains(GERMAN);
    }

    @Test
    void aSnapshotIsRenderedInTheLocaleThatItWasTakenIn() {
        office.configure("locale", "de-DE");
        define(OneBoxReport.showing(SAMPLE), "snapshot: {}");
        store("snapshot");
        office.configure("locale", "fr-FR");

        assertThat(office.run("render r --snapshot 1 --out -")).contains(GERMAN);
    }

    @Test
    void aQuerysPagesFollowItButItsOwnLocaleWinsAndDataFilesNeverChange() {
        office.apply("""
                users: {ana: {}}
                reports:
                  plain: {dataSource: shop, query: "SELECT total FROM sales"}
                  british: {dataSource: shop, query: "SELECT total FROM sales", locale: en-GB}
                subscriptions:
                  both: {reports: [plain, british], owner: ana, locale: de-DE, deliver: {via: out, format: [html, csv, json, xml]}}
                """);

        deliver("both");

        assertThat(office.files())
                .hasSize(8)
                .allSatisfy((name, text) -> assertThat(text).contains(name.equals("plain.html") ? "523,06" : "523.06"));
    }

    @Test
    void aWrongTagIsRefusedWithItsPlace() {
        define(OneBoxReport.showing(SAMPLE), "");

        assertThat(mistakesIn(definitions("").replace("de-DE", "en-UK")))
                .contains("wrong.yaml:4:43: locale \"en-UK\" is unknown; try en-GB");
        assertThat(refusal("render r --out - --locale German"))
                .contains("--locale: locale \"German\" is unknown; write it like");
        office.configure("locale", "de-DEU");
        assertThat(refusal("status")).contains("postrider.yaml:", "locale \"de-DEU\" is unknown");
    }

    @Test
    void theEditorKeepsItAndSoDoesAnExport() {
        Staff.moveInto(office);
        office.api("bo", "--scope all")
                .put(
                        "/subscriptions/mine",
                        "{'report': 'sales', 'locale': 'de_de', 'deliver': {'via': 'mail', 'to': 'bo@example.com'}}")
                .is(201);
        Visitor bo = office.signedIn("bo");

        Document editor = bo.get("/subscriptions/mine/edit").is(200).html();
        assertThat(editor.select("[name=locale]").val()).isEqualTo("de-DE");
        assertThat(saved(bo, "klingon").is(400).text()).contains("is unknown; write it like");
        saved(bo, "de-CH").is(303);

        assertThat(office.run("export")).contains("locale: de-CH");
    }

    private static Visitor.Answer saved(Visitor visitor, String locale) {
        return visitor.submit(
                "/subscriptions/mine/edit",
                "locale",
                locale,
                "repeat",
                "never",
                "via",
                "mail",
                "format",
                "csv",
                "attach",
                "true",
                "deliver.to",
                "bo@example.com");
    }

    private void store(String reuse) {
        office.run(reuse.startsWith("cache") ? "fire refresh-cache r" : "fire snapshot r");
        office.process();
    }

    private void define(OneBoxReport report, String keys) {
        office.write("r.rdl", report.xml());
        office.apply(definitions(keys));
    }

    private static String definitions(String reportKeys) {
        return """
                users: {ana: {}}
                reports: {r: {rdl: r.rdl, %s}}
                subscriptions:
                  german: {report: r, owner: ana, locale: de-DE, deliver: {via: out, name: german}}
                  usual: {report: r, owner: ana, deliver: {via: out, name: usual}}
                """.formatted(reportKeys);
    }
}
