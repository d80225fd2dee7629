package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.queue.value.LinkKey;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.StandInChat;
import org.postrider.testing.StandInSlack;
import org.postrider.testing.StandInTeams;
import org.postrider.testing.TestClock;
import tools.jackson.databind.json.JsonMapper;

/** The link in a chat gives the file to those of its readers who may view the report, and to nobody else. */
class ChatLinksTest {
    private static final String BROWSER = "text/html,application/xhtml+xml";

    @AutoClose
    private final StandInTeams teams = new StandInTeams();

    @AutoClose
    private final StandInSlack slack = new StandInSlack();

    @AutoClose
    private final Office office;

    ChatLinksTest(@TempDir Path folder) throws IOException {
        office = new Office(folder, StoreKind.EMBEDDED, new TestClock("2027-01-04T07:30:00Z"));
        String channels = """
                {teams: {%s}, slack: {type: slack, url: '%s'},
                  mail: {type: mail, host: 127.0.0.1, port: %d, security: none, from: reports@example.com}}""";
        office.configure(
                "channels", channels.formatted(teams.channelKeys("test"), slack.webhookUrl(), office.smtp.port()));
        Staff.moveInto(office);
        office.apply("""
                subscriptions:
                  card: {report: sales, owner: ana, parameters: {least: 200}, deliver: {via: teams, format: csv}}
                  message: {report: sales, owner: ana, deliver: {via: slack, format: [csv, json]}}
                """);
        office.console();
    }

    @Test
    void aViewerSignsInFromTheCardAndGetsThePostedFileButNotItsRecord() {
        String link = post("card", teams);
        office.shop("DELETE FROM sales");
        office.givePassword("bo");
        Visitor bo = office.visitor().with("Accept", BROWSER);

        FormElement signIn = bo.follow(bo.get(link)).expectForm("form");
        String next = bo.send(signIn, "name", "bo", "password", Office.PASSWORD)
                .is(303)
                .header("Location");
        Document page = bo.follow(bo.get(next));

        assertThat(bo.get(page.expectFirst("a.file").attr("href")).is(200).text())
                .contains("USA,523.06")
                .doesNotContain("France");
        assertThat(page.text()).doesNotContain("How it was delivered");
        bo.get("/runs/1").is(404);
        assertThat(office.sql("SELECT done_by FROM audit WHERE action = 'download'"))
                .singleElement()
                .asString()
                .contains("bo");
    }

    @Test
    void itTakesBothTheKeyOfThatRecordAndTheRightToView() {
        String card = post("card", teams);
        String message = post("message", slack);
        Visitor bo = office.signedIn("bo");
        Visitor cy = office.signedIn("cy").with("Accept", BROWSER);

        assertThat(bo.get(message).is(200).text()).contains("France");
        for (String path : List.of("/runs/1/file", "/runs/1/files", "/runs/99/file")) {
            for (String key : List.of(
                    "", "?key=", "?key=" + keyOf(message), "?key=" + keyOf(card).substring(1))) {
                bo.get(path + key).is(404);
            }
        }
        assertThat(bo.get(card.substring(0, card.length() - 1)).is(404).html().text())
                .contains("link is incomplete");
        assertThat(office.visitor().get(card).is(303).header("Location")).startsWith("/sign-in");
        assertThat(cy.get(cy.get(card).is(303).header("Location"))
                        .is(403)
                        .html()
                        .text())
                .contains("not among the viewers", "ask an admin");
        cy.get(card + "&name=sales.csv").is(403);

        office.apply("users: {ana: {email: ana@example.com}}");
        assertThat(bo.get(card).is(403).html().text()).contains("ana");
    }

    @Test
    void aReportThatDependsOnWhoAsksIsSharedAsItsOwnerSawItAndOnlyByTheLink() {
        office.write("mine.rdl", Staff.CASCADING_RDL);
        office.apply("""
                reports:
                  mine: {rdl: mine.rdl, dataSource: shop}
                subscriptions:
                  mine: {report: mine, owner: ana, parameters: {Country: USA, Totals: [523.06]}, deliver: {via: teams, format: csv}}
                """);
        String link = post("mine", teams);
        Visitor ops = office.signedIn("ops");

        assertThat(office.signedIn("bo").get(link).is(200).text()).contains("ana plain");
        ops.get("/runs/1/file").is(403);
        ops.get(link).is(200);
    }

    @Test
    void theKeyIsStoredBeforeTheCardShowsAndOutlastsARetryAndTheConsole() {
        List<Boolean> wasStored = new CopyOnWriteArrayList<>();
        teams.answerOnlyIf(effect -> {
            wasStored.add(LinkKey.of(office.last()).isPresent());
            return wasStored.size() > 1;
        });
        String first = post("card", teams);
        office.run("retry 1");
        office.process();

        assertThat(wasStored).containsExactly(true, true);
        assertThat(teams.messages()).extracting(ChatLinksTest::linkIn).containsExactly(first, first);
        office.closeParts();
        assertThat(office.signedIn("bo").get(first).is(200).text()).contains("USA");
    }

    @Test
    void theKeyIsInNoHistoryAndInNoCopy() {
        String link = post("card", teams);
        office.signedIn("bo").get(link).is(200);
        office.run("replay 1 --to cy@example.com");
        office.process();
        Visitor api = office.api("ops", "--scope read");

        assertThat(office.last().status()).isEqualTo(Status.DELIVERED);
        assertThat(LinkKey.of(office.last())).isEmpty();
        assertThat(List.of(
                        office.run("show run 1 --json"),
                        office.signedIn("ops").get("/runs/1").is(200).text(),
                        api.get("/history").is(200).text(),
                        api.get("/history/1").is(200).text(),
                        api.get("/audit").is(200).text(),
                        office.sql("SELECT * FROM delivery_history").toString()))
                .allSatisfy(shown -> assertThat(shown).contains("card").doesNotContain(keyOf(link)));
    }

    /** Returns the path and query of the link that the chat then shows. */
    private String post(String subscription, StandInChat chat) {
        office.fire(subscription);
        office.process();
        return linkIn(chat.messages().get(0));
    }

    private static String linkIn(String message) {
        URI link = URI.create(
                JsonMapper.shared().readTree(message).findValue("url").asString());
        return link.getRawPath() + "?" + link.getRawQuery();
    }

    private static String keyOf(String link) {
        assertThat(link).containsPattern("&key=[0-9a-f]{32}$");
        return link.substring(link.lastIndexOf('=') + 1);
    }
}
