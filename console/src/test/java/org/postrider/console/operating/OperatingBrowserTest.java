package org.postrider.console.operating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.AdminFixture;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithBrowser;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.Pause;
import tools.jackson.databind.JsonNode;

/** Follows runs, and acts on them, in Chromium. */
@Tag("long")
class OperatingBrowserTest extends WithBrowser {
    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
    }

    @Test
    void aMailsLinkLeadsARecipientToItsFilesUnderTheNamesThatWereSent() throws IOException {
        office.apply("""
subscriptions:
  board:
    {report: sales, owner: ana,
     deliver: {via: mail, to: [bo@example.com, cy@example.com], format: [csv, json], name: "Sales Q1/27"}}
""");
        office.fire("board");
        office.process();
        assertThat(office.smtp.mails().get(0).text()).contains("Sales Q1_27.csv", "Sales Q1_27.json");

        signIn("bo", "/runs/1/file?report=sales");

        assertThat(browser.text())
                .contains("Download Sales Q1_27.csv", "Download Sales Q1_27.json")
                .doesNotContain("cy@example.com", "board", "How it was delivered");
        browser.inspect("sent-files");
        browser.press("Download Sales Q1_27.csv");
        await().untilAsserted(() ->
                assertThat(downloads.resolve("Sales Q1_27.csv")).content().contains("country,total"));
        Visitor program = office.signedIn("bo");
        assertThat(program.get("/runs/1/file?report=sales").is(200).header("Content-Disposition"))
                .contains("sales.csv");
        program.get("/runs/1").is(404);
        office.signedIn("cy").get("/runs/1/files").is(403);
        office.signedIn("ops").get("/runs/1/files").is(403);
    }

    @Test
    void aFileThatWasNumberedOrZippedIsNamedAsItArrived() throws IOException {
        office.subscribe(
                "numbered: deliver: {via: out, name: pay.v2, format: [csv, json], writeMode: autoIncrement}",
                "zipped: deliver: {via: mail, to: bo@example.com, name: Pay, format: [csv, json], zip: true}");
        for (String subscription : List.of("numbered", "numbered", "zipped")) {
            office.fire(subscription);
            office.process();
        }
        assertThat(office.smtp.mails().get(0).text()).contains("Pay.zip");

        signIn("ana", "/runs/1/files");
        assertThat(browser.text())
                .contains("Download pay.v2.csv", "Download pay.v2.json")
                .doesNotContain(".zip");
        visit("/runs/2/files");
        assertThat(browser.text()).contains("Download pay.v2_1.csv", "Download pay.v2_1.json");
        visit("/runs/3/files");
        assertThat(browser.text()).contains("Download Pay.csv", "The mail had them in Pay.zip.");
        browser.inspect("sent-files-zipped");
    }

    @Test
    void aConfirmedActionReachesJustWhatWasShownAndLeavesItsMarks() throws IOException {
        office.smtp.answer("bo@example.com", "550 gone");
        office.smtp.answer("cy@example.com", "550 gone");
        office.fire("daily", "daily", "daily", "daily");
        office.process();
        office.dismiss(AdminFixture.record(1));
        signIn("root", "/history?status=failed");

        browser.go("Replay…");
        assertThat(browser.text())
                .contains("This would replay 3 of 4", "#2", "#3", "#4")
                .doesNotContain("#1");
        browser.inspect("confirm-records");
        office.dismiss(AdminFixture.record(2));
        office.fire("daily");
        office.process();
        browser.go("Replay");

        assertThat(office.statuses())
                .containsExactly(Status.FAILED, Status.FAILED, Status.QUEUED, Status.QUEUED, Status.FAILED);
        assertNotGreen("Replayed 2 of 3; 1 was dismissed");
        visit("/history");
        browser.inspect("history-marked");
        browser.go("dismissed");
        browser.go("By whom");
        assertThat(browser.text())
                .contains("dismiss", "record 2 (daily, report sales")
                .doesNotContain("record 3");

        office.fire("filed");
        visit("/history?status=queued");
        browser.go("Cancel…");
        assertThat(browser.text()).contains("This would cancel 3 of 3", "Still in the queue");
        office.fire("filed");
        browser.go("Cancel");
        office.process();
        assertThat(office.history())
                .filteredOn(it -> it.name().equals("filed"))
                .extracting(HistoryRecord::status)
                .containsExactly(Status.CANCELLED, Status.DELIVERED);
    }

    @Test
    void cancellingAMailThatIsBeingSentSaysThatItMayArrive() throws IOException {
        var sending = new CompletableFuture<Void>();
        var cancelled = new CompletableFuture<Void>();
        office.smtp.beforeReading(() -> {
            sending.complete(null);
            cancelled.join();
        });
        office.fire("daily");
        signIn("root", "/");
        CompletableFuture<Void> processor = CompletableFuture.runAsync(office::process);
        try {
            sending.orTimeout(30, TimeUnit.SECONDS).join();
            visit("/runs/1");
            browser.go("Cancel");
            assertNotGreen(
                    "Cancelled 0 of 1; 1 was running, and told to stop. A query or a job stops within seconds, but a delivery that has begun may still arrive.");
            browser.inspect("cancel-late");
        } finally {
            cancelled.complete(null);
            processor.join();
        }

        visit("/history");
        assertThat(browser.text()).contains("delivered", "the cancel by root@console came too late");
        browser.click("Record 1");
        browser.go("Replay");
        assertNotGreen("Replayed 0 of 1; 1 was already delivered.");
    }

    @Test
    void theAuditTrailNamesWhatWasCopiedToWhomAndCanBeFiltered() throws IOException {
        office.fire("daily");
        office.process();
        signIn("root", "/runs/1");
        browser.type("Send a copy to", "spy@example.org");
        browser.go("Send");
        assertThat(browser.text()).contains("Queued a copy to spy@example.org");

        browser.go("Audit");
        assertThat(browser.text()).contains("sign-in", "apply");
        browser.inspect("audit");
        browser.type("What", "@EXAMPLE.org");
        browser.go("Filter");

        assertThat(browser.text())
                .contains("a copy to spy@example.org of record 1 (daily, report sales, due 2027-01-04T07:30:00Z")
                .doesNotContain("sign-in", "apply");
        Visitor api = office.api("ops", ApiToken.Scope.READ);
        assertThat(api.get("/audit?by=ROOT&action=replay").json()).hasSize(1);
        assertThat(api.get("/audit?by=ops&action=replay").json()).isEmpty();
        assertThat(api.get("/audit?until=2027-01-03").json()).isEmpty();
    }

    @Test
    void aRunSaysHowMuchOfItFailedAndEachErrorHasItsReasonAndLink() throws IOException {
        office.shop("CREATE TABLE eight (x INT)", "INSERT INTO eight VALUES (1), (2), (3), (4), (5), (6), (7), (8)");
        office.apply("""
reports:
  north: {dataSource: shop, query: SELECT * FROM north1}
  south: {dataSource: shop, query: SELECT * FROM south2}
schedules:
  nightly: {daily: {at: "02:00"}, zone: UTC}
subscriptions:
  a-north: {report: north, owner: ana, schedule: nightly, deliver: {via: out}}
  b-south: {report: south, owner: ana, schedule: nightly, deliver: {via: out}}
  c-burst:
    report: countries
    owner: ana
    schedule: nightly
    forEach: {dataSource: shop, query: SELECT x FROM eight}
    deliver: {via: out, name: "{{row.x}}"}
""");
        office.queue("schedule", "nightly");
        office.process();
        signIn("ops", "/schedules");

        assertThat(browser.text()).contains("2 of 10 failed");
        browser.inspect("schedules-share");
        browser.go("today 07:30");
        assertThat(browser.text()).contains("a-north", "b-south").doesNotContain("c-burst");
        browser.go("Overview");
        assertThat(browser.text())
                .containsIgnoringCase("north1")
                .containsIgnoringCase("south2")
                .doesNotContain("Likewise");
        browser.inspect("overview-reasons");
        browser.go("b-south");
        assertThat(browser.text()).containsIgnoringCase("south2").doesNotContainIgnoringCase("north1");
    }

    @Test
    void theHistoryFindsByPartOfANameAndLinksAJobToItsReplay() throws IOException {
        office.subscribe("finance-daily: deliver: {via: out}");
        office.apply("jobs: {Load Finance: {steps: [{name: stop, fail: never}]}}");
        office.fire("finance-daily", "filed");
        office.queue("job", "Load Finance");
        office.process();
        signIn("ops", "/history");

        search("finance");
        assertThat(browser.text()).contains("finance-daily", "Load Finance").doesNotContain("filed");
        search("Finance-Daily");
        assertThat(browser.text()).contains("finance-daily").doesNotContain("Load Finance");
        search("%");
        assertThat(browser.text()).contains("No records match.");
        assertThat(office.api("ops", ApiToken.Scope.READ)
                        .get("/history?subscription=finance")
                        .json())
                .isEmpty();
        assertThat(office.api("bo", ApiToken.Scope.READ)
                        .get("/history?search=fi")
                        .json())
                .hasSize(1);

        search("LOAD");
        browser.go("Replay…");
        browser.go("Replay");
        office.process();
        search("load");
        browser.go("replayed as #4");
        browser.inspect("job-replay");
        browser.go("record 3");
        assertThat(browser.text()).contains("It was replayed today 07:30, as record 4.");
    }

    @Test
    void whatAPauseHoldsNamesThePauseAndHasNoNextRunInThePast() throws IOException {
        office.pause(Pause.Scope.CHANNEL, "mail");
        office.fire("daily");
        office.process();
        signIn("ana", "/history");

        assertThat(browser.text()).contains("held, since channel \"mail\" is paused by");
        browser.go("daily");
        assertThat(browser.text()).contains("Channel \"mail\" is paused by").doesNotContain("Resume");
        browser.inspect("record-held");
        visit("/events/1");
        assertThat(browser.text()).contains("channel \"mail\" is paused");

        office.resume(Pause.Scope.CHANNEL, "mail");
        office.pause(Pause.Scope.AGENT, "");
        office.sql("UPDATE schedule SET next_due = '2027-01-04 06:00:00'");
        visit("/subscriptions");
        assertThat(browser.text()).contains("the agent is paused").doesNotContain("today 06:00");
        browser.inspect("subscriptions-held");
        JsonNode daily = office.api("ana", ApiToken.Scope.READ)
                .get("/subscriptions/daily")
                .json();
        assertThat(daily.get("nextRun").isNull()).isTrue();
        assertThat(daily.at("/heldBy/scope").asString()).isEqualTo("agent");
        office.resume(Pause.Scope.AGENT, "");
        visit("/subscriptions/daily");
        assertThat(browser.text()).contains("overdue since today 06:00");
    }

    private void assertNotGreen(String notice) {
        assertThat(browser.text()).contains(notice);
        assertThat(browser.countShown(".notice.good")).isZero();
    }

    private void search(String text) {
        browser.type("Subscription or job", text);
        browser.go("Filter");
    }

    private void signIn(String user, String path) {
        office.givePassword(user);
        visit(path);
        browser.signIn(user);
    }

    private void visit(String path) {
        browser.open(office.console().url() + path);
    }
}
