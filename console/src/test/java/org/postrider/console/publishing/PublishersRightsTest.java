package org.postrider.console.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.postrider.console.fixture.Publishers.dataSet;
import static org.postrider.console.fixture.Publishers.report;
import static org.postrider.console.fixture.Publishers.shown;
import static org.postrider.console.fixture.Publishers.withDataSet;
import static org.postrider.console.fixture.Publishers.withRegions;
import static org.postrider.console.fixture.Publishers.withSubreport;
import static org.postrider.console.publishing.Uploader.address;
import static org.postrider.console.publishing.Uploader.notice;
import static org.postrider.console.publishing.Uploader.verdict;

import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.postrider.admin.Changes;
import org.postrider.console.fixture.Publishers;
import org.postrider.console.fixture.Visitor;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.ApiToken;

/** What a publisher cannot reach, and what files do to what was published. */
class PublishersRightsTest extends WithPublishers {

    @Test
    void onlyAFoldersPublishersChangeOrReadItsReports() {
        pat.publish("/Finance", "Sales.rdl", withDataSet(report("Best"), "Rows"), "Rows.rsd", dataSet("Peru"));
        Map<String, Integer> statuses = Map.of("ana", 403, "hal", 404);

        statuses.forEach((user, status) -> {
            Visitor visitor = office.signedIn(user);
            for (String page :
                    List.of("/folders/%2FFinance/publish", "/reports/Sales/versions", "/reports/Sales/versions/1")) {
                visitor.get(page).is(status);
            }
            for (String form : List.of(
                    "/reports/Sales/delete",
                    "/reports/Sales/description",
                    "/reports/Sales/replace",
                    "/reports/Sales/versions/1/restore",
                    "/folders/%2FFinance/publish",
                    "/folders/%2FFinance/files/Rows.rsd/delete",
                    "/folders/%2FFinance/delete")) {
                visitor.submit(form).is(status);
            }
            visitor.submit("/folders/%2FFinance/folders", "name", "Mine").is(status);
            visitor.get("/folders/%2FFinance/files/Rows.rsd").is(404);
        });
        Visitor operator = office.signedIn("ops");
        operator.get("/reports/Sales/versions/1").is(200);
        operator.submit("/reports/Sales/delete").is(403);
        office.signedIn("hal").get("/reports/Sales").is(404);
    }

    @Test
    void onlyAnOpenDataSourceIsUsedAndNeverTheFilesOwnConnection() {
        String embedded = report("Best")
                .replace("Shop</DataSourceName>", "staging</DataSourceName>")
                .replaceFirst(
                        "<DataSource Name.*</DataSource>",
                        "<DataSource Name=\"staging\"><ConnectionProperties><DataProvider>SQL</DataProvider>"
                                + "<ConnectString>Data Source=elsewhere.invalid;Password=hunter2</ConnectString></ConnectionProperties></DataSource>");
        Document draft = pat.upload("/Finance", "Sales.rdl", embedded);
        String field = draft.select("select").attr("name");
        assertThat(verdict(draft)).contains("\"staging\" is not one that it may use", "open to /Finance: shop");
        assertThat(notice(pat.press(draft, "Use this choice", field, "staging")))
                .contains("is not open to /Finance");

        pat.press(pat.press(draft, "Use this choice", field, "shop"), "Publish");

        assertThat(shown(office, "Sales")).isEqualTo("Best USA");
        assertThat(pat.visitor().get("/reports/Sales/versions/1").text())
                .contains("Password=<")
                .doesNotContain("hunter2");
        assertThat(pat.publish("/Finance", "Sales.rdl", embedded.replace("Best", "Next")))
                .contains("replaced");
        assertThat(verdict(as("root").upload("/", "Top.rdl", report("Top")))).contains("no data source is open to /");
    }

    @Test
    void aSubreportsDataSourceIsNotSwappedForItsParentsOfTheSameName() {
        Uploader hal = as("hal");
        hal.publish(
                "/HR",
                "Part.rdl",
                report("Part").replace(">Shop</DataSourceReference", ">/Sources/Staging</DataSourceReference"));

        assertThat(verdict(hal.upload("/HR", "Staff.rdl", withSubreport(report("Main"), "Part"))))
                .contains("is staging, but that of Staff.rdl is shop");
    }

