package org.postrider.console.sso;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.admin.ApplyOperation;
import org.postrider.admin.ExternalUsers;
import org.postrider.config.ConsoleSettings;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.console.access.Roles;
import org.postrider.console.fixture.ConsoleFixture;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.http.Urls;
import org.postrider.model.definition.User;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.Identity;
import org.postrider.testing.Ports;
import org.postrider.testing.TestClock;

/** Against a real provider. What only Entra ID sends, it is told to send. */
class SingleSignOnTest {
    private static final String LEE =
            "'preferred_username': 'lee', 'email': 'lee@example.com', 'email_verified': true, ";

    @AutoClose
    private static OidcProvider provider;

    @AutoClose
    private ConsoleFixture office;

    @BeforeAll
    static void startTheProvider(@TempDir Path folder) throws IOException {
        provider = new OidcProvider(folder);
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new ConsoleFixture(folder, StoreKind.MYSQL, new TestClock("2027-01-04T07:00:00Z"));
        configure("");
        office.apply(Staff.DEFINITIONS);
        provider.knows("1", LEE + "'groups': ['staff', 'finance']");
    }

    @Test
    void groupsGiveARoleAndOpenReportsAndFoldersAndFollowEachSignIn() {
        office.apply("""
                folders: {/Ledgers: {viewers: [finance], publishers: [finance]}}
                reports: {ledger: {folder: /Ledgers, dataSource: shop, query: SELECT 1 AS one}}
                """);
        Visitor lee = signedIn("1");
        Visitor script = office.api("lee", ApiToken.Scope.READ);
        assertThat(user("lee")).isEqualTo(new User("lee", "lee@example.com", List.of("finance", "staff"), false));
        script.get("/reports/sales").is(200);
        script.get("/reports/ledger").is(200);
        lee.get("/audit").is(403);

        provider.knows("1", "'preferred_username': 'married', 'groups': ['dba']");
        signedIn("1");

        assertThat(user("lee")).isEqualTo(new User("lee", null, List.of("dba"), false));
        lee.get("/audit").is(200);
        script.post("/reports/ledger/render", "{'format': 'csv'}").is(403);
        assertThat(office.audit()).contains("lee@oidc sign-in from 127.0.0.1, as operator");
    }

    @Test
    void itBeginsAtOneConsoleEndsAtAnotherAndLeadsToThePageThatWasAskedFor() {
        configure("", "url: https://reports.example.com/postrider");
        Visitor lee = office.visitor();
        String one = begin(lee, "/history?status=failed&report=a%20b");
        String other = begin(lee, "//elsewhere.example.com");

        assertThat(one)
                .contains("code_challenge_method=S256", "nonce=", "state=")
                .doesNotContain("s3cret");
        assertThat(lee.at(office.secondConsole())
                        .get(provider.signIn(one, "1"))
                        .is(303)
                        .header("Location"))
                .isEqualTo("/postrider/history?status=failed&report=a%20b");
        assertThat(lee.get(provider.signIn(other, "1")).is(303).header("Location"))
                .isEqualTo("/postrider/");
    }

    @Test
    void theWayBackCountsOnceInTimeAndOnlyInTheBrowserThatSetOut() {
        Visitor lee = office.visitor();
        String back = provider.signIn(begin(lee, "/"), "1");
        String late = provider.signIn(begin(lee, "/"), "1");
        Visitor other = office.visitor();
        String state = begin(other, "/").replaceFirst(".*[?&](state=[^&]*).*", "$1");

        other.get(back).is(403);
        other.get(late.replaceFirst("state=[^&]*", state)).is(503);
        other.get("/account").is(303);
        other.get(Provider.CALLBACK).is(400);
        lee.get(back).is(303);
        lee.get(back).is(403);
        office.clock.advance(Duration.ofMinutes(30));
        assertThat(lee.get(late).is(403).text()).contains("has run out");
    }

    @Test
    void aTokenForAnotherNonceIsRefused() {
        Visitor lee = office.visitor();

        lee.get(provider.signIn(begin(lee, "/").replaceFirst("nonce=\\w+", "nonce=another"), "1"))
                .is(503);

        lee.get("/account").is(303);
    }

    @Test
    void aNewKeyCountsAtOnceAndClaimsMayComeFromUserInfoUnderOtherNames() {
        signedIn("1");
        provider.serve(office.console().url(), true);
        signedIn("1");

        configure("claims: {name: nickname, groups: realm_access.roles}, domain: CORP, trustEmail: true");
        provider.serve(office.console().url(), false);
        provider.knows("2", "'nickname': 'kim', 'email': 'kim@example.com', 'realm_access': {'roles': ['staff']}");
        signedIn("2");

        assertThat(user("CORP\\kim")).isEqualTo(new User("CORP\\kim", "kim@example.com", List.of("staff"), false));
    }

