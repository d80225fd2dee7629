package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.console.fixture.Visitor;

class UnreadableDefinitionsTest extends OnEachStore {
    private static final String SOUND = """
            users: {ana: {email: ana@example.com}, gone: {email: gone@example.com, disabled: true}}
            reports: {sales: {dataSource: shop, query: SELECT 1 AS n}}
            """;

    private static final String ALL = """
            users: {ana: {email: ana@example.com}, gone: {email: gone@example.com, disabled: true}, bob: {email: bob@example.com}}
            calendars: {office: {holidays: [2027-12-24]}}
            schedules:
              morning: {daily: {at: "08:00"}, zone: UTC, calendar: office}
              noon: {daily: {at: "12:00"}, zone: UTC}
            reports:
              sales: {dataSource: shop, query: SELECT 1 AS n}
              costs: {dataSource: shop, query: SELECT 2 AS n}
            subscriptions:
              bobs: {report: costs, owner: bob, schedule: morning, deadline: 1h, aliases: [old], deliver: {via: mail, to: bob@example.com}}
              lunch: {report: costs, owner: bob, schedule: noon, deliver: {via: mail, to: bob@example.com}}
              other: {report: sales, owner: ana, schedule: noon, deadline: 1h, deliver: {via: mail, to: ana@example.com}}
            jobs:
              nightly: {schedule: {daily: {at: "02:00"}, zone: UTC}, steps: [{name: send, fire: {subscription: bobs}}]}
            """;