    @Test
    void aDraftAndARestoreAreHeldToTheRulesOfTheMoment() {
        pat.publish("/Finance", "Sales.rdl", report("One"));
        pat.publish("/Finance", "Sales.rdl", report("Two"));
        Document draft = pat.upload("/Finance", "Sales.rdl", report("Three"));

        Changes closing = office.apply(
                "folders: {/Finance: {viewers: [finance], publishers: [bi], dataSources: [staging]}}", false);

        assertThat(closing.warnings())
                .singleElement()
                .asString()
                .contains("\"Sales\" will not run, since data source \"shop\" is no longer open");
        assertThat(notice(pat.press(draft, "Publish"))).contains("is not one that it may use");
        assertThat(verdict(pat.press(pat.page("/reports/Sales/versions"), "Restore version 1")))
                .contains("is not one that it may use");

        office.apply("folders: {/Finance: {viewers: [finance], dataSources: [shop]}}");
        pat.visitor().submit(address(draft) + "/publish").is(403);
        assertThat(shown(office, "Sales")).isEqualTo("Two USA");
    }

    @Test
    void aClosedDataSourceIsQueriedByNoWayUntilItIsOpenAgain() {
        pat.publish("/Finance", "Sales.rdl", report("Best"), "Asking.rdl", withQueriedChoices(report("Asked")));
        office.apply("subscriptions: {daily: {report: Sales, owner: ana, deliver: {via: out, format: html}}}");
        assertThat(pat.page("/reports/Asking").text()).contains("USA");
        office.fire("daily");
        office.apply(Publishers.DEFINITIONS.replace("dataSources: [shop]", "dataSources: []"));
        String reason = "which is no longer open to /Finance";

        office.process();
        assertThat(office.last().status()).isEqualTo(Status.DENIED);
        assertThat(office.last().message()).contains(reason);
        assertThat(office.files()).isEmpty();
        for (String page : List.of(
                "/reports/Sales",
                "/reports/Sales/export?format=html",
                "/ReportServer?/Finance/Sales&rs:Format=CSV",
                "/reports/Asking")) {
            assertThat(pat.visitor().get(page).text()).as(page).contains(reason).doesNotContain("USA");
        }
        office.api("root", ApiToken.Scope.READ)
                .post("/reports/Sales/render", "{'format': 'html'}")
                .is(403);
        assertThat(shown(office, "countries")).contains("USA");

        office.apply(Publishers.DEFINITIONS);
        assertThat(shown(office, "Sales")).isEqualTo("Best USA");
    }

    @Test
    void anUploadReadsNeitherTheMachinesFilesNorItsSettings() {
        String secret = office.write("secret.txt", "hunter2").toString();
        String part = office.write("Part.rdl", report("hunter2")).toString();
        String best = "\"Best \"";
        for (String rdl : List.of(
                report("Best").replace(best, "System.IO.File.ReadAllText(\"" + secret + "\")"),
                report("Best").replace(best, "Environment.GetEnvironmentVariable(\"PATH\")"),
                report("&secret;")
                        .replace(
                                "<Report ",
                                "<!DOCTYPE Report [<!ENTITY secret SYSTEM \"file:" + secret + "\">]><Report "),
                withSubreport(report("Best"), part))) {
            assertThat(pat.upload("/Finance", "Sales.rdl", rdl).text())
                    .as(rdl)
                    .doesNotContain("Ready to publish", "hunter2");
        }

        String setting = "${file:" + secret + "}";
        pat.publish("/Finance", "Sales.rdl", report(setting).replace("Who buys most", setting));
        assertThat(shown(office, "Sales")).isEqualTo(setting + " USA");
        assertThat(pat.page("/reports/Sales/versions").select("textarea").val()).isEqualTo(setting);
    }

