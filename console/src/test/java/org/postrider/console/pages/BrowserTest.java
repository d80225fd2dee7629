package org.postrider.console.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.postrider.admin.Selection;
import org.postrider.console.fixture.NightlyLoad;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.WithBrowser;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.Daemon;
import org.postrider.schema.value.Pause;
import org.postrider.testing.ScriptedSmtp;

/** The console in real Chromium. */
@Tag("long")
class BrowserTest extends WithBrowser {
    private static final String DEFINITIONS = """
            users:
              ana: {email: ana@example.com, groups: [finance]}
              bo: {email: bo@example.com, groups: [finance]}
            calendars:
              london: {holidays: [2027-01-01]}
            schedules:
              weekday-mornings: {cron: "0 7 * * MON-FRI", zone: Europe/London}
            reports:
              sales:
                title: Sales by country
                dataSource: shop
                query: "SELECT country, total FROM sales WHERE total > :least AND :day IS NOT NULL AND country IN (:countries) ORDER BY total DESC"
                parameters:
                  day: {type: date, default: "{{yesterday}}"}
                  least: {type: decimal, default: 0}
                  countries: {multiple: true, default: [USA, France]}
                viewers: [finance]
              stock: {title: Stock levels, dataSource: shop, query: SELECT DISTINCT in_stock FROM sales}
            subscriptions:
              finance-daily: {report: sales, owner: ana, schedule: weekday-mornings, deliver: {via: mail, to: [cfo@example.com, controller@example.com]}}
              stock-levels: {report: stock, owner: ana, schedule: weekday-mornings, deliver: {via: out}}
              regional-sales:
                report: sales
                owner: ana
                schedule: {cron: "0 7,13 * * *", zone: Europe/London}
                forEach: {dataSource: shop, query: "SELECT a.country, b.total FROM sales a, sales b"}
                deliver: {via: out, name: "{{row.country}}-{{row.total}}"}
              hourly-orders: {report: sales, owner: bo, schedule: {cron: "0 6-20 * * *", zone: Europe/London}, deliver: {via: out, name: orders}}
            jobs:
              nightly-load: {schedule: {daily: {at: "02:30"}, zone: UTC}, steps: [{name: load, dataSource: staging, sql: UPDATE sales SET total = total}]}
            """;

    @BeforeEach
    void open() {
        office.configure(
                "console",
                "{zone: Europe/London, roles: {admin: {users: [ana]}}, subscribers: {channels: [mail], anyRecipient: true}}");
    }

    @Test
    void aSubscriberSubscribesSeesItArriveAndFollowsItsLinkToTheFile() throws IOException {
        office.apply(DEFINITIONS);
        signIn("bo");

        browser.go("My subscriptions");
        browser.go("Subscribe to a report");
        browser.go("Subscribe");
        browser.waitFor("Tue 5 Jan 2027, 07:00");
        browser.inspect("editor");
        browser.click("Remove USA");
        browser.type("countries", "Spain\n");
        browser.choose("Format", "csv");
        browser.field("Add a link to it").click();
        browser.choose("Repeat", "several times a day");
        browser.type("Every", "5m");
        browser.waitFor("This schedule runs too often");
        browser.inspect("editor-often");
        browser.choose("Repeat", "every month");
        browser.choose("On day", "last business day");
        browser.waitFor("Fri 29 Jan 2027, 07:00");
        browser.type("To", "bo at example.com");
        browser.go("Subscribe");
        browser.waitFor("\"bo at example.com\"");
        browser.inspect("editor-failing");
        browser.type("To", "bo@example.com");
        browser.go("Subscribe");
        browser.waitFor("You have subscribed.");
        browser.inspect("subscription-own");

        browser.go("Run now");
        browser.waitFor("Under way");
        browser.inspect("event-busy");
        office.process();
        browser.waitFor("delivered");
        browser.inspect("event");
        assertThat(office.subjects()).containsExactly("Sales by country, 4 January 2027");

        browser.go("Sign out");
        String link = office.console().url() + "/runs/1/file?report=sales";
        assertThat(office.smtp.mails().get(0).text().replace("=\r\n", "").replace("=3D", "="))
                .contains(link);
        browser.open(link);
        browser.signIn("bo");
        browser.press("Download sales.csv");
        await().untilAsserted(() -> assertThat(downloads.resolve("sales.csv"))
                .content()
                .isEqualTo("\uFEFFcountry,total\r\nFrance,195.10\r\n"));
    }

