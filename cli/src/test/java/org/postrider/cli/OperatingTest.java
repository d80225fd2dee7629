package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.postrider.queue.value.Status.CANCELLED;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.RETRYING;
import static org.postrider.queue.value.Status.SKIPPED;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.testing.ScriptedSmtp;
import tools.jackson.databind.JsonNode;

class OperatingTest extends OnEachStore {
    private static final String BOTH =
            "daily: deliver: [{via: mail, to: a@example.com, bcc: b@example.com}, {via: out, path: finance}]";

    @Test
    void backfillCoversEachDueTimesOwnPeriod() {
        office.subscribe(
                "monthly: schedule: {monthly: {days: 1, at: '00:30'}, zone: Asia/Tokyo}, deliver: {via: out, name: '{{lastMonth.end}}'}");
        String backfill = "backfill monthly --since 2024-02-01 --until 2024-04-01";

        assertThat(office.run(backfill + " --dry-run")).contains("2024-03-01 00:30:00+09:00", "Would queue 3 runs");
        office.process();
        assertThat(office.history()).isEmpty();

        office.run(backfill);
        office.process();
        assertThat(office.files()).containsOnlyKeys("2024-01-31.csv", "2024-02-29.csv", "2024-03-31.csv");
    }

    @Test
    void everyWayToBackfillWarnsOfDueTimesThatAreStillToCome() {
        office.subscribe("daily: schedule: {cron: '0 7 * * *', zone: UTC}, deliver: {via: out}");
        office.configure("console", "{roles: {operator: {users: [ana]}}}");
        String warning = "2 of these are still to come";

        assertThat(office.attempt("backfill daily --since 2040-01-01 --until 2040-01-02 --dry-run")
                        .err())
                .contains(warning);
        assertThat(office.api("ana", "--scope all")
                        .post("/backfill", "{'subscription': 'daily', 'since': '2040-01-01', 'until': '2040-01-02'}")
                        .json()
                        .get("warnings")
                        .toString())
                .contains(warning);
        assertThat(office.json("backfill daily --since 2024-01-01 --until 2024-01-02")
                        .get("warnings"))
                .isEmpty();
    }

    @Test
    void anAliasServesWhereverANameDoes() {
        office.apply("""
                users: {ana: {groups: [finance]}}
                schedules: {hourly: {every: 1h, zone: UTC, aliases: [old-hourly]}}
                reports:
                  sales: {dataSource: shop, query: SELECT 1, viewers: [finance], aliases: [old-sales]}
                subscriptions:
                  daily: {report: sales, owner: ana, aliases: [old-daily], schedule: hourly, deliver: {via: out}}
                """);
        String insert = "INSERT INTO event_queue (event_type, event_data, parameters) VALUES ";
        office.sql(insert + "('subscription', 'OLD-DAILY', '{\"nope\": 1}')");
        office.process();
        office.sql(insert + "('subscription', 'old-daily', NULL), ('schedule', 'old-hourly', NULL)");

        assertThat(office.run("cancel --subscription old-daily")).startsWith("Cancelled 2 of 3");
        office.process();

        assertThat(office.json("history --subscription daily")
                        .valueStream()
                        .map(it -> it.get("status").asString()))
                .containsExactly("cancelled", "cancelled", "rejected");
        assertThat(office.files()).isEmpty();
        assertThat(office.json("list subscriptions --report old-sales")).hasSize(1);
        assertThat(office.json("list snapshots --report old-sales")).isEmpty();
    }