    @Test
    void aPreviewCommitsNothingEvenWhereReportsMayWrite() {
        String login = office.shopLogin();
        office.configure(
                "dataSources", "{shop: " + login.replace("}", ", reportsWrite: true}") + ", staging: " + login + "}");
        pat = as("pat");
        String writing = withQueriedChoices(report("Best"))
                .replace(
                        "SELECT MAX(country) AS country FROM sales",
                        "SELECT MAX(country) AS country FROM FINAL TABLE (UPDATE sales SET country = 'Mu')");
        String preview = address(pat.upload("/Finance", "Sales.rdl", writing)) + "/preview/Sales.rdl";

        assertThat(pat.visitor()
                        .send(pat.page(preview).expectForm("main form"), "parameters.Region", "Mu")
                        .text())
                .contains("Best Mu");
        assertThat(office.shop("SELECT country FROM sales WHERE country = 'Mu'"))
                .isEmpty();
    }

    @Test
    void anotherFoldersNameDataSetAndSubreportAreOutOfReachEvenThroughAnAdmin() {
        as("hal").publish("/HR", "Pay.rdl", report("Secret"), "Staff.rsd", dataSet("Secret"));

        for (Uploader uploader : List.of(pat, as("root"))) {
            for (String rdl : List.of(
                    withSubreport(report("Mine"), "/HR/Pay"),
                    withSubreport(report("Mine"), "../HR/Pay"),
                    withDataSet(report("Mine"), "/HR/Staff"))) {
                assertThat(verdict(uploader.upload("/Finance", "Mine.rdl", rdl)))
                        .contains("is missing");
            }
        }
        pat.publish("/Finance", "Pay.rdl", report("Mine"), "Staff.rsd", dataSet("Mine"));

        assertThat(shown(office, "Pay")).isEqualTo("Secret USA");
        assertThat(shown(office, "Finance-Pay")).isEqualTo("Mine USA");
        assertThat(as("hal").visitor().get("/folders/%2FHR/files/Staff.rsd").text())
                .contains("Secret");
    }

    @Test
    void aSubreportCannotBeShownToMoreViewersThanItHas() {
        pat.publish("/Finance/Board", "Bonus.rdl", report("Bonus"));
        pat.publish("/Finance", "Sales.rdl", report("Sales"));

        assertThat(verdict(pat.upload("/Finance", "Leak.rdl", withSubreport(report("Leak"), "Board/Bonus"))))
                .contains("is missing");
        pat.publish("/Finance/Board", "Pack.rdl", withSubreport(report("Pack"), "/Finance/Sales"));
        assertThat(shown(office, "Pack")).isEqualTo("Pack USA Sales USA");
    }

    @Test
    void aSubreportThatFilesDefineIsCopiedOnlyWithTheSameViewersAndAnOpenDataSource() {
        office.write("Part.rdl", report("Part"));
        office.apply(office.write("parts.yaml", """
                        reports:
                          Plain: {rdl: Part.rdl, folder: /Finance, dataSource: shop}
                          Narrow: {rdl: Part.rdl, folder: /Finance, dataSource: shop, viewers: [pat]}
                          Closed: {rdl: Part.rdl, folder: /Finance, dataSource: staging}
                        """), false);

        assertThat(verdict(pat.upload("/Finance", "A.rdl", withSubreport(report("A"), "Narrow"))))
                .contains("is missing");
        assertThat(verdict(pat.upload("/Finance", "A.rdl", withSubreport(report("A"), "Closed"))))
                .contains("is not one that it may use");
        pat.publish("/Finance", "A.rdl", withSubreport(report("A"), "Plain"));
        assertThat(shown(office, "A")).isEqualTo("A USA Part USA");
    }