    @Test
    void aSubscriberChangesTestsPausesAndDeletesTheirOwn() throws IOException {
        office.apply(DEFINITIONS);
        signIn("bo");
        visit("/reports/sales/subscribe");
        browser.type("To", "Reed, Ana <a@example.com>\nteam@example.com");
        browser.go("Subscribe");

        browser.go("Change");
        browser.type("Subject", "Mine");
        browser.go("Save");
        browser.go("Test on myself");
        office.process();
        assertThat(office.smtp.mails()).singleElement().satisfies(mail -> {
            assertThat(mail.recipients()).containsExactly("bo@example.com");
            assertThat(mail.header("Subject")).contains("Mine");
            assertThat(mail.text().replace("=\r\n", "")).contains("is for a@example.com, team@example.com.");
        });

        browser.go("My subscriptions");
        browser.field("bo-sales").click();
        browser.go("Pause");
        assertThat(browser.text()).contains("paused").doesNotContain("finance-daily");
        browser.inspect("my-subscriptions");
        browser.go("bo-sales");
        browser.inspect("subscription-paused");
        browser.go("Resume");
        browser.press("Delete it");
        browser.go("Delete for good");
        assertThat(office.export()).doesNotContain("bo-sales");
    }

    @Test
    void aReportFileOffersItsPromptsAndChoicesEachFollowingFromThoseBefore() throws IOException {
        office.shop("INSERT INTO sales VALUES ('USA', 40)");
        office.write("own.rdl", Staff.CASCADING_RDL);
        office.apply("users: {bo: {}}\nreports: {own: {rdl: own.rdl, dataSource: shop}}");
        signIn("bo");
        visit("/reports/own");

        assertThat(browser.text()).doesNotContain("could not be fetched");
        browser.choose("Which country", "France");
        browser.waitFor("about 195");
        browser.choose("Which country", "United States");
        browser.waitFor("about 523");
        browser.click("Select all");

        assertThat(browser.text()).contains("United States").doesNotContain("about 195", "Viewer", "Style");
        browser.inspect("report-choices");
        browser.go("View report");
        browser.waitInFrame("bo plain 523.06 40");
    }

    @Test
    void anOperatorSeesWhatFailedFirstAndReplaysIt() throws IOException {
        office.apply(DEFINITIONS);
        liveThroughADay();
        signIn("ana");

        assertThat(browser.text()).contains("2 things need a person", "stock-levels", "controller@example.com");
        browser.inspect("overview-failing");
        browser.go("stock-levels");
        browser.inspect("run-failing");
        office.shop("ALTER TABLE sales ADD in_stock VARCHAR(9) DEFAULT 'nails'");
        browser.go("Replay");
        browser.inspect("run-busy");
        office.process();
        browser.waitFor("Download stock.csv");
        assertThat(office.files()).containsEntry("stock.csv", "in_stock nails");

        office.smtp.acceptEverything();
        visit("/history?status=partial");
        browser.go("Replay…");
        browser.inspect("confirm");
        browser.go("Replay");
        office.process();
        browser.go("Overview");
        assertThat(browser.text()).contains("Nothing needs a person");
        assertThat(office.smtp.mails())
                .flatMap(ScriptedSmtp.Mail::recipients)
                .containsExactly("cfo@example.com", "controller@example.com");
        browser.inspect("overview");
    }

    @Test
    void theOverviewCountsABurstsFailuresAndReplaysOrRetriesThemAll() throws IOException {
        office.shop(
                "CREATE TABLE customer (name VARCHAR(9))",
                "INSERT INTO customer VALUES ('a'), ('b'), ('c'), ('d'), ('e'), ('f')");
        office.subscribe(
                "invoices: forEach: {dataSource: shop, query: SELECT name FROM customer}, deliver: {via: mail, to: '{{row.name}}@example.com'}");
        List.of("a", "b", "c").forEach(name -> office.smtp.answer(name + "@example.com", "550 no such user"));
        office.smtp.answer("d@example.com", "451 try again later");
        office.fire("invoices");
        office.process();
        office.smtp.acceptEverything();
        signIn("ana");

        assertThat(browser.text()).contains("3 of 6 failed", "1 record waits for a retry");
        browser.inspect("overview-owed");
        browser.go("List");
        assertThat(browser.text()).contains("a@example.com").doesNotContain("d@example.com");
        browser.inspect("history-owed");
        browser.go("Overview");
        browser.go("Replay 3");
        browser.go("Replay");
        browser.go("Retry now");
        office.process();

        assertThat(office.statuses()).hasSize(6).containsOnly(Status.DELIVERED);
    }

