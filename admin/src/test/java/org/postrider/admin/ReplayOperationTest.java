package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.postrider.admin.fixture.AdminFixture.failed;
import static org.postrider.admin.fixture.AdminFixture.record;
import static org.postrider.admin.fixture.AdminFixture.subscription;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.PARTIAL;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.admin.fixture.AdminFixture;
import org.postrider.admin.fixture.WithAdmin;
import org.postrider.delivery.api.Outcome;
import org.postrider.model.definition.Kind;
import org.postrider.processor.fixture.Installation;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Recipient;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.testing.ScriptedSmtp;

class ReplayOperationTest extends WithAdmin {
    private static final String A = "a@example.com";
    private static final String B = "b@example.com";
    private static final String C = "c@example.com";

    @Test
    void aReplayMendsWhatRanOutOfRetriesAndSendsItOnlyOnce() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer(A, "451 busy");
        office.fire("daily");
        office.process();
        office.pass("15m");
        office.pass("15m");

        office.smtp.acceptEverything();
        assertThat(office.replay(failed()).describe("Replayed")).isEqualTo("Replayed 1 of 1.");
        office.process();

        assertThat(office.statuses()).containsExactly(DELIVERED);
        assertThat(office.smtp.mails()).hasSize(1);
        assertThat(office.replay(record(1)).describe("Replayed"))
                .isEqualTo("Replayed 0 of 1; 1 was already delivered.");
    }

    @Test
    void aFreshReplayQueriesOnceForARunOfManyTransactions() {
        office.subscribe("daily: deliver: [{via: plugin}" + ", {via: plugin}".repeat(120) + "]");
        office.plugin(notification -> new Outcome.Failed("no"));
        office.fire("daily");
        office.process();
        office.plugin(notification -> new Outcome.Delivered("ok"));

        // A processor finishes each transaction's records before the next are reopened.
        var action = new BulkAction(office.store(), failed(), false, AdminFixture.WHO, progress -> {
            office.process();
            office.shop("INSERT INTO sales VALUES ('Peru', 1)");
        });
        new ReplayOperation(action, true).replay();

        assertThat(office.statuses()).hasSize(121).containsOnly(DELIVERED);
        assertThat(office.history()).extracting(HistoryRecord::rowCount).containsOnly(2L);
    }

    @Test
    void eachRecipientGetsOneCopyAndAnEarlierRefusalStillMakesItPartial() {
        office.subscribe("daily: deliver: {via: mail, to: [a@example.com, b@example.com, c@example.com]}");
        office.smtp.answer(B, "550 gone");
        office.smtp.answer(C, "451 busy");
        office.fire("daily");
        office.process();

        office.smtp.acceptEverything();
        office.pass("15m");
        assertThat(office.last().status()).isEqualTo(PARTIAL);
        assertThat(office.last().message()).endsWith("b@example.com was refused earlier: 550 gone");
        var toB = HistoryFilter.builder().recipient("B@example.com").build();
        assertThat(Selection.of(office.store(), toB, 1).flatMap(it -> it.recipients().stream()))
                .extracting(Recipient::status)
                .containsExactly(DELIVERED, FAILED, DELIVERED);

        office.replay(subscription("daily"));
        office.process();
        assertThat(office.smtp.mails())
                .extracting(ScriptedSmtp.Mail::recipients)
                .containsExactly(List.of(A), List.of(C), List.of(B));
        assertThat(office.statuses()).containsExactly(DELIVERED);
    }

    @ParameterizedTest
    @CsvSource({"'{maxFileSize: 10B}', more than history.maxFileSize", "'{keepFiles: 1h}', no longer kept"})
    void aFileThatWasNotKeptIsQueriedAgainAndTheRecordSaysSo(String history, String why) {
        office.configure("history", history);
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer(A, "550 gone");
        office.fire("daily");
        office.process();

        office.smtp.acceptEverything();
        office.pass("2h");
        office.replay(record(1));
        office.process();

        assertThat(office.last().message()).contains("accepted it", "queried again", why);
    }

    @Test
    void aWrongQueryFailsAtOnceAndAReplayUsesTheMendedOne() {
        office.apply(Installation.SALES.replace("FROM sales", "FROM salez")
                + "subscriptions: {daily: {report: sales, owner: ana, deliver: [{via: out}, {via: out}]}}");
        office.fire("daily");
        office.process();
        assertThat(office.history())
                .hasSize(2)
                .allMatch(it -> it.status() == FAILED
                        && it.attempts() == 1
                        && it.message().contains("salez"));

        office.apply(Installation.SALES);
        office.replay(failed());
        office.process();

        assertThat(office.files()).containsOnlyKeys("sales.csv", "sales_1.csv");
        assertThat(new Inspector(office.store()).record(1).versions())
                .filteredOn(it -> it.key().kind() == Kind.REPORT)
                .extracting(DefinitionVersion::number)
                .containsExactly(2);
    }

    @Test
    void aRunThatGaveUpOnItsConditionWaitsAfresh() {
        office.shop("CREATE TABLE loads (n INT)");
        office.subscribe(
                "daily: when: {dataSource: shop, query: SELECT 1 FROM loads, every: 5m, for: 1h}, deliver: [{via: out}, {via: mail, to: a@example.com}]");
        office.fire("daily");
        office.process();
        office.pass("1h");
        assertThat(office.statuses()).containsExactly(FAILED);

        office.replay(failed());
        office.pass("30m");
        office.shop("INSERT INTO loads VALUES (1)");
        office.pass("5m");

        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
    }

    @Test
    void aReplayOfBadRowsSendsNobodyElseASecondCopy() {
        office.shop(
                "CREATE TABLE people (id INT, place VARCHAR(20), least VARCHAR(9), kind VARCHAR(9))",
                "INSERT INTO people VALUES (1, 'a', 'many', 'csv'), (2, '../outside', '1', 'csv'), (3, 'a', '1', 'doc'), (4, 'a', '1', 'csv')");
        office.apply(Installation.SALES + """
                  own: {dataSource: shop, query: "SELECT country FROM sales WHERE total > :least", parameters: {least: integer}}
                subscriptions:
                  each:
                    report: own
                    owner: ana
                    forEach: {dataSource: shop, query: SELECT * FROM people ORDER BY id}
                    parameters: {least: "{{row.least}}"}
                    deliver: {via: out, format: "{{row.kind}}", path: "{{row.place}}", name: "{{row.id}}"}
                """);
        office.fire("each");
        office.process();

        office.replay(failed());
        office.process();

        assertThat(office.statuses()).containsExactly(FAILED, FAILED, FAILED, DELIVERED);
        assertThat(office.history().get(0).message()).startsWith("row 1: parameter least: \"many\" is not");
        assertThat(office.files()).containsOnlyKeys("a/4.csv");
        assertThat(office.folder.resolve("outside")).doesNotExist();
    }

    @Test
    void aPackUsesTheMendedQueryEvenThoughAnotherReportWasKept() {
        String pack = Installation.SALES + """
                  top: {dataSource: shop, query: "SELECT country FROM sales WHERE total > 500"}
                subscriptions:
                  pack: {reports: [sales, top], owner: ana, deliver: {via: out}}
                """;
        office.apply(pack.replace("SELECT country FROM", "SELECT nothing FROM"));
        office.fire("pack");
        office.process();

        office.apply(pack);
        office.replay(record(1));
        office.process();

        assertThat(office.files()).containsOnlyKeys("sales.csv", "top.csv");
    }

    @Test
    void aCopyHasTheBytesThatWereSentUnlessItIsFresh() {
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");
        office.process();
        office.shop("DELETE FROM sales");

        office.sendCopy(record(1), "me@example.com", false);
        office.sendCopy(record(1), "me@example.com", true);
        office.process();

        assertThat(office.history())
                .extracting(HistoryRecord::status, HistoryRecord::channel, HistoryRecord::rowCount)
                .containsExactly(
                        tuple(DELIVERED, "out", 2L), tuple(DELIVERED, "mail", 2L), tuple(DELIVERED, "mail", 0L));
        assertThat(office.files()).hasSize(1);
    }
}