    @Test
    void aPublisherWhoMayNotViewAReportOfTheFilesCanNeitherCopyItNorReadAnothersCopy() {
        office.write("Part.rdl", report("Secret"));
        office.apply(office.write("parts.yaml", """
                        users: {ben: {groups: [bi]}}
                        reports: {Pay: {rdl: Part.rdl, folder: /Finance, dataSource: shop}}
                        """), false);
        Uploader ben = as("ben");

        for (String reference : List.of("Pay", "/Finance/Pay", "/Elsewhere/Pay")) {
            assertThat(verdict(ben.upload("/Finance", "A.rdl", withSubreport(report("A"), reference))))
                    .contains("/Finance/Pay is managed in files, and ben is not among its viewers");
        }

        pat.publish("/Finance", "A.rdl", withSubreport(report("A"), "Pay"));
        assertThat(pat.visitor().get("/reports/A/versions/1?file=Pay.rdl").text())
                .contains("Secret");
        ben.visitor().get("/reports/A/versions/1?file=Pay.rdl").is(404);

        office.write("Part.rdl", report("Newer secret"));
        office.apply(
                office.write("parts.yaml", "reports: {Pay: {rdl: Part.rdl, folder: /Finance, dataSource: shop}}"),
                false);
        pat.publish("/Finance", "A.rdl", withSubreport(report("B"), "Pay"));
        String comparison = "/reports/A/versions?from=1&to=2";
        assertThat(pat.page(comparison).text()).contains("Newer secret");
        assertThat(ben.page(comparison).text()).contains("\"B \"").doesNotContainIgnoringCase("secret");

        ben.publish("/Finance", "C.rdl", withSubreport(report("C"), "Own"), "Own.rdl", report("Own"));
        ben.visitor().get("/reports/C/versions/1?file=Own.rdl").is(200);
    }

    @Test
    void whatIsPublishedDoesNotCountAmongASubscribersSubscriptions() {
        pat.publish("/Finance", "Sales.rdl", report("Best"));
        office.configure("console", "{subscribers: {channels: [mail], mostSubscriptions: 1}}");
        Visitor ana = office.api("ana", ApiToken.Scope.ALL);
        String keys = "{'report': 'Sales', 'deliver': {'via': 'mail', 'to': 'ana@example.com'}}";

        ana.put("/subscriptions/first", keys).is(201);
        assertThat(ana.put("/subscriptions/second", keys).problem(403)).contains("each user can make 1 subscription");
    }

    @Test
    void aDeletedReportsNameIsNotHandedToAnotherFolder() {
        Uploader hal = as("hal");
        hal.publish("/HR", "Pay.rdl", report("Secret"));
        hal.press(hal.page("/reports/Pay/versions"), "Delete");

        pat.publish("/Finance", "Pay.rdl", report("Mine"));

        pat.visitor().get("/reports/Pay/versions").is(404);
        assertThat(pat.page("/reports/Finance-Pay/versions").select("h1").text())
                .isEqualTo("Pay");
    }

    @Test
    void pruningKeepsWhatWasPublishedWithItsViewersAndFilesCanTakeItOver() {
        pat.publish("/Finance", "Sales.rdl", report("Best"));
        pat.press(pat.page("/folders/%2FFinance/publish"), "Create it", "name", "Monthly");

        assertThat(office.apply(office.export(), true).changes()).isEmpty();
        assertThatThrownBy(() -> office.apply(Publishers.DEFINITIONS.replaceFirst("  /Finance: .*\n", ""), true))
                .hasMessageContaining("/Finance/Sales has the viewers of folder \"/Finance\"");

        String published =
                office.export().replaceFirst("(?s).*x-console:\n", "").stripIndent();
        assertThat(office.apply(published, false).warnings())
                .anyMatch(it -> it.startsWith("report \"Sales\" was made in the console"));

        assertThat(shown(office, "Sales")).isEqualTo("Best USA");
        assertThat(notice(pat.upload("/Finance", "sales.rdl", report("Next")))).contains("is managed in files");
        assertThat(pat.page("/reports/Sales/versions").select("main form[method=post]"))
                .isEmpty();
        pat.visitor().submit("/reports/Sales/delete").is(403);
        pat.visitor().submit("/folders/%2FFinance%2FMonthly/delete").is(403);
    }

    private static String withQueriedChoices(String report) {
        return withRegions(report)
                .replace(
                        "<ParameterValues></ParameterValues>",
                        "<DataSetReference><DataSetName>Rows</DataSetName><ValueField>country</ValueField></DataSetReference>");
    }
}
