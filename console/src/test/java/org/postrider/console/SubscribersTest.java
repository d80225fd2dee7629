package org.postrider.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.Pause;

/** Tests what a subscriber can see and do, and what they cannot. */
class SubscribersTest extends WithConsole {
    private static final String MINE = "{'report': 'sales', 'deliver': {'via': 'mail', 'to': 'bo@example.com'}}";

    private Visitor bo;
    private Visitor cy;

    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
        bo = office.api("bo", ApiToken.Scope.ALL);
        cy = office.api("cy", ApiToken.Scope.ALL);
    }

    @Test
    void theySeeOnlyTheirOwnAndWhatTheyMayView() {
        office.fire("daily", "filed");
        office.process();

        assertThat(bo.get("/history").json().findValuesAsString("subscription")).containsExactly("filed");
        assertThat(bo.get("/history?subscription=daily").json()).isEmpty();
        assertThat(bo.get("/history?recipient=cy@example.com").json()).isEmpty();
        bo.get("/history/1").is(404);
        bo.get("/events/1").is(404);
        assertThat(bo.get("/subscriptions").text()).contains("filed").doesNotContain("daily");
        assertThat(bo.get("/subscriptions/dail").problem(404)).doesNotContain("daily");
        assertThat(bo.get("/schedules/mornings").text()).doesNotContain("cy@example.com");
        assertThat(bo.get("/users").text()).doesNotContain("ana");
        assertThat(bo.get("/reports/sales").is(200).text()).contains("least").doesNotContain("SELECT");
        assertThat(cy.get("/reports").text()).contains("countries").doesNotContain("sales");
        cy.post("/reports/sales/render", "{}").is(404);
        cy.get("/reports/sales/snapshots").is(404);
        assertThat(cy.put("/subscriptions/mine", MINE).problem(400)).contains("\"sales\" is unknown");
    }

    @Test
    void aSentFileIsForItsOwnerAndRecipientsWhileTheyMayViewTheReport() {
        office.fire("daily", "filed");
        office.process();
        office.shop("DELETE FROM sales");

        assertThat(bo.get("/history/1/file").is(200).text()).contains("USA,523.06");
        assertThat(cy.get("/history/1/file").problem(403)).contains("not among the viewers");
        office.api("ana", ApiToken.Scope.READ).get("/history/2/file").is(404);
        office.api("ops", ApiToken.Scope.READ).get("/history/2/file").is(403);
        office.api("root", ApiToken.Scope.READ).get("/history/2/file").is(200);

        office.apply("users: {ana: {email: ana@example.com}}");
        assertThat(bo.get("/history/1/file").problem(403)).contains("ana");
    }

    @Test
    void theyCanSetNoQueryNoOwnerAndNoOtherChannel() {
        Map<String, String> refusals = Map.of(
                "'owner': 'ana'", "\"owner\" cannot be set here",
                "'OWNER': 'ana'", "\"OWNER\" cannot be set here",
                "'when': {'dataSource': 'shop', 'query': 'SELECT 1'}", "\"when\" cannot be set here",
                "'forEach': {'dataSource': 'shop', 'query': 'SELECT 1'}", "\"forEach\" cannot be set here",
                "'<<': {'owner': 'ana'}", "\"<<\" cannot be set here",
                "'aliases': 'daily'", "\"aliases\" cannot be set here",
                "'schedule': {'cron': '0 7 * * *', 'zone': 'UTC', 'aliases': 'x'}", "aliases cannot be set here",
                "'schedule': {'every': '1m', 'zone': 'UTC'}", "leave at least 15m");
        refusals.forEach((keys, why) -> assertThat(
                        bo.put("/subscriptions/mine", MINE.replaceFirst("\\{", "{" + keys + ", "))
                                .problem(403))
                .contains(why));
        assertThat(bo.put("/subscriptions/mine", "{'report': 'sales', 'deliver': {'via': 'out'}}")
                        .problem(403))
                .contains("\"out\" is not open to bo");

        assertThat(office.export()).doesNotContain("mine");
    }

    @Test
    void theyCanNameNoSecretAndLearnOfNone() {
        office.configure("secrets", "{payroll: open-sesame}");
        Visitor again = office.api("bo", ApiToken.Scope.ALL);

        assertThat(Stream.of("payroll", "payrol")
                        .map(name -> again.put(
                                        "/subscriptions/mine",
                                        MINE.replace(
                                                "'to'",
                                                "'format': 'pdf', 'password': {'secret': '" + name + "'}, 'to'"))
                                .problem(403)))
                .containsOnly("only an admin can put a password on a subscription's files");
    }

    @Test
    void theyCanCombineReportsAndTheEditorDoesNotDropThat() {
        bo.put(
                        "/subscriptions/mine",
                        "{'reports': [{'report': 'sales', 'parameters': {'least': 500}}, 'countries'], 'combine': true,"
                                + " 'deliver': {'via': 'mail', 'format': 'pdf', 'to': 'bo@example.com'}}")
                .is(201);
        Visitor pages = office.signedIn("bo");

        assertThat(pages.get("/subscriptions/mine").is(200).text()).contains("pdf, combined, via mail");
        pages.get("/subscriptions/mine/edit").is(409);
    }

    @Test
    void anInternalParameterIsNotTheirsToSetButAHiddenOneIs() {
        office.write("own.rdl", Staff.CASCADING_RDL);
        office.apply("reports: {own: {rdl: own.rdl, dataSource: shop}}");
        String values = "'parameters': {'Style': 'bold', 'Country': 'USA', 'Totals': [523.06]}";
        String posing = values.replace("'Style'", "'Viewer'");
        String subscription = "{'report': 'own', 'deliver': {'via': 'mail', 'to': 'bo@example.com'}, ";

        assertThat(bo.post("/reports/own/render", "{" + values + "}").is(200).text())
                .contains("bo bold 523.06");
        bo.put("/subscriptions/mine", subscription + values + "}").is(201);

        assertThat(List.of(
                        bo.post("/reports/own/render", "{" + posing + "}"),
                        bo.put("/subscriptions/mine", subscription + posing + "}"),
                        bo.post("/events", "{'type': 'subscription', 'name': 'mine', " + posing + "}")))
                .allSatisfy(answer -> assertThat(answer.problem(403)).startsWith("parameter Viewer is internal"));
        office.api("root", ApiToken.Scope.READ)
                .post("/reports/own/render", "{" + posing + "}")
                .is(200);

        office.shop("DROP TABLE sales");
        Document editor =
                office.signedIn("bo").get("/subscriptions/mine/edit").is(200).html();
        assertThat(editor.text()).contains("choices could not be fetched");
        assertThat(editor.expectForm("form.editor").formData())
                .filteredOn(it -> it.key().startsWith("parameters."))
                .extracting(it -> it.value())
                .containsExactly("bold", "USA", "523.06");
    }

    @Test
    void theyChangeNeitherWhatFilesManageNorWhatIsAnothers() {
        bo.put("/subscriptions/mine", MINE.replace("sales", "countries")).is(201);

        assertThat(bo.put("/subscriptions/filed", MINE).problem(403)).contains("managed in files");
        assertThat(office.api("root", ApiToken.Scope.ALL)
                        .send("DELETE", "/subscriptions/filed", "")
                        .problem(403))
                .contains("managed in files");
        assertThat(bo.put("/subscriptions/daily", MINE).problem(409)).contains("is taken");
        cy.put("/subscriptions/mine", MINE.replace("sales", "countries")).is(409);
        cy.send("DELETE", "/subscriptions/mine", "").is(404);
        cy.post("/pause", "{'what': 'subscription', 'name': 'mine'}").is(404);
        cy.post("/events", "{'type': 'subscription', 'name': 'mine'}").is(404);
        bo.post("/pause", "{'what': 'processor'}").is(403);
        bo.post("/events", "{'type': 'schedule', 'name': 'mornings'}").is(403);
        bo.post("/events", "{'type': 'subscription', 'name': 'filed'}").is(403);
        bo.post("/events", "{'type': 'subscription', 'name': 'filed', 'to': 'x@example.com'}")
                .is(403);
        bo.post("/events", "{'type': 'subscription', 'name': 'mine', 'key': 'load-1'}")
                .is(403);

        bo.post("/events", "{'type': 'subscription', 'name': 'mine', 'due': '2099-01-01'}")
                .is(403);

        bo.post("/pause", "{'what': 'subscription', 'name': 'mine'}").is(200);
        office.pause(Pause.Scope.SUBSCRIPTION, "mine");
        assertThat(bo.post("/resume", "{'what': 'subscription', 'name': 'mine'}")
                        .problem(403))
                .contains("takes an operator");
        assertThat(bo.send("DELETE", "/subscriptions/mine", "").problem(403)).contains("takes an operator");
    }

    @Test
    void theyMailOnlyThemselvesAndWriteOnlyIntoTheirOwnFolderUnlessToldOtherwise() {
        Staff.moveInto(office, "subscribers: {channels: [mail, out]}");
        Visitor held = office.api("bo", ApiToken.Scope.ALL);
        Map<String, String> refusals = Map.of(
                "'via': 'mail', 'to': 'cy@example.com'",
                "only to yourself, as bo@example.com",
                "'via': 'mail', 'to': 'bo@example.com', 'BCC': 'x@example.com'",
                "only to yourself",
                "'via': 'mail', 'to': 'bo@example.com; x@example.com'",
                "only to yourself",
                "'via': 'mail', 'to': 'bo@example.com', 'From': 'reports@example.com'",
                "only an admin can choose another sender",
                "'via': 'out'",
                "set path to \"bo\"",
                "'via': 'out', 'path': 'board'",
                "set path to \"bo\"",
                "'via': 'out', 'path': 'bo', 'extension': 'bat'",
                "\"extension\" cannot be set");

        refusals.forEach((keys, why) -> assertThat(
                        held.put("/subscriptions/mine", "{'report': 'sales', 'deliver': {" + keys + "}}")
                                .problem(403))
                .contains(why));
        held.put("/subscriptions/mine", "{'report': 'sales', 'deliver': {'via': 'out', 'path': 'bo/../ana'}}")
                .is(400);
        office.apply(
                "reports: {echo: {dataSource: shop, query: 'SELECT CONCAT(:p, 1)', parameters: {p: {default: x}}}}");
        held.put(
                        "/subscriptions/mine",
                        "{'report': 'echo', 'deliver': [{'via': 'out', 'path': 'bo/{{param.p}}'}, {'via': 'mail', 'to': 'BO@example.com'}]}")
                .is(201);
        held.post("/events", "{'type': 'subscription', 'name': 'mine'}").is(202);
        held.post("/events", "{'type': 'subscription', 'name': 'mine', 'parameters': {'p': '../ana'}}")
                .is(202);
        office.process();

        assertThat(office.files().keySet()).contains("bo/x/echo.csv").allMatch(it -> it.startsWith("bo/"));
    }

    @Test
    void deletingCancelsWhatWaitsAndTheNameStaysWithItsOwner() {
        String countries = MINE.replace("sales", "countries");
        bo.put("/subscriptions/mine", countries).is(201);
        office.pause(Pause.Scope.CHANNEL, "mail");
        office.fire("mine");
        office.process();
        office.fire("mine");

        bo.send("DELETE", "/subscriptions/mine", "").is(204);
        office.resume(Pause.Scope.CHANNEL, "mail");
        office.process();

        assertThat(office.statuses()).containsExactly(Status.CANCELLED, Status.CANCELLED);
        cy.put("/subscriptions/mine", countries).is(409);
        bo.put("/subscriptions/mine", countries).is(201);
        office.apply("jobs: {load: {steps: [{name: send, fire: {subscription: mine}}]}}");
        assertThat(bo.send("DELETE", "/subscriptions/mine", "").problem(409)).contains("a job fires");
    }

    @Test
    void whatAReportShowsToItsOwnerIsNotForAnOperatorIfItDependsOnWhoAsks() {
        office.write("own.rdl", Staff.CASCADING_RDL);
        office.apply(
                "reports: {own: {rdl: own.rdl, dataSource: shop}}\n"
                        + "subscriptions: {anas: {report: own, owner: ana, parameters: {Country: USA, Totals: 523.06}, deliver: {via: mail, to: bo@example.com}}}");
        office.fire("anas");
        office.process();
        Visitor ops = office.api("ops", ApiToken.Scope.ALL);

        assertThat(ops.get("/history/1/file").problem(403)).contains("depends on who asks");
        ops.post("/events", "{'type': 'subscription', 'name': 'anas', 'to': 'ops@example.com'}")
                .is(403);
        assertThat(ops.post("/replay", "{'ids': 1, 'to': 'ops@example.com'}")
                        .json()
                        .get("replayed")
                        .asInt())
                .isZero();
        assertThat(bo.get("/history/1/file").is(200).text()).contains("ana plain");
    }

    @Test
    void anEditLeavesEveryOtherScheduleAsItIs() {
        String schedules = "SELECT event_data, next_due FROM schedule ORDER BY id";
        List<List<String>> before = office.sql(schedules);

        bo.put(
                        "/subscriptions/mornings",
                        MINE.replaceFirst("\\{", "{'schedule': {'cron': '0 9 * * *', 'zone': 'UTC'}, "))
                .is(201);
        assertThat(office.sql(schedules)).hasSize(2).startsWith(before.get(0));
        assertThat(bo.get("/subscriptions/mornings").json().get("nextRun").asString())
                .isEqualTo("2027-01-04T09:00:00Z");
        bo.send("DELETE", "/subscriptions/mornings", "").is(204);

        assertThat(office.sql(schedules)).isEqualTo(before);
    }

    @Test
    void theirSubscriptionsAndRunsAreLimited() {
        List.of("a", "b", "c")
                .forEach(name -> bo.put("/subscriptions/" + name, MINE).is(201));
        assertThat(bo.put("/subscriptions/d", MINE).problem(403)).contains("3 subscriptions");

        assertThat(IntStream.range(0, 57)
                        .map(run -> bo.post("/events", "{'type': 'subscription', 'name': 'a'}")
                                .status()))
                .endsWith(202, 429);
        cy.post("/reports/countries/render", "{}").is(200);
        bo.post("/pause", "{'what': 'subscription', 'name': 'a'}").is(200);
    }

    @Test
    void aNameIsTextWhateverItHolds() {
        String name = "a/b\\c %41 <i>?#é;.";
        String path = "/subscriptions/" + URLEncoder.encode(name, UTF_8).replace("+", "%20");
        bo.put(path, MINE).is(201);
        Visitor pages = office.signedIn("bo");

        String link = pages.get("/subscriptions").html().select(".lead a").attr("href");

        assertThat(pages.get(link).is(200).html().select("h1").text()).isEqualTo(name);
        assertThat(pages.get(link + "/edit")
                        .is(200)
                        .html()
                        .select("[name=name]")
                        .val())
                .isEqualTo(name);
        bo.send("DELETE", path, "").is(204);
    }

    @Test
    void theFormDoesNotDropWhatItCannotShow() {
        Visitor pages = office.signedIn("bo");
        bo.put("/subscriptions/mine", MINE.replace("'bo@example.com'", "['bo@example.com', 'x@example.com']"))
                .is(201);
        assertThat(pages.get("/subscriptions/mine/edit").is(200).text()).contains("bo@example.com, x@example.com");

        for (String schedule : List.of(
                "'monthly': {'days': 30, 'at': '07:00'}, 'start': '2027-02-01', 'end': '2027-06-30'",
                "'monthly': {'businessDay': -3, 'at': '07:00'}",
                "'every': '2h', 'between': ['08:00', '18:00']",
                "'once': '2027-03-01T09:00'",
                "'weekly': {'weekdays': ['sat', 'sun'], 'at': '09:30'}, 'onHoliday': 'next'")) {
            String saved = bo.put(
                            "/subscriptions/mine",
                            MINE.replaceFirst("\\{", "{'schedule': {'zone': 'Asia/Tokyo', " + schedule + "}, "))
                    .is(200)
                    .text();
            Document editor = pages.get("/subscriptions/mine/edit").is(200).html();
            pages.form(
                            "/subscriptions/mine/edit",
                            editor.expectForm(".editor").formData().stream()
                                    .flatMap(it -> Stream.of(it.key(), it.value()))
                                    .toArray(String[]::new))
                    .is(303);
            assertThat(bo.get("/subscriptions/mine").text()).isEqualTo(saved);
        }
        bo.put("/subscriptions/mine", MINE.replace("'to'", "'extension': 'txt', 'to'"))
                .is(200);

        assertThat(pages.get("/subscriptions/mine/edit").is(409).text()).contains("has settings that this form lacks");
    }
}
