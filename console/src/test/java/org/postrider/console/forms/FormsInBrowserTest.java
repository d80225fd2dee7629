package org.postrider.console.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.admin.Credentials;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.WithBrowser;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.ApiToken;
import org.postrider.testing.ScriptedSmtp;

/** Forms as people really send them: twice, from an old tab, with mistakes, and after their session has ended. */
@Tag("long")
class FormsInBrowserTest extends WithBrowser {
    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
    }

    @Test
    void aFormWhoseFirstAnswerIsLostIsCarriedOutOnce() {
        office.fire("filed", "daily");
        office.process();
        signIn("root", "/subscriptions/daily");

        sendTwice("Run now");
        browser.waitFor("Under way");
        assertThat(count("event_queue")).isEqualTo(1);

        visit("/subscriptions/daily");
        browser.press("Backfill past due times");
        browser.field("From").sendKeys("01012027");
        browser.field("Up to and including").sendKeys("01012027");
        browser.go("Backfill…");
        sendTwice("Backfill");
        browser.waitFor("Queued 1 run.");
        assertThat(count("event_queue")).isEqualTo(2);

        visit("/runs/2");
        browser.type("Send a copy to", "auditor@example.com");
        sendTwice("Send");
        office.process();
        assertThat(office.smtp.mails()).flatMap(ScriptedSmtp.Mail::recipients).containsOnlyOnce("auditor@example.com");

        visit("/reports/countries/subscribe");
        sendTwice("Subscribe");
        browser.waitFor("You have subscribed.");
    }

    @Test
    void aTokenIsMadeOnceAndItsKeyIsNotKeptForARepeat() {
        signIn("bo", "/account");
        browser.type("Name", "nightly load");
        browser.choose("It may", "only read");
        browser.doubleClick("Create a token");
        browser.waitFor(Credentials.TOKEN_PREFIX);
        assertThat(office.sql("SELECT * FROM form_key").toString()).doesNotContain(Credentials.TOKEN_PREFIX);

        browser.reload();

        assertThat(browser.text()).doesNotContain(Credentials.TOKEN_PREFIX);
        assertThat(count("api_token")).isEqualTo(1);
    }

    @Test
    void anOlderTabIsShownTheConflictAndKeepsWhatWasTyped() throws IOException {
        signIn("bo", "/reports/countries/subscribe");
        browser.go("Subscribe");
        browser.go("Change");
        browser.type("Subject", "From the older tab");
        browser.inAnotherTab(() -> {
            visit("/subscriptions/bo-countries/edit");
            browser.type("Cc", "team@example.com");
            browser.go("Save");
        });

        // A mistake on the way must not pass for having seen the other change.
        browser.type("Time zone", "Nowhere");
        browser.go("Save");
        browser.type("Time zone", "UTC");
        browser.go("Save");

        assertThat(browser.text()).contains("Nothing was saved, since you changed", "team@example.com");
        assertThat(browser.valueOf("Subject")).isEqualTo("From the older tab");
        assertThat(office.export()).contains("team@example.com").doesNotContain("older tab");
        browser.inspect("editor-conflict");

        browser.go("Save");
        assertThat(office.export()).contains("older tab").doesNotContain("team@example.com");
    }

    @Test
    void aFormComesBackAfterItsSessionHasEnded() throws IOException {
        signIn("bo", "/reports/sales/subscribe?parameters.least=200");
        browser.choose("Repeat", "every month");
        browser.click("Attach the report");
        browser.click("Add a link to it");
        browser.type("Message", "\nDear <all>,\nhere it is");
        office.pass("13h");

        browser.go("Subscribe");
        browser.waitFor("Sign in, and the form comes back as you left it.");
        browser.signIn("bo");

        assertThat(browser.text()).contains("Nothing was done, since your session had ended");
        assertThat(browser.valueOf("Message")).isEqualTo("\nDear <all>,\nhere it is");
        browser.inspect("editor-returned");
        browser.go("Subscribe");
        assertThat(office.export()).contains("monthly", "least", "200", "includeLink", "includeReport");
    }

    @Test
    void aSmallFormComesBackAsItWasAndPauseNeverFallsBackToTheProcessor() throws IOException {
        signIn("ops", "/");
        browser.allowScripts(false);
        visit("/");
        assertThat(browser.valueOf("What")).isEmpty();
        browser.choose("What", "channel mail");
        browser.type("Why", "a new relay");
        browser.type("For", "a while");
        browser.go("Pause");

        assertThat(browser.text()).contains("\"a while\"");
        assertThat(browser.valueOf("Why")).isEqualTo("a new relay");
        browser.allowScripts(true);
        browser.inspect("pause-returned");
        browser.type("For", "2h");
        browser.go("Pause");
        assertThat(browser.text()).contains("Paused channel \"mail\".");
    }

    @Test
    void timesAreInTheBrowsersZoneUntilAnotherIsChosen() throws IOException {
        browser.beIn("America/New_York");
        signIn("bo", "/reports/countries/subscribe");
        assertThat(browser.valueOf("Time zone")).isEqualTo("America/New_York");
        browser.go("Subscribe");
        assertThat(browser.text()).contains("today 07:00").doesNotContain("12:00");

        browser.go("America/New_York");
        browser.type("Time zone", "Asia/Tokio");
        browser.go("Use this zone");
        assertThat(browser.text()).contains("Asia/Tokyo");
        browser.inspect("zone");
        browser.type("Time zone", "Asia/Tokyo");
        browser.go("Use this zone");
        assertThat(browser.text()).contains("today 21:00", "Times are in Asia/Tokyo");
    }

    @Test
    void aDateInThePastIsRefusedAndTheZoneIsKeptWithoutASchedule() throws IOException {
        browser.beIn("America/New_York");
        signIn("bo", "/reports/countries/subscribe");
        browser.field("Last day").sendKeys("01012027");
        browser.go("Subscribe");
        assertThat(browser.text()).contains("It would never run");
        assertThat(office.export()).doesNotContain("bo-countries");

        browser.choose("Repeat", "only when I ask");
        browser.inspect("editor-never");
        browser.go("Subscribe");
        browser.go("Change");
        assertThat(browser.valueOf("Time zone")).isEqualTo("America/New_York");
    }

    @Test
    void theEditorSavesNoValueThatIsNoLongerAChoice() {
        office.write("own.rdl", Staff.CASCADING_RDL);
        office.apply("reports: {own: {rdl: own.rdl, dataSource: shop}}");
        signIn("bo", "/reports/own/subscribe?parameters.Country=France&parameters.Totals=195.1");
        office.shop("UPDATE sales SET total = 200 WHERE country = 'France'");

        browser.go("Subscribe");

        assertThat(browser.countShown(".notice.bad")).isEqualTo(1);
        assertThat(office.export()).doesNotContain("bo-own");
        browser.click("about 200");
        browser.go("Subscribe");
        browser.go("Run now");
        office.process();
        assertThat(office.statuses()).containsExactly(Status.DELIVERED);
    }

    @Test
    void aMailToTheOwnerAloneFollowsTheOwner() {
        signIn("bo", "/reports/countries/subscribe");
        browser.go("Subscribe");
        browser.signOut();

        office.api("root", ApiToken.Scope.ALL)
                .post("/reassign", "{'from': 'bo', 'to': 'cy'}")
                .is(200);

        signIn("cy", "/subscriptions/bo-countries");
        browser.go("Run now");
        office.process();
        assertThat(office.smtp.mails()).flatMap(ScriptedSmtp.Mail::recipients).containsExactly("cy@example.com");
    }

    private void sendTwice(String button) {
        browser.pressUnheard(button);
        browser.doubleClick(button);
    }

    @Test
    void aFormattedMessageIsSavedAgainWithEveryLineBreak() throws IOException {
        String message = "\n# Sales\n\n<report>\n";
        signIn("bo", "/reports/sales/subscribe");
        browser.type("Message", message);
        browser.choose("The message is written in", "Markdown");
        browser.press("More for this mail");
        browser.choose("Priority", "high");
        browser.go("Subscribe");
        String saved = office.export();

        browser.go("Change");
        browser.inspect("editor-formatted");
        assertThat(browser.valueOf("Message")).isEqualTo(message);
        browser.go("Save");

        assertThat(browser.text()).contains("Your changes are saved.");
        assertThat(office.export()).isEqualTo(saved).contains("markdownBody", "priority: high");
    }

    private void signIn(String user, String path) {
        office.givePassword(user);
        visit(path);
        browser.signIn(user);
    }

    private void visit(String path) {
        browser.open(office.console().url() + path);
    }

    private int count(String table) {
        return office.sql("SELECT * FROM " + table).size();
    }
}