    @Test
    void anOperatorWatchesAJobFailAndHasItGoOnFromThatStep() throws IOException {
        clock.set("2026-12-20T12:00:00Z");
        office.apply(DEFINITIONS);
        var load = new NightlyLoad(office);
        for (int day = 12; day > 0; day--) {
            clock.set(Instant.parse("2027-01-04T02:30:00Z")
                    .minus(Duration.ofDays(day))
                    .toString());
            if (day == 5) {
                load.fail();
            } else {
                load.run("nightly");
            }
            load.stretch(
                    office.last().id() - (day == 5 ? 0 : 2),
                    Duration.ofMinutes(day == 5 ? 3 : 30 - day + 7L * (day % 3)));
        }
        clock.set("2027-01-04T07:30:00Z");
        Path broken = office.write("work/broken", "");
        signIn("ana");
        browser.inspect("overview-jobs");
        browser.go("Open the job");
        browser.inspect("job");

        browser.press("Run with values");
        browser.type("rows", "many");
        browser.go("Run with these values");
        browser.inspect("job-mistaken");
        browser.type("rows", "7");
        browser.go("Run with these values");
        var held = load.processAndHold();
        try (held) {
            browser.waitFor("loading 7 rows");
            browser.inspect("job-run-busy");
            browser.click("Output of load");
        }
        browser.waitFor("<script>alert(1)</script> is no number");
        browser.inspect("job-run-failing");

        Files.delete(broken);
        browser.go(browser.field("Go on from this step: load"));
        browser.inspect("job-go-on");
        browser.go("Go on from this step");
        office.process();
        visit("/runs/" + (office.last().id() - 2));
        assertThat(browser.text()).contains("loading 7 rows", "loaded").doesNotContain("fetched");
        browser.inspect("job-run");
        inspect("jobs", "jobs", "jobs/intake", "subscriptions/board");
        visit("/reports/sales/subscribe");
        browser.choose("Repeat", "when some jobs have succeeded");
        browser.field("rates").click();
        browser.waitFor("It runs when rates has succeeded");
        browser.inspect("editor-after");
    }

    @Test
    void outputHoldsStillWhileSomebodyHasScrolledBackInIt() throws IOException {
        office.apply(DEFINITIONS);
        var load = new NightlyLoad(office);
        office.apply(
                "jobs: {chatty: {steps: [{name: count, host: here, shell: sh, script: 'seq 200; while [ -e hold ]; do sleep 0.05; done; echo the last line'}]}}");
        signIn("ana");
        visit("/jobs/chatty");
        browser.go("Run now");
        var held = load.processAndHold();
        try (held) {
            browser.waitFor("199\n200");
            browser.click("Output of count");
            browser.keys(Keys.HOME);
            await().pollInSameThread().until(() -> browser.countShown("main.held") == 1);
        }
        assertThat(browser.text()).doesNotContain("the last line");
        browser.keys(Keys.END);
        browser.waitFor("the last line");
    }

    @Test
    void aRunCanBeFollowedWithoutScripts() throws IOException {
        office.apply(DEFINITIONS);
        var load = new NightlyLoad(office);
        signIn("ana");
        office.queue("job", "nightly");
        browser.allowScripts(false);
        var held = load.processAndHold();
        try (held) {
            await().pollInSameThread().untilAsserted(() -> {
                visit("/runs/1");
                assertThat(browser.text()).contains("loading 100 rows");
            });
        }
        browser.go("Show what has happened since");
        assertThat(browser.text()).contains("3 steps succeeded");
    }

    @Test
    void dozensOfLinkedJobsWithLongNamesAndMuchOutputStayReadable() throws IOException {
        office.apply(DEFINITIONS);
        var load = new NightlyLoad(office);
        String longName = "DW - Load all dimensions and facts (incremental) <b> " + "x".repeat(90);
        office.apply("jobs:\n" + """
      "%1$s":
        after: [dims]
        steps:
          - {name: "%1$s", host: here, shell: sh, script: 'seq 50000; seq -s - 300'}
          - {name: marts, call: [mart-0, mart-1, mart-2, mart-3, mart-4, mart-5, mart-6, mart-7]}
          - {name: tell, fire: {subscription: finance-daily}, retries: 2, onFailure: next}
      ping: {steps: [{name: go, fail: never}, {name: on, fire: {job: pong}}]}
      pong: {steps: [{name: go, fire: {job: ping}}]}
    """.formatted(longName)
                + IntStream.range(0, 8)
                        .mapToObj(i -> "  mart-" + i + ": {steps: [{name: go, fire: {job: ping}}]}\n")
                        .collect(joining())
                + IntStream.range(0, 14)
                        .mapToObj(i -> "  Export_to_the_regional_office_" + i + ": {after: [mart-" + i % 7
                                + (i % 5 == 0 ? ", rates" : "")
                                + "], steps: [{name: go, host: here, run: ['true']}]}\n")
                        .collect(joining()));
        load.run(longName);
        signIn("ana");
        visit("/runs/1");
        browser.inspect("job-run-long");
        browser.go("DW - Load");
        browser.inspect("job-many");
        browser.pointAt("mart-3");
        assertThat(browser.countShown(".flow .lit path")).isEqualTo(4);
        browser.go("mart-3");
        assertThat(browser.text()).contains("fires job ping");
        inspect("many", "", "jobs");
    }

