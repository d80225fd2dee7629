package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a subscriber can see and do, and what they cannot. */
class SubscribersTest extends OnEachStore {
    private static final String MINE = "{'report': 'sales', 'deliver': {'via': 'mail', 'to': 'bo@example.com'}}";

    private Visitor bo;
    private Visitor cy;

    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
        bo = office.api("bo", "--scope all");
        cy = office.api("cy", "--scope all");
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
        office.api("ana", "--scope read").get("/history/2/file").is(404);
        office.api("ops", "--scope read").get("/history/2/file").is(403);
        office.api("root", "--scope read").get("/history/2/file").is(200);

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

        assertThat(office.run("export")).doesNotContain("mine");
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
        office.api("root", "--scope read")
                .post("/reports/own/render", "{" + posing + "}")
                .is(200);

        office.shop("DROP TABLE sales");
        Document editor =
                office.signedIn("bo").get("/subscriptions/mine/edit").is(200).html();
        assertThat(editor.text()).contains("choices could not be fetched");
        assertThat(editor.select("[name^=parameters.]").stream().map(it -> it.val()))
                .containsExactly("bold", "USA", "523.06");
    }

    @Test
    void theyChangeNeitherWhatFilesManageNorWhatIsAnothers() {
        bo.put("/subscriptions/mine", MINE.replace("sales", "countries")).is(201);

        assertThat(bo.put("/subscriptions/filed", MINE).problem(403)).contains("managed in files");
        assertThat(office.api("root", "--scope all")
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

        office.run("pause subscription mine");
        assertThat(bo.post("/resume", "{'what': 'subscription', 'name': 'mine'}")
                        .problem(403))
                .contains("takes an operator");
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
    }

    @Test
    void pruningKeepsWhatWasMadeHereAndWhatItNeeds() {
        bo.put("/subscriptions/mine", MINE).is(201);

        assertThat(office.run("apply --prune --yes " + office.write("same.yaml", Staff.DEFINITIONS)))
                .doesNotContain("mine");
        Office.Result stranding = office.attempt("apply --prune --yes " + office.write("few.yaml", "users: {bo: {}}"));

        assertThat(stranding.exit()).isEqualTo(2);
        assertThat(stranding.err()).contains("subscription \"mine\" needs report \"sales\"");
        assertThat(office.run("apply --prune --yes " + office.write("export.yaml", office.run("export"))))
                .doesNotContain("mine");
        bo.put("/subscriptions/mine", MINE.replace("bo@", "team@")).is(200);

        office.run("reassign bo ana " + office.folder.resolve("same.yaml"));
        assertThat(office.json("show subscription mine").toString()).contains("\"owner\":\"ana\"");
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

        bo.put("/subscriptions/mine", MINE.replace("'to'", "'bcc': 'x@example.com', 'to'"))
                .is(200);

        assertThat(pages.get("/subscriptions/mine/edit").is(409).text()).contains("has settings that this form lacks");
    }
}