    @BeforeEach
    void define() {
        office.configure("console", "{roles: {operator: {users: [ana]}}}");
        office.apply(ALL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            user         | bob     | {email: [                      | subscription bobs
            calendar     | office  | {holidays: [never]}            | subscription bobs
            schedule     | morning | {cron: 99 7 * *, zone: UTC}    | schedule morning
            report       | costs   | {shape: round}                 | subscription bobs
            subscription | bobs    | {schedule: {every: 1h, zone: Mars}, deadline: 1h, aliases: [old]} | subscription bobs
            job          | nightly | ''                             | job nightly
            """)
    @Tag("long")
    void itStopsOnlyWhatNeedsItAndApplyReplacesIt(String kind, String name, String text, String dependant) {
        office.run("fire " + dependant);
        damage(kind, name, text);
        String named = "stored " + kind + " \"" + name + "\" cannot be read";
        List<List<String>> triggers = triggers();

        Office.Result list = office.attempt("list " + kind + "s");
        assertThat(list.exit()).isZero();
        assertThat(list.err()).contains(named);
        assertThat(office.attempt("show " + kind + " " + name).err()).contains(named);
        assertThat(office.attempt("status").out()).contains(named);
        assertThat(office.attempt("doctor").out()).contains(named);
        Office.Result export = office.attempt("export");
        assertThat(export.exit()).isEqualTo(3);
        assertThat(export.out()).contains("x-unreadable:", "other:");
        assertThat(export.err()).contains("incomplete", named);
        List.of(
                        "list subscriptions",
                        "list reports",
                        "show subscription other",
                        "history --report sales",
                        "preview other",
                        "pause channel mail",
                        "resume channel mail",
                        "pause subscription bobs",
                        "resume subscription bobs",
                        "reassign gone ana",
                        "fire subscription other")
                .forEach(office::run);

        Office.Result unrelated = office.attempt("apply " + office.write("sound.yaml", SOUND.replace("1 AS", "3 AS")));
        assertThat(unrelated.exit()).as(unrelated.err()).isZero();
        assertThat(unrelated.err()).contains(named);
        assertThat(triggers()).isEqualTo(triggers);

        office.process();
        assertThat(office.sql("SELECT status FROM history WHERE subscription = 'other'"))
                .containsExactly(List.of("delivered"));
        assertThat(office.sql("SELECT message FROM history WHERE status = 'rejected'")
                        .toString())
                .contains(named);
        assertThePagesWork(kind, named);

        office.clock.advance(Duration.ofDays(2));
        assertThat(office.applied(ALL)).contains("~ " + kind + " " + name, "0 added, 2 changed");
        assertThat(office.attempt("status --json").out()).contains("findings").doesNotContain("\"unreadable\"");
        assertThat(office.run("export")).doesNotContain("x-unreadable");
        office.run("replay --status rejected");
        office.process();
        assertThat(office.sql(
                        "SELECT DISTINCT status FROM history WHERE subscription = 'bobs' AND status != 'rejected'"))
                .containsExactly(List.of("delivered"));
    }

    @Test
    void pruningDeletesItWithItsTriggers() {
        damage("subscription", "bobs", "{");
        damage("job", "nightly", "{");
        damage("report", "costs", "{");

        assertThat(office.run("apply " + office.write("sound.yaml", SOUND) + " --prune --yes"))
                .contains("- subscription bobs", "- job nightly", "- report costs");

        assertThat(triggers()).isEmpty();
        assertThat(office.applied(office.run("export"))).isEqualTo("No changes to 3 definitions.\n");
    }

    @Test
    void aFileThatNeedsItIsRefusedByName() {
        damage("report", "costs", "{");

        Office.Result result = office.attempt("apply "
                + office.write(
                        "new.yaml",
                        "subscriptions: {new: {report: costs, owner: ana, deliver: {via: mail, to: a@example.com}}}"));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("new.yaml:1:", "report \"costs\" cannot be read");
    }

    @Test
    void theOtherFollowersOfAScheduleRun() {
        office.run("fire schedule noon");
        damage("subscription", "lunch", "{");

        office.process();

        assertThat(office.sql("SELECT subscription, status FROM history ORDER BY id"))
                .containsExactly(List.of("lunch", "rejected"), List.of("other", "delivered"));
    }

    @Test
    void noMailGoesToAUserWhoMayBeDisabled() {
        office.apply("subscriptions: {leak: {report: sales, owner: ana, deliver: {via: mail, to: gone@example.com}}}");
        damage("user", "gone", "{email: gone@example.com, disabled: perhaps}");

        office.run("fire subscription leak");
        office.process();

        assertThat(office.smtp.mails()).isEmpty();
        assertThat(office.sql("SELECT status, message FROM history").toString())
                .contains("failed", "user \"gone\" cannot be read");
    }

    @Test
    void applyMendsTheAgentsCopyOfASchedule() {
        String copies = "SELECT body, calendar_body FROM schedule ORDER BY id";
        List<List<String>> sound = office.sql(copies);
        office.sql("UPDATE schedule SET body = 'cron: never'");
        assertThat(office.signedIn("ana").get("/").status()).isEqualTo(200);

        assertThat(office.applied(ALL)).startsWith("No changes");

        assertThat(office.sql(copies)).isEqualTo(sound);
    }

    private void assertThePagesWork(String kind, String named) {
        Visitor operator = office.signedIn("ana");
        assertThat(operator.get("/").is(200).html().text()).contains(named);
        // Users and calendars have no list, so they are named with the subscriptions that need them.
        assertThat(operator.get(kind.matches("user|calendar") ? "/subscriptions" : "/" + kind + "s")
                        .is(200)
                        .html()
                        .text())
                .contains(named);
        List.of("/subscriptions", "/reports", "/schedules/noon", "/subscriptions/lunch", "/history", "/runs/1")
                .forEach(path -> operator.get(path).is(200));
        assertThat(office.api("ana", "--scope all").get("/export").is(200).text())
                .contains("x-unreadable");
    }

    private List<List<String>> triggers() {
        return office.sql(
                "SELECT event_type, event_data, body FROM schedule UNION SELECT event_type, event_data, cause_data FROM follower ORDER BY 1, 2");
    }

    /** The new numbers make the parts that are already running read it again, as they would after a restart. */
    private void damage(String kind, String name, String text) {
        office.sql("UPDATE definition_version SET body = '" + text + "', version = version + 1 WHERE definition_id ="
                + " (SELECT id FROM definition WHERE kind = '" + kind + "' AND name = '" + name + "')");
        office.store()
                .execute(tables ->
                        tables.counters().setRevision(tables.counters().lockRevision() + 1));
    }
}