    @Test
    void everyPageOfAnEmptyInstallationIsUsable() throws IOException {
        office.apply("users: {ana: {}}");
        visit("/");
        browser.inspect("sign-in");
        browser.keys("ana", Keys.TAB, "a guess", Keys.ENTER);
        browser.waitFor("The name or the password is wrong.");
        browser.inspect("sign-in-failing");
        signIn("ana");

        inspect("empty", "", "history", "subscriptions", "reports", "schedules", "jobs", "account", "runs/1");
    }

    @Test
    void everyPageOfABusyInstallationIsUsable() throws IOException {
        String longName = "Quarterly_" + "x".repeat(90) + " <b>&amp;/../é";
        office.apply(DEFINITIONS + "---\nsubscriptions: {\"" + longName
                + "\": {report: stock, owner: bo, deliver: {via: out}}}");
        liveThroughADay();
        office.fire(longName);
        office.queue("history", "sales");
        office.queue("job", "nightly-load");
        office.process();
        office.store()
                .execute(tables -> tables.pauses()
                        .start(
                                Pause.Scope.CHANNEL,
                                "mail",
                                "dba",
                                "migration",
                                tables.now().plus(Duration.ofHours(2))));
        office.token("ana", ApiToken.Scope.FIRE, "finance-daily");
        signIn("ana");

        inspect(
                "busy",
                "",
                "history",
                "history?since=soon",
                "subscriptions",
                "subscriptions/finance-daily",
                "reports",
                "reports/sales",
                "schedules",
                "schedules/weekday-mornings",
                "jobs",
                "jobs/nightly-load",
                "audit",
                "account",
                "runs/"
                        + Selection.of(office.store(), HistoryFilter.ALL.only(Status.PARTIAL), 1)
                                .findFirst()
                                .orElseThrow()
                                .record()
                                .id());
        visit("/subscriptions");
        browser.go(longName);
        assertThat(browser.text()).contains(longName, "managed in files");
        browser.inspect("long-name");
        visit("/reports/stock");

        browser.inspect("report-failing");
    }

    /** Up to now, with a table missing and an address refused at 07:00. */
    private void liveThroughADay() {
        Instant end = clock.instant();
        office.smtp.answer("controller@example.com", "550 5.1.1 no such mailbox");
        for (int hour = -16; hour <= 7; hour++) {
            clock.set(Instant.parse("2027-01-04T00:00:00Z")
                    .plus(Duration.ofHours(hour))
                    .toString());
            office.fire(
                    hour == 7
                            ? new String[] {"finance-daily", "stock-levels", "regional-sales", "hourly-orders"}
                            : hour == -11
                                    ? new String[] {"regional-sales", "hourly-orders"}
                                    : hour <= -4 || hour == 6 ? new String[] {"hourly-orders"} : new String[0]);
            clock.advance(Duration.ofSeconds(hour == 7 ? 9 : 2 + Math.floorMod(hour, 3)));
            office.process();
        }
        clock.set(end.toString());
        office.beat("agent", end.minus(Duration.ofDays(12)), Daemon.Duty.SCHEDULES);
        office.beat("processor", end.minus(Duration.ofDays(12)), Daemon.Duty.EVENTS, Daemon.Duty.NOTIFICATIONS);
    }

    private void inspect(String state, String... paths) throws IOException {
        for (String path : paths) {
            visit("/" + path);
            browser.inspect(state + "-" + path.replaceAll("\\W", "-"));
        }
    }

    private void signIn(String user) {
        office.givePassword(user);
        visit("/");
        browser.signIn(user);
    }

    private void visit(String path) {
        browser.open(office.console().url() + path);
    }
}