    @Test
    void cancelWithdrawsARetryAndAnEventThatHasNoRecordYet() {
        office.subscribe(BOTH, "other: deliver: {via: out}");
        office.smtp.answer(ScriptedSmtp.MESSAGE, "451 busy");
        office.fire("daily");
        office.process();
        office.fire("daily", "other");

        assertThat(office.run("cancel --subscription daily --dry-run"))
                .endsWith("Would cancel 2 of 3; 1 was already finished.\n");
        assertThat(office.statuses()).containsExactly(RETRYING, DELIVERED);
        office.run("cancel --subscription daily");
        office.smtp.acceptEverything();
        pass("1h");

        assertThat(office.statuses()).containsExactly(CANCELLED, DELIVERED, CANCELLED, DELIVERED);
        assertThat(office.smtp.mails()).isEmpty();
    }

    @Test
    void cancelTakesOneSubscriptionOutOfASharedSchedulesEvent() {
        office.apply("schedules: {hourly: {every: 1h, zone: UTC}}");
        office.subscribe(
                "a: schedule: hourly, deliver: {via: out, name: a}",
                "b: schedule: hourly, deliver: {via: out, name: b}");
        office.run("fire schedule hourly");

        assertThat(office.run("cancel --subscription a")).isEqualTo("Cancelled 1 of 1.\n");
        office.run("cancel --subscription a");
        office.process();

        assertThat(office.statuses()).containsExactly(CANCELLED, DELIVERED);
        assertThat(office.files()).containsOnlyKeys("b.csv");
    }

    @Test
    void aDryRunListsRecipientsAndSamplesReachOneAddressOnly() {
        office.subscribe(BOTH);

        assertThat(office.run("fire subscription daily --dry-run --key k"))
                .contains("send csv to a@example.com, b@example.com", "finance/sales.csv");
        office.run("fire subscription daily --to me@example.com");
        office.process();

        assertThat(office.smtp.asked()).containsExactly("me@example.com", "me@example.com");
        assertThat(office.files()).isEmpty();
        assertThat(office.json("list subscriptions").get(0).get("lastResult").isNull())
                .isTrue();
        assertThat(office.sql("SELECT * FROM used_key")).isEmpty();
    }

    @Test
    void theLastResultIsTheWorstOfTheLatestRunThatWasNoSample() {
        office.subscribe(BOTH, "other: deliver: {via: out}");
        office.fire("other");
        office.process();
        office.smtp.answer(ScriptedSmtp.MESSAGE, "554 no");
        office.fire("daily");
        office.process();
        office.smtp.acceptEverything();
        office.run("fire subscription daily --to me@example.com");
        office.process();

        assertThat(lastResults("subscriptions")).containsExactly("failed", "delivered");
        assertThat(lastResults("reports")).containsExactly("failed");

        office.fire("other");
        office.process();
        assertThat(lastResults("reports")).containsExactly("delivered");

        office.fire("daily");
        office.process();
        assertThat(lastResults("subscriptions")).containsExactly("delivered", "delivered");
    }

    @Test
    void anEarlyFailureIsTheLastResultHoweverManyRecordsFollowIt() {
        office.subscribe(BOTH);
        office.smtp.answer(ScriptedSmtp.MESSAGE, "554 no");
        office.fire("daily");
        office.process();
        office.sql("UPDATE history SET id = 500000 WHERE id = 2");

        assertThat(lastResults("subscriptions")).containsExactly("failed");
    }

    @Test
    void aRecipientsRecordsAreListedOnceEachAndNewestFirst() {
        office.subscribe(BOTH, "other: deliver: {via: mail, to: b@example.com}");
        office.fire("daily", "other", "daily");
        office.process();
        office.sql(
                "INSERT INTO recipient SELECT history_id, 9, address, folded, status, reply FROM recipient WHERE number = 1");

        assertThat(office.json("history --recipient b@example.com").findValuesAsString("id"))
                .containsExactly("4", "3", "1");
        assertThat(office.json("history --recipient b@example.com --subscription daily --limit 1")
                        .findValuesAsString("id"))
                .containsExactly("4");
    }

    private List<String> lastResults(String kind) {
        return office.json("list " + kind)
                .valueStream()
                .map(it -> it.get("lastResult").get("status").asString())
                .toList();
    }

