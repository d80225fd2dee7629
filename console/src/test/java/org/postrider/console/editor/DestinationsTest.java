package org.postrider.console.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
        for (String keys : List.of(
                mail + "'body': 'Plain', 'htmlBody': '<p>Rich</p>'",
                mail + "'subject': 'Two\\nlines'",
                mail + "'body': ' '",
                file + "'atomic': false")) {
            api.put("/subscriptions/mine", mine.formatted(keys)).is(200);
            bo.get(EDIT).is(409);
        }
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
