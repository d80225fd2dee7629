package org.postrider.console.sso;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithBrowser;

/** Single sign-on in Chromium, against a real provider. */
@Tag("long")
class SingleSignOnBrowserTest extends WithBrowser {
    @Test
    void somebodyComesByKeyboardToThePageTheyAskedForAndSignsOutEverywhere(@TempDir Path folder) throws IOException {
        try (var provider = new OidcProvider(folder)) {
            Staff.moveInto(
                    office,
                    "oidc: {issuer: '%s', clientId: postrider, clientSecret: \"%s\", title: Example ID, disableAfter: 90d}"
                            .formatted(provider.issuer, OidcProvider.SECRET));
            String url = office.console().url();
            provider.serve(url, false);
            provider.knows(
                    "1",
                    "'preferred_username': 'bo', 'email': 'bo@example.com', 'email_verified': true, 'groups': ['staff']");
            provider.knows("2", "'preferred_username': 'ana'");

            browser.open(url + "/account");
            browser.inspect("sign-in-provider");
            browser.keys(Keys.ENTER);
            answerAs("2");
            browser.waitFor("if that is you");
            browser.inspect("sign-in-refused");
            leaveTheProvider();

            browser.open(url + "/account");
            browser.go("Sign in with Example ID");
            answerAs("1");
            browser.waitFor("Sign in again by");
            assertThat(browser.text()).contains("finance, staff").doesNotContain("Change your password");
            browser.inspect("account-provider");

            Visitor phone = office.visitor();
            phone.get(provider.signIn(phone.get("/sign-in/oidc").header("Location"), "1"))
                    .is(303);
            browser.go("Sign out");
            browser.waitFor("You have signed out.");
            leaveTheProvider();
            phone.get("/account").is(200);
            office.visitor()
                    .send("POST", "/sign-out/oidc", provider.lastLogout())
                    .is(200);
            phone.get("/account").is(303);
        }
    }

    private static void answerAs(String subject) {
        browser.waitFor("Who are you?");
        browser.type("Who are you?", subject);
        browser.go("Go on");
    }

    private static void leaveTheProvider() {
        browser.go("sign out of Example ID");
        browser.go("Leave");
        browser.waitFor("The provider has signed you out.");
    }
}
