package org.postrider.console.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;
import org.postrider.schema.value.ApiToken;

/** Tests the editor's fields for mail and files. The module cli tests them with the other plugins. */
class DestinationsTest extends WithConsole {
    private static final String SUBSCRIBE = "/reports/countries/subscribe";
    private static final String EDIT = "/subscriptions/mine/edit";

    private Visitor bo;

    @BeforeEach
    void moveIn() {
        office.configure(
                "channels",
                "{out: {type: file, root: out}, mail: {type: mail, host: 127.0.0.1, port: " + office.smtp.port()
                        + ", security: none, from: reports@example.com,"
                        + " allowedSenders: [payroll@example.com, BO@example.com, '*@sales.example.com']}}");
        Staff.moveInto(office, "subscribers: {channels: [mail, out]}");
        bo = office.signedIn("bo");
    }

    @Test
    void aFormattedMessageShowsTheReportAtItsPlace() {
        List<String> fields = List.of("name", "mine", "attach", "false", "deliver.body", "**Before** <report> after");

        assertThat(bo.send(editor(bo, SUBSCRIBE), fields.toArray(String[]::new))
                        .is(400)
                        .text())
                .contains("would hold no report");
        bo.send(
                        editor(bo, SUBSCRIBE),
                        Stream.concat(
                                        fields.stream(),
                                        Stream.of("writtenIn", "markdown", "deliver.from", "bo@example.com"))
                                .toArray(String[]::new))
                .is(303);
        office.fire("mine");
        office.process();

        assertThat(office.smtp.mails()).singleElement().satisfies(mail -> {
            assertThat(mail.header("From")).isEqualTo("bo@example.com");
            assertThat(mail.text().replace("=\r\n", ""))
                    .containsSubsequence("<strong>Before</strong>", "France", "after")
                    .doesNotContain("attachment");
        });
    }

    @Test
    void anAdminIsOfferedEverySenderAndAnybodyElseOnlyTheirOwn() {
        office.apply("users: {di: {email: di@sales.example.com}}");
        Visitor root = office.signedIn("root");

        assertThat(senders(bo)).containsExactly("", "bo@example.com");
        assertThat(senders(office.signedIn("di"))).containsExactly("", "di@sales.example.com");
        assertThat(senders(office.signedIn("cy"))).isEmpty();
        assertThat(senders(root)).containsExactly("BO@example.com", "payroll@example.com", "reports@example.com");
        assertThat(bo.get(SUBSCRIBE).text()).doesNotContain("payroll");

        assertThat(bo.send(editor(bo, SUBSCRIBE), "deliver.from", "payroll@example.com")
                        .is(403)
                        .text())
                .contains("Only an admin can choose another sender");
        assertThat(root.send(editor(root, SUBSCRIBE), "deliver.from", "ceo@example.com")
                        .is(400)
                        .text())
                .contains("may not send from ceo@example.com");
        root.send(editor(root, SUBSCRIBE), "deliver.from", "Sales <team@sales.example.com>")
                .is(303);
        assertThat(office.export()).contains("Sales <team@sales.example.com>");
    }

    @Test
    void anOwnerNeitherLosesNorWritesUnderTheSenderThatAnAdminGave() {
        Visitor root = office.signedIn("root");
        bo.send(editor(bo, SUBSCRIBE), "name", "mine").is(303);
        root.send(editor(root, EDIT), "deliver.from", "payroll@example.com").is(303);

        assertThat(bo.send(editor(bo, EDIT), "deliver.body", "A rise for all")
                        .is(403)
                        .text())
                .contains("ask an admin to make your change");
        assertThat(office.export()).contains("payroll@example.com").doesNotContain("A rise");

        bo.send(editor(bo, EDIT), "deliver.from", "").is(303);
        assertThat(office.export()).doesNotContain("payroll@example.com");
    }

