package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.StandInSlack;
import org.postrider.testing.StandInTeams;
import org.postrider.testing.graph.StandInLibrary;
import org.postrider.testing.graph.StandInMailbox;

/** A subscriber uses the console's editor with the plugins that only the whole program has. */
class EditorChannelsTest {
    private static final String SUBSCRIBE = "/reports/sales/subscribe";

    @AutoClose
    private final StandInTeams teams = new StandInTeams();

    @AutoClose
    private final StandInSlack slack = new StandInSlack();

    @AutoClose
    private final StandInMailbox exchange = new StandInMailbox();

    @AutoClose
    private final StandInLibrary library = new StandInLibrary();

    @AutoClose
    private final Office office;

    private final Visitor bo;

    EditorChannelsTest(@TempDir Path folder) throws IOException {
        office = new Office(folder, StoreKind.EMBEDDED, null);
        office.configure(
                "channels",
                "{mail: {%s, allowedSenders: ['*@example.com']}, out: {%s}, teams: {%s}, slack: {%s}}"
                        .formatted(
                                exchange.channelKeys("test"),
                                library.channelKeys("test"),
                                teams.channelKeys("test"),
                                slack.channelKeys("test")));
        Staff.moveInto(office, "subscribers: {channels: [mail, out, teams, slack]}");
        office.apply("users: {bo: {email: " + StandInMailbox.OTHER_ADDRESS + ", groups: [finance]}}");
        bo = office.signedIn("bo");
    }

    @Test
    void aChatGetsTheSubjectTheMessageAndTheFileOrLinkAsChosen() {
        subscribe("card", "via", "teams", "deliver.subject", "Our sales", "deliver.body", "Have a look");
        subscribe("file", "via", "slack", "only", "file", "deliver.name", "takings");
        subscribe("link", "via", "slack", "only", "link", "deliver.subject", "Only a link");

        assertThat(teams.messages()).singleElement().asString().contains("Our sales", "Have a look", "/runs/");
        assertThat(slack.messages())
                .satisfiesExactly(
                        file -> assertThat(file).contains("takings.csv").doesNotContain("/runs/"),
                        link -> assertThat(link)
                                .contains("Only a link", "/runs/")
                                .doesNotContain(".csv"));
    }

    @Test
    void graphSendsAFormattedMailFromTheirOwnAddressAndSharePointTakesAFileIntoTheirFolder() {
        assertThat(editor(SUBSCRIBE).select("[name=deliver.from] option").eachAttr("value"))
                .containsExactly("", StandInMailbox.OTHER_ADDRESS);

        subscribe(
                "letter",
                "deliver.from",
                StandInMailbox.OTHER_ADDRESS,
                "writtenIn",
                "html",
                "deliver.body",
                "<h1>Hello</h1><report>");
        subscribe("shelved", "via", "out", "deliver.name", "takings", "deliver.writeMode", "overwrite");

        assertThat(exchange.sent()).singleElement().satisfies(mail -> {
            assertThat(mail.mailbox()).isEqualTo(StandInMailbox.OTHER_ADDRESS);
            assertThat(mail.text("/body/content")).containsSubsequence("<h1>Hello</h1>", "France");
        });
        assertThat(library.texts()).containsOnlyKeys("bo/takings.csv");
    }

    /** Subscribes, saves the subscription again as the editor shows it, and runs it. */
    private void subscribe(String name, String... fields) {
        bo.send(
                        editor(SUBSCRIBE),
                        Stream.concat(Stream.of("name", name, "format", "csv"), Stream.of(fields))
                                .toArray(String[]::new))
                .is(303);
        bo.send(editor("/subscriptions/" + name + "/edit")).is(303);
        office.fire(name);
        office.process();
    }

    private FormElement editor(String path) {
        return bo.get(path).is(200).html().expectForm("form.editor");
    }
}