    @Test
    void nobodyBecomesAnotherByANameOrAnUnverifiedAddress() {
        office.givePassword("root");
        signedIn("1");
        for (String claims : List.of(
                "'preferred_username': 'ana'",
                "'preferred_username': 'ANA', 'email': 'ana@example.com', 'email_verified': false",
                "'preferred_username': '\uFF41n\u200Ba', 'email': 'ana@example.com'",
                "'preferred_username': 'ana', 'email': 'other@example.com', 'email_verified': true",
                "'preferred_username': 'root', 'email': 'root@example.com', 'email_verified': true",
                LEE + "'nickname': 'twin'")) {
            provider.knows("2", claims + ", 'groups': ['staff']");
            assertThat(refusal("2")).as(claims).contains("already; if that is you", "your subject is \"2\"");
        }
        for (String name : List.of("boss", "dba", "Finance")) {
            provider.knows("2", "'preferred_username': '" + name + "', 'groups': ['staff']");
            assertThat(refusal("2")).contains("has rights here, and nothing proves");
        }

        provider.knows("2", "'preferred_username': 'mal', 'email': 'bo@example.com', 'groups': ['staff']");
        signedIn("2");
        assertThat(user("mal").email()).isNull();
        assertThat(users().identities()).extracting(Identity::user).containsExactly("lee", "mal");
    }

    @Test
    void aGroupThatIsNamedLikeAUserOpensNothingUnlessAFileGivesItToSomebody() {
        office.apply("reports: {private: {dataSource: shop, query: SELECT 1 AS one, viewers: [cy]}}");
        provider.knows("1", LEE + "'groups': ['staff', 'cy', 'lee']");

        signedIn("1").get("/reports/private").is(404);
        assertThat(user("lee").groups()).containsExactly("lee", "staff");
        assertThat(office.audit()).contains("does not give user \"lee\" the group \"cy\"");

        office.apply("users: {cy: {groups: [cy]}}");
        signedIn("1").get("/reports/private").is(200);
    }

    @Test
    void aFilesUserIsLinkedByAVerifiedAddressByTrustedNamesOrByAnAdmin() {
        office.givePassword("root");
        provider.knows(
                "a", "'preferred_username': 'Ana', 'email': 'ana@example.com', 'xms_edov': true, 'groups': ['dba']");
        provider.knows("b", "'preferred_username': 'bo', 'groups': ['staff']");
        provider.knows("r", "'preferred_username': 'root'");

        signedIn("a");
        office.api("ana", ApiToken.Scope.READ).get("/audit").is(200);
        assertThat(user("ana").groups()).containsExactly("finance");

        configure("trustNames: true");
        assertThat(signedIn("b").get("/account").html().select("h1").text()).isEqualTo("bo");
        assertThat(refusal("r")).contains("link you");
        users().link("root", provider.issuer, "r", "dba");
        assertThat(signedIn("r").get("/account").html().text()).contains("Role admin");

        assertThatThrownBy(() -> users().link("cy", provider.issuer, "r", "dba"))
                .hasMessageContaining("signs in as user \"root\"");
    }

    @Test
    void aDisabledUserStaysOutUnderAnyName() {
        signedIn("1");
        office.apply("users: {lee: {disabled: true}, cy: {email: cy@example.com, disabled: true}}");
        provider.knows(
                "2",
                "'preferred_username': 'cy2', 'email': 'cy@example.com', 'email_verified': true, 'groups': ['staff']");

        assertThat(refusal("1")).contains("is disabled");
        assertThat(refusal("2")).contains("the address of a disabled user");
    }

    @Test
    void whoeverIsTurnedAwayIsToldWhyAndGroupIdsCanBeGivenNames() {
        String id = "0b9c1d4e-7f3a-4c55-9a10-2f6e8d7c5b41";
        assertThat(refusal("a stranger")).contains("access_denied not staff");
        provider.knows("2", "'groups': ['staff']");
        assertThat(refusal("2")).contains("no name in the claim \"preferred_username\"");
        provider.knows("2", "'preferred_username': 'kim'");
        assertThat(refusal("2")).contains("no groups in the claim \"groups\"");
        provider.knows("2", "'preferred_username': 'kim', 'groups': [{'id': 1}]");
        assertThat(refusal("2")).contains("is not a list");
        provider.knows("2", "'preferred_username': 'kim', 'groups': ['" + id + "']");
        assertThat(refusal("2")).contains("has no role", id, "groupNames");
        assertThat(office.audit()).contains("(unknown)@oidc sign-in-failed", id).doesNotContain("add user \"kim\"");

        configure("groupNames: {" + id.toUpperCase(Locale.ROOT) + ": staff}");
        signedIn("2");
        assertThat(user("kim").groups()).containsExactly("staff");
    }

