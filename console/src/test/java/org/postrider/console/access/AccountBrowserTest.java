package org.postrider.console.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithBrowser;

/** What people meet of their own access, in Chromium. */
@Tag("long")
class AccountBrowserTest extends WithBrowser {
    @BeforeEach
    void signInAsBo() {
        Staff.moveInto(office);
        office.givePassword("bo");
        open("/account");
        browser.signIn("bo");
    }

    @Test
    void aTokenLastsAsLongAsChosenAndEndsWithTheSessionWhenItsUserIsDisabled() throws IOException {
        browser.type("Name", "nightly load");
        browser.type("Only these", "filed");
        browser.choose("It lasts", "30 days");
        browser.go("Create a token");
        assertThat(browser.text()).contains("cannot fire subscription \"filed\"");
        assertThat(office.sql("SELECT id FROM api_token")).isEmpty();

        browser.type("Only these", "");
        browser.choose("It may", "only read");
        browser.go("Create a token");
        browser.inspect("account-token");
        Visitor script = office.visitor().withToken(browser.text().replaceFirst("(?s).*(prt_\\S+).*", "$1"));
        assertThat(script.get("/api/v1/tokens").is(200).text()).contains("nightly load", "2027-02-03T07:30");

        office.apply("users: {bo: {disabled: true}}");
        office.apply(Staff.DEFINITIONS);

        open("/account");
        browser.waitFor("No password yet?");
        script.get("/api/v1/tokens").is(401);
    }

    @Test
    void aNewUserWithARemovedUsersNameFindsNothingOfTheirs() {
        office.fire("filed");
        office.process();
        String run = "/runs/" + office.last().id();
        open(run);
        browser.waitFor("Download");

        office.apply("users: {ana: {}}", true);
        office.apply(Staff.DEFINITIONS);
        office.givePassword("bo");

        open(run + "/file");
        browser.signIn("bo");
        browser.waitFor("has no record");
        assertThat(downloads).isEmptyDirectory();
    }

    private void open(String path) {
        browser.open(office.console().url() + path);
    }
}