    @Test
    void savingChangesNoKeyAndWhatTheFormCannotHoldIsRefused() {
        Visitor api = office.api("bo", ApiToken.Scope.ALL);
        String mail = "'via': 'mail', 'to': 'bo@example.com', ";
        String file = "'via': 'out', 'path': 'bo', ";
        String mine = "{'report': 'countries', 'deliver': {%s}}";
        api.put("/subscriptions/mine", mine.formatted(file + "'name': 'first'")).is(201);

        for (String keys : List.of(
                mail + "'from': 'bo@example.com', 'replyTo': 'cy@example.com', 'priority': 'High', 'zip': true",
                mail + "'markdownBody': '# Hello\\n\\n<report>', 'includeReport': false",
                mail + "'htmlBody': '<p>&amp; </textarea></p>', 'name': 'list', 'inline': true",
                file + "'writeMode': 'Overwrite'",
                file + "'writeMode': 'autoIncrement'",
                file + "'writeMode': '{{report}}'")) {
            String saved =
                    api.put("/subscriptions/mine", mine.formatted(keys)).is(200).text();
            bo.send(editor(bo, EDIT)).is(303);
            assertThat(api.get("/subscriptions/mine").text()).isEqualTo(saved);
        }
        Map.of(
                        mail + "'body': 'Plain', 'htmlBody': '<p>Rich</p>'", "deliver.body",
                        mail + "'subject': 'Two\\nlines'", "deliver.subject",
                        mail + "'body': ' '", "deliver.body",
                        file + "'atomic': false", "deliver.atomic")
                .forEach((keys, lacking) -> {
                    api.put("/subscriptions/mine", mine.formatted(keys)).is(200);
                    assertThat(bo.get(EDIT).is(409).text()).contains("this form lacks: " + lacking + ";");
                });
    }

    @Test
    void aRefusalNamesEachKeyThatTheFormLacks() {
        Visitor api = office.api("bo", ApiToken.Scope.ALL);
        String file = "{'via': 'out', 'path': 'bo'}";
        api.put("/subscriptions/mine", "{'report': 'countries', 'deliver': " + file + "}")
                .is(201);

        Map.of(
                        "'report': 'countries', 'disabled': true, 'deliver': [%1$s, %1$s]",
                        List.of("deliver (2 entries)", "disabled"),
                        "'reports': ['countries', 'sales'], 'deliver': %s",
                        List.of("lacks: reports;"),
                        "'report': 'countries', 'schedule': {'monthly': {'days': [1, 15], 'at': '07:00'}, 'zone': 'UTC'}, 'deliver': %s",
                        List.of("lacks: schedule"))
                .forEach((keys, lacking) -> {
                    api.put("/subscriptions/mine", "{" + keys.formatted(file) + "}")
                            .is(200);
                    assertThat(bo.get(EDIT).is(409).text()).contains(lacking);
                });
    }

    @Test
    void aSubscriptionWhoseChannelIsGoneCanBeGivenAnother() {
        bo.send(editor(bo, SUBSCRIBE), "name", "mine", "via", "out", "format", "csv", "deliver.name", "kept")
                .is(303);
        office.configure("channels", "{archive: {type: file, root: out}}");
        office.configure("console", "{subscribers: {channels: [archive]}}");
        bo = office.signedIn("bo");

        bo.send(editor(bo, EDIT)).is(403);
        bo.send(editor(bo, EDIT), "via", "archive").is(303);

        office.fire("mine");
        office.process();
        assertThat(office.files()).containsOnlyKeys("bo/kept.csv");
    }

    @Test
    void aMailThatIsHandedOnNoLongerComesFromItsOldOwner() {
        bo.send(editor(bo, SUBSCRIBE), "name", "mine", "deliver.from", "bo@example.com")
                .is(303);

        office.api("root", ApiToken.Scope.ALL)
                .post("/reassign", "{'from': 'bo', 'to': 'cy'}")
                .is(200);

        Visitor cy = office.signedIn("cy");
        cy.send(editor(cy, EDIT)).is(303);
        office.fire("mine");
        office.process();
        assertThat(office.smtp.mails()).extracting(it -> it.header("From")).containsExactly("reports@example.com");
    }

    private static List<String> senders(Visitor visitor) {
        return editor(visitor, SUBSCRIBE)
                .select("[name=deliver.from] option, #senders option")
                .eachAttr("value");
    }

    private static FormElement editor(Visitor visitor, String path) {
        return visitor.get(path).is(200).html().expectForm("form.editor");
    }
}