    @Test
    void tooManyGroupsForATokenAreNotTakenForNone() {
        signedIn("1");
        for (String overage : List.of(
                "'hasgroups': true",
                "'_claim_names': {'groups': 'src1'}, '_claim_sources': {'src1': {'endpoint': 'https://graph.example.com'}}")) {
            provider.knows("1", LEE + overage);
            assertThat(refusal("1")).contains("more groups than the provider puts into a token");
        }
        assertThat(user("lee").groups()).contains("finance");
    }

    @Test
    void somebodyWhoOnlyReadsTheirMailKeepsTheirSubscriptionsUntilAnAdminDisablesThem() {
        assertThat(signedIn("1").get("/account").text()).doesNotContain("Sign in again by");
        Visitor script = office.api("lee", ApiToken.Scope.ALL);
        office.apply("subscriptions: {mine: {report: sales, owner: lee, deliver: {via: out}}}");

        office.clock.advance(Duration.ofDays(1_000));
        lapse();
        assertThat(delivery()).isEqualTo(Status.DELIVERED);
        script.get("/reports").is(200);

        users().disable("lee", "dba");
        assertThat(delivery()).isEqualTo(Status.DENIED);
        script.get("/reports").is(401);
        assertThat(users().catalog().isDisabledAddress("lee@example.com")).isTrue();

        signedIn("1");
        assertThat(delivery()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void aPasswordDoesNotKeepTheRoleThatTheProviderOnceGave() {
        office.apply("users: {bo: {groups: [staff]}}");
        office.givePassword("bo");
        users().link("bo", provider.issuer, "b", "dba");
        provider.knows("b", "'groups': ['dba']");
        signedIn("b").get("/audit").is(200);

        office.clock.advance(office.configuration().console().sessionLifetime());

        office.api("bo", ApiToken.Scope.READ).get("/audit").is(403);
        office.signedIn("bo").get("/audit").is(403);
        signedIn("b").get("/audit").is(200);
    }

    @Test
    void leavingTheDirectoryEndsTheTokensOfAFilesUserWhoOnceCameBySingleSignOn() {
        configure("trustNames: true");
        provider.knows("b", "'preferred_username': 'bo', 'groups': ['staff']");
        Visitor bo = signedIn("b");
        Visitor script = office.api("bo", ApiToken.Scope.READ);
        script.get("/reports").is(200);
        var entry = new Identity("bo", Identity.DIRECTORY, "", false, List.of(), office.clock.instant());

        users().run("the directory", edit -> edit.lapse(entry, "the directory"));

        script.get("/reports").is(401);
        bo.get("/account").is(303);
    }

    @Test
    void aDomainGoesOnlyBeforeTheNameOfAnAccountInIt() {
        configure("domain: CORP, trustNames: true");

        for (String name : List.of("kim@example.com", "OTHER\\\\kim")) {
            provider.knows("2", "'preferred_username': '" + name + "', 'groups': ['staff']");
            assertThat(refusal("2")).contains("sAMAccountName");
        }
        provider.knows("2", "'preferred_username': 'corp\\\\kim', 'groups': ['staff']");
        signedIn("2");

        assertThat(users().identities()).extracting(Identity::user).containsExactly("CORP\\kim");
    }

    @Test
    void withDisableAfterWhoeverStaysAwayTooLongIsALeaverUntilTheySignInAgain() {
        configure("disableAfter: 90d");
        signedIn("1");
        Visitor script = office.api("lee", ApiToken.Scope.ALL);
        office.apply("subscriptions: {mine: {report: sales, owner: lee, deliver: {via: out}}}");

        office.clock.advance(Duration.ofDays(89));
        lapse();
        assertThat(delivery()).isEqualTo(Status.DELIVERED);
        script.get("/reports").is(200);

        office.clock.advance(Duration.ofDays(1));
        lapse();
        assertThat(delivery()).isEqualTo(Status.DENIED);

        signedIn("1");
        assertThat(delivery()).isEqualTo(Status.DELIVERED);
        script.get("/reports").is(401);
        assertThatThrownBy(() -> users().remove("lee", "dba")).hasMessageContaining("still owns subscription \"mine\"");
    }

    @Test
    void aProviderThatIsDownOrHangsStopsNeitherTheConsoleNorAPassword() throws IOException {
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            for (int port : List.of(Ports.free(), silent.getLocalPort())) {
                office.configure(
                        "console",
                        "{oidc: {issuer: 'http://127.0.0.1:" + port
                                + "', clientId: a, clientSecret: hidden, timeout: 200ms}}");

                Visitor.Answer answer =
                        office.visitor().get("/sign-in/oidc?next=/history").is(503);
                assertThat(answer.text()).contains("passwords still work");
                assertThat(answer.html().select("[name=next]").val()).isEqualTo("/history");
                office.signedIn("bo").get("/account").is(200);
                assertThatThrownBy(this::probe)
                        .hasMessageContaining(
                                port == silent.getLocalPort() ? "no answer within 200ms" : "cannot be reached");
            }
        }
    }

    @Test
    void doctorNamesTheRedirectUriOrWhatIsWrongAndNoSecretIsStored() throws IOException {
        assertThat(probe()).contains("has 1 key", office.console().url() + "/sign-in/oidc/callback");
        Visitor lee = office.visitor();
        String back = provider.signIn(begin(lee, "/"), "1");
        String pending = office.sql("SELECT * FROM pending_sign_in").toString();
        lee.get(back).is(303);
        assertThat(pending + office.audit() + office.sql("SELECT * FROM user_identity"))
                .doesNotContain(
                        "s3cret",
                        "eyJ",
                        lee.cookies().get("postrider_visitor"),
                        back.replaceFirst(".*code=([^&]*).*", "$1"));

        String settings = "{oidc: {issuer: '%s', clientId: postrider, clientSecret: not-the-secret}}";
        office.configure("console", settings.formatted(provider.issuer));
        assertThatThrownBy(this::probe)
                .hasMessageContainingAll("invalid_client", "clientSecret")
                .hasMessageNotContaining("not-the-secret");
        office.configure("console", settings.formatted(provider.issuer + "/"));
        assertThatThrownBy(this::probe).hasMessageContaining("it calls itself \"" + provider.issuer + "\"");
        office.configure("console", settings.formatted(provider.issuer + "/realms/none"));
        assertThatThrownBy(this::probe).hasMessageContaining("the status 404");
        office.configure("console", settings.formatted("http://login.example.com"));
        assertThatThrownBy(office::configuration).hasMessageContaining("must start with https://");
    }

    @Test
    void onlyTheProviderCanSignSomebodyOut() {
        Visitor lee = signedIn("1");
        String unsigned = new PlainJWT(new JWTClaimsSet.Builder()
                        .issuer(provider.issuer)
                        .audience("postrider")
                        .subject("1")
                        .jwtID("1")
                        .issueTime(Date.from(Instant.now()))
                        .expirationTime(Date.from(Instant.now().plusSeconds(60)))
                        .claim("events", Map.of("http://schemas.openid.net/event/backchannel-logout", Map.of()))
                        .build())
                .serialize();

        List.of(unsigned, "nonsense")
                .forEach(token -> office.visitor()
                        .form("/sign-out/oidc", "logout_token", token)
                        .is(400));

        lee.get("/account").is(200);
    }

    private void configure(String oidc, String... console) {
        office.configure(
                "console", """
                {roles: {admin: {users: [root, boss]}, operator: {groups: [dba]}, subscriber: {groups: [staff]}},
                 oidc: {issuer: "%s", clientId: postrider, clientSecret: "%s", %s}, %s}""".formatted(provider.issuer, OidcProvider.SECRET, oidc, String.join(", ", console)));
        provider.serve(office.console().url(), true);
    }

    private static String begin(Visitor visitor, String next) {
        return visitor.get("/sign-in/oidc?next=" + Urls.encode(next)).is(303).header("Location");
    }

    private Visitor signedIn(String subject) {
        Visitor visitor = office.visitor();
        visitor.get(provider.signIn(begin(visitor, "/"), subject)).is(303);
        return visitor;
    }

    private String refusal(String subject) {
        Visitor visitor = office.visitor();
        String said = visitor.get(provider.signIn(begin(visitor, "/"), subject))
                .is(401)
                .html()
                .select(".notice")
                .text();
        visitor.get("/account").is(303);
        return said;
    }

    private String probe() throws IOException {
        return new Provider(office.configuration().console().oidc().get())
                .probe(office.console().url());
    }

    /** Does what a console does each quarter of an hour. */
    private void lapse() {
        ConsoleSettings settings = office.configuration().console();
        new ProviderUsers(users(), new Roles(office.store(), settings), false)
                .lapse(settings.oidc().get().disableAfter());
    }

    private Status delivery() {
        office.fire("mine");
        office.process();
        return office.last().status();
    }

    private ExternalUsers users() {
        return new ExternalUsers(office.store(), new ApplyOperation(office.store(), new DefinitionYaml()));
    }

    private User user(String name) {
        return users().catalog().findUser(name).orElseThrow();
    }
}
