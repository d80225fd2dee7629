package org.postrider.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;
import org.postrider.delivery.api.Outcome;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.Pause;
import tools.jackson.databind.JsonNode;

class ApiTest extends WithConsole {
    private static final String FILED = "{'type': 'subscription', 'name': 'filed'}";

    private Visitor api;

    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
        api = office.api("root", ApiToken.Scope.ALL);
    }

    @Test
    void aFiredEventCanBeFollowedToTheFileThatItSent() {
        Visitor.Answer fired = api.post(
                        "/events", "{'type': 'subscription', 'name': 'filed', 'parameters': {'least': 200}}")
                .is(202);
        assertThat(fired.header("Location")).isEqualTo("/api/v1/events/1");
        assertThat(api.get("/events/1").json().get("complete").asBoolean()).isFalse();

        office.process();

        assertThat(api.get("/events/1").json().get("success").asBoolean()).isTrue();
        Visitor.Answer file = api.get("/history/1/file").is(200);
        assertThat(file.response().body()).isNotEmpty();
        assertThat(office.folder.resolve("out/sales.csv"))
                .hasBinaryContent(file.response().body());
        assertThat(file.text()).contains("USA").doesNotContain("France");
        assertThat(file.header("Content-Disposition")).startsWith("attachment; filename=\"sales.csv\"");
        assertThat(api.get("/history/1/file?name=other.csv").problem(410)).contains("no longer kept");
    }

    @Test
    void anIdempotencyKeyQueuesOneEventHoweverManyAskAtOnce() {
        Visitor once = api.with("Idempotency-Key", "load-17");
        ExecutorService callers = Executors.newFixedThreadPool(6);

        List<CompletableFuture<String>> answers = IntStream.range(0, 6)
                .mapToObj(caller -> CompletableFuture.supplyAsync(
                        () -> once.post("/events", FILED).is(202).text(), callers))
                .toList();

        assertThat(answers.stream().map(CompletableFuture::join).distinct()).hasSize(1);
        callers.shutdown();
        office.process();
        assertThat(once.post("/events", "{'name': 'filed', 'type': 'subscription'}")
                        .text())
                .isEqualTo(answers.get(0).join());
        assertThat(once.post("/events", FILED.replace("filed", "daily")).problem(422))
                .contains("use a new key");
        office.process();
        assertThat(office.statuses()).containsExactly(Status.DELIVERED);

        office.api("ops", ApiToken.Scope.FIRE)
                .with("Idempotency-Key", "load-17")
                .post("/events", FILED)
                .is(202);
        office.process();
        assertThat(office.history()).hasSize(2);
    }

    @Test
    void aTokenForOneSubscriptionFiresAndFollowsNoOther() {
        Visitor loader = office.api("ops", ApiToken.Scope.FIRE, "filed");
        office.fire("daily");

        loader.post("/events", FILED).is(202);
        office.process();

        assertThat(loader.post("/events", FILED.replace("filed", "daily")).problem(403))
                .isEqualTo("this token may not fire \"daily\"");
        loader.post("/events", FILED.replace("}", ", 'to': 'x@example.com'}")).is(403);
        loader.get("/events/1").is(404);
        assertThat(loader.get("/events/2").json().get("records")).hasToString("[{\"id\":2,\"status\":\"delivered\"}]");

        office.apply("jobs: {filed: {steps: [{name: stop, fail: never}]}}");
        loader.post("/events", FILED.replace("subscription", "job")).is(403);
        assertThatThrownBy(() -> office.token("ops", ApiToken.Scope.FIRE, "filed"))
                .hasMessageContaining("write subscription:filed or job:filed");
        office.api("ops", ApiToken.Scope.FIRE, "job:filed")
                .post("/events", FILED.replace("subscription", "job"))
                .is(202);
    }

    @Test
    void pagingReachesEachItemOnceWhileNewOnesArrive() {
        office.fire("filed", "daily", "filed", "filed", "filed", "filed");
        office.process();

        assertThat(pages("history?subscription=filed&limit=2", "id")).containsExactly("6 5", "4 3", "1");
        assertThat(pages("users?limit=3", "name")).containsExactly("ana bo cy", "ops root");
    }

    @Test
    void badRequestsSayWhatIsWrongAndChangeNothing() {
        String audit = office.audit();
        Map<String, String> reasons = Map.of(
                "{'type': 'subscription', 'name': 'filed', 'dryrun': true}",
                "\"dryrun\" is unknown; try dryRun",
                "{'type': 'subscription', 'name': 'filed', 'parameters': {'least': 'much'}}",
                "least",
                "{'type': 'subscription', 'name': 'filed', 'to': null}",
                "leave it out",
                "{'type': 'subscription', 'name': 'filed', 'name': 'daily'}",
                "not JSON",
                "{'type': 'subscription'}",
                "name is missing",
                "{'type': 'subscription', 'name': 'filed', 'parameters': {}, 'to': {}}",
                "leave it out",
                "[]",
                "one JSON object",
                "\n{'type': 'subscription',}",
                "not JSON at 2:25",
                "{'a': " + "[".repeat(5_000),
                "nested too deeply");

        reasons.forEach((body, why) ->
                assertThat(api.post("/events", body).problem(400)).contains(why));
        assertThat(api.post("/events", FILED.replace("filed", "fild")).problem(404))
                .contains("try filed");
        assertThat(api.post("/events", " ".repeat(1_000_001)).problem(413)).contains("at most 1MB");
        assertThat(api.post("/events?dryRun=true", FILED).problem(400)).contains("go into its JSON body");
        api.send("DELETE", "/tokens/1?dryRun=true", "").problem(400);
        assertThat(api.get("/subscriptions?owner=anna").problem(404)).contains("try ana");
        assertThat(api.post("/replay", "{}").problem(400)).contains("which records");
        assertThat(api.post("/cancel", "{'ids': [], 'status': 'queued'}").problem(400))
                .contains("empty list");
        assertThat(api.get("/history?limit=0").problem(400)).contains("from 1 to");
        assertThat(api.get("/histories").problem(404)).contains("nothing here answers GET");
        api.get("/replay").problem(405);
        assertThat(office.audit()).isEqualTo(audit);
    }

    @Test
    void aBodyMayBeSavedAsWindowsSavesIt() {
        String json = "\uFEFF" + FILED.replace('\'', '"').replace(", ", ",\r\n");

        assertThat(List.of(UTF_8, StandardCharsets.UTF_16LE))
                .allSatisfy(charset ->
                        api.send("POST", "/events", json.getBytes(charset)).is(202));
    }

    @Test
    void eachChangeTakesEffectAndIsAuditedUnderItsToken() {
        office.smtp.answer("bo@example.com", "550 gone");
        office.fire("daily");
        office.process();

        api.post("/dismiss", "{'ids': 1}").is(200);
        api.post("/pause", "{'what': 'channel', 'name': 'mail', 'reason': 'moving', 'for': '1h'}")
                .is(200);
        assertThat(api.post("/replay", "{'ids': 1, 'status': 'partial'}")
                        .is(200)
                        .json()
                        .get("replayed")
                        .asInt())
                .isEqualTo(1);
        api.post("/backfill", "{'subscription': 'daily', 'since': '2027-01-03', 'until': '2027-01-03'}")
                .is(200);
        office.process();
        api.post("/cancel", "{'ids': [2]}").is(200);
        office.smtp.acceptEverything();
        api.post("/resume", "{'what': 'channel', 'name': 'mail'}").is(200);
        office.process();
        api.post("/events", FILED).is(202);
        api.put("/subscriptions/mine", "{'report': 'sales', 'owner': 'bo', 'deliver': {'via': 'out'}}")
                .is(201);
        api.post("/reassign", "{'from': 'bo', 'to': 'ana'}").is(200);
        api.send("DELETE", "/subscriptions/mine", "").is(204);
        api.send("DELETE", "/tokens/1", "").is(200);

        assertThat(office.statuses()).containsExactly(Status.DELIVERED, Status.CANCELLED);
        assertThat(office.sql("SELECT action FROM audit WHERE done_by = 'root@token-1' ORDER BY id"))
                .flatMap(row -> row)
                .containsExactly(
                        "dismiss",
                        "pause",
                        "replay",
                        "backfill",
                        "cancel",
                        "resume",
                        "fire",
                        "apply",
                        "apply",
                        "apply",
                        "token");
    }

    @Test
    void definitionsAreCheckedPlannedAndAppliedAsFilesAre() {
        String fewer = Staff.DEFINITIONS.replaceFirst("  filed: .*", "");

        JsonNode mistake = api.send("POST", "/check", "users:\n  ana: {emial: a}")
                .is(400)
                .json()
                .get("mistakes")
                .get(0);
        assertThat(mistake.get("line").asInt()).isEqualTo(2);
        assertThat(api.send("POST", "/apply", "reports: {r: {dataSource: shop, queryFile: postrider.yaml}}")
                        .problem(400))
                .doesNotContain("stateDir");
        assertThat(api.send("POST", "/plan?prune=true", fewer).is(200).text()).contains("filed");
        assertThat(api.send("POST", "/apply?prune=true", fewer).problem(409)).contains("add yes=true");
        api.send("POST", "/apply?prune=true&yes=true", "").is(400);
        api.get("/subscriptions/filed").is(200);

        api.send("POST", "/apply?prune=true&yes=true", fewer).is(200);
        api.get("/subscriptions/filed").is(404);
        assertThat(api.with("Accept", "application/yaml").get("/export").text()).isEqualTo(office.export());
    }

    @Test
    void aReportIsRenderedLiveOrFromASnapshotAndAFailureIsNoHalfFile() {
        office.queue("history", "sales");
        office.process();
        office.shop("UPDATE sales SET total = 1000 WHERE country = 'USA'");

        assertThat(api.post("/reports/sales/render", "{'parameters': {'least': 600}, 'options': {'delimiter': ';'}}")
                        .is(200)
                        .text())
                .isEqualTo("\uFEFFcountry;total\r\nUSA;1000.00\r\n");
        assertThat(api.post("/reports/sales/render", "{'snapshot': 1}").is(200).text())
                .contains("USA,523.06");
        assertThat(api.post("/reports/sales/render", "{'format': 'pdf'}")
                        .is(200)
                        .header("Content-Type"))
                .isEqualTo("application/pdf");
        api.post("/reports/countries/render", "{'snapshot': 1}").problem(400);
        office.store()
                .execute(tables -> tables.pauses().start(Pause.Scope.DATA_SOURCE, "shop", "dba", "reindexing", null));
        assertThat(api.post("/reports/sales/render", "{}").problem(503)).contains("reindexing");
        office.resume(Pause.Scope.DATA_SOURCE, "shop");
        Visitor.Answer shown = office.signedIn("bo")
                .submit("/reports/sales/render", "format", "pdf", "show", "true")
                .is(200);
        assertThat(shown.html().text()).contains("USA");
        assertThat(shown.response().headers().allValues("Content-Security-Policy"))
                .singleElement()
                .asString()
                .startsWith("sandbox;");
        office.shop("DROP TABLE sales");
        assertThat(api.post("/reports/sales/render", "{}").problem(502)).containsIgnoringCase("sales");
    }

    @Test
    void aPluginIsGivenTheAddressOfItsRunsFile() {
        office.apply("subscriptions: {handed: {report: sales, owner: bo, deliver: {via: plugin}}}");
        List<String> links = new CopyOnWriteArrayList<>();
        office.plugin(notification -> {
            links.add(notification.reports().get(0).url().orElseThrow().toString());
            return new Outcome.Delivered("ok");
        });
        office.fire("handed");
        office.process();

        assertThat(links).containsExactly(office.console().url() + "/runs/1/file?report=sales");
        assertThat(office.signedIn("bo")
                        .get("/runs/1/file?report=sales")
                        .is(200)
                        .text())
                .contains("USA,523.06");
    }

    private List<String> pages(String first, String key) {
        List<String> pages = new ArrayList<>();
        for (String next = first; next != null; ) {
            Visitor.Answer page = api.get("/" + next).is(200);
            pages.add(
                    page.json().valueStream().map(it -> it.get(key).asString()).collect(joining(" ")));
            next = page.header("Link") == null ? null : page.header("Link").replaceAll("<|>.*", "");
            office.fire("filed");
            office.process();
        }
        return pages;
    }
}