    @Test
    void aCopyHasTheBytesThatWereSentUnlessItIsFresh() {
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");
        office.process();
        office.shop("DELETE FROM sales");

        office.run("replay 1 --to me@example.com");
        office.run("replay 1 --to me@example.com --fresh");
        office.process();

        assertThat(office.history())
                .extracting(HistoryRecord::status, HistoryRecord::channel, HistoryRecord::rowCount)
                .containsExactly(
                        tuple(DELIVERED, "out", 2L), tuple(DELIVERED, "mail", 2L), tuple(DELIVERED, "mail", 0L));
        assertThat(office.files()).hasSize(1);
    }

    @Test
    void inASandboxNothingReachesItsRealDestinationNotEvenWhatProductionHadQueued() {
        office.subscribe(BOTH, "hook: deliver: {via: plugin}");
        office.run("pause channel mail");
        office.fire("daily");
        office.process();
        office.run("resume channel mail");

        office.configure("sandbox", "{mailTo: me@example.com, folder: rehearsal}");
        office.fire("daily", "hook");
        office.process();

        assertThat(office.smtp.asked()).containsExactly("me@example.com", "me@example.com");
        assertThat(office.smtp.mails().get(0).text()).contains("The mail itself is for a@example.com, b@example.com");
        assertThat(office.json("show run 1").get("recipients").findValuesAsString("status"))
                .containsExactly("skipped", "skipped", "delivered");
        assertThat(office.files()).hasSize(1);
        assertThat(office.folder.resolve("rehearsal/finance/sales.csv")).exists();
        assertThat(office.last().status()).isEqualTo(SKIPPED);
    }

    @Test
    void reassignChangesOnlyTheOwnersNamesAndWarnsOfDenials() throws IOException {
        String text = ("\uFEFF" + Office.SALES.replace("users:\n", "users:\n  bo: {}\n") + """
                subscriptions:
                  # ana's, for 😀 ana@example.com
                  a: {report: sales, deliver: {via: out, name: 😀}, owner: %1$s}
                  b:
                    owner: "%1$s" # still ana
                    report: sales
                    deliver: {via: mail, to: ana@example.com}
                """).replace("\n", "\r\n");
        Path file =
                Files.writeString(office.folder.resolve("defs.yaml"), text.formatted("ana"), StandardCharsets.UTF_16LE);

        assertThat(office.attempt("reassign ana bob " + file).err()).contains("try bo");
        Office.Result result = office.attempt("reassign ana bo " + file);

        assertThat(result.out()).contains("Handed 2 subscriptions");
        assertThat(result.err()).contains("subscription \"a\" will be denied");
        assertThat(Files.readString(file, StandardCharsets.UTF_16LE)).isEqualTo(text.formatted("bo"));
    }

    @Test
    void doctorSaysWhatFailsAndHowToMendIt() throws IOException {
        office.subscribe(BOTH);
        assertThat(office.json("doctor").findValuesAsString("ok")).hasSize(9).containsOnly("true");

        office.smtp.close();
        office.configure("dataSources", "{}");
        Office.Result result = office.attempt("doctor");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out())
                .contains(
                        "Connection refused; check host, port and security",
                        "report \"sales\" uses data source \"shop\"");
        assertThat(office.files()).isEmpty();
    }

    @Test
    void theAuditTrailSaysWhoDidWhat() {
        office.subscribe(BOTH);
        Stream.of(
                        "pause agent --reason upgrade",
                        "resume agent",
                        "fire subscription daily",
                        "cancel --status queued",
                        "replay 1 --dry-run",
                        "replay 1")
                .forEach(office::run);

        JsonNode trail = office.json("audit");

        assertThat(trail.findValuesAsString("action"))
                .containsExactly("replay", "cancel", "fire", "resume", "pause", "apply");
        assertThat(trail.findValuesAsString("by")).allMatch(who -> who.startsWith("dba@"));
    }
}
