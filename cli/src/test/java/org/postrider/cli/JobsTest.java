package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.queue.value.Status;
import org.postrider.testing.Sql;

class JobsTest extends OnEachStore {
    private static final String GUID = "8919270b-4822-420b-81f5-05d80e5b41a1";

    @BeforeEach
    void makeALog() {
        office.shop("CREATE TABLE log (id INT AUTO_INCREMENT PRIMARY KEY, note VARCHAR(20))");
    }

    @Test
    void aJobLoadsAndThenFiresItsReportForTheSameDueTime() {
        define(
                "steps: [{name: load, dataSource: staging, sql: \"DELETE FROM sales; INSERT INTO sales VALUES ('Peru', 1)\"}, {name: send, fire: {subscription: "
                        + GUID.toUpperCase(Locale.ROOT) + "}}]");

        office.run("fire job nightly --due 2027-01-02");
        office.process();

        assertThat(office.files()).containsExactly(entry("2027-01-02.csv", "country,total Peru,1.00"));
        assertThat(office.statuses()).containsExactly(Status.DONE, Status.DELIVERED);
        assertThat(office.json("show run 1").get("attemptLog").findValuesAsString("message"))
                .satisfiesExactly(
                        it -> assertThat(it).startsWith("step \"load\" changed "),
                        it -> assertThat(it).isEqualTo("step \"send\" fired subscription \"daily\""));
        assertThat(office.run("list jobs")).contains("nightly", "done");
    }

    @Test
    void aFailingStepIsRetriedAndThenLeadsWhereItSaysAndPeopleAreTold() {
        define("notify: {via: mail, to: dba@example.com}, steps: [{name: load, dataSource: staging, sql: \""
                + note("try") + "; DELETE FROM gone\", retries: 1, retryAfter: 5m, onFailure: tidy}, "
                + step("never", "") + ", " + step("tidy", "onSuccess: fail") + "]");
        fire();
        pass("4m");
        assertThat(office.statuses()).containsExactly(Status.RETRYING);

        pass("1m");

        assertThat(notes()).containsExactly("try", "try", "tidy");
        assertThat(office.last().status()).isEqualTo(Status.FAILED);
        assertThat(office.last().message())
                .startsWith("step \"load\" failed: data source staging: ")
                .containsIgnoringCase("gone");
        assertThat(office.subjects()).containsExactly("Job nightly has failed");
        assertThat(office.attempt("status --check").exit()).isOne();
    }

    @Test
    void aLaterRunWaitsForOneThatIsRetrying() {
        define("steps: [" + step("first", "")
                + ", {name: last, dataSource: staging, sql: DELETE FROM late, retries: 1}]");
        fire();
        fire();
        assertThat(notes()).containsExactly("first");
        office.shop("CREATE TABLE late (n INT)");

        pass("1m");

        assertThat(notes()).containsExactly("first", "first");
        assertThat(office.statuses()).containsExactly(Status.DONE, Status.DONE);
    }

    @Test
    void aReplayStartsItAfresh() {
        define("steps: [" + step("first", "") + ", {name: last, dataSource: staging, sql: DELETE FROM late}]");
        fire();
        office.shop("CREATE TABLE late (n INT)");

        office.run("replay 1");
        office.process();

        assertThat(office.statuses()).containsExactly(Status.FAILED, Status.DONE);
        assertThat(office.attempt("status --check").out()).doesNotContain("nightly");
    }

    @Test
    void onlyAWritableDataSourceIsChangedAndNoneInASandbox() {
        define("steps: [" + step("a", "").replace("staging", "shop") + "]");
        fire();
        assertThat(office.last().message()).contains("give it writable: true");

        define("steps: [" + step("a", "") + "]");
        office.configure("sandbox", "{mailTo: me@example.com}");
        fire();

        assertThat(office.last().status()).isEqualTo(Status.SKIPPED);
        assertThat(notes()).isEmpty();
    }

    @Test
    void aStepIsStoppedAtItsTimeout() {
        String slow = kept == Office.Kept.MYSQL
                ? "SELECT SLEEP(600)"
                : "SELECT SUM(a.x * b.x) FROM SYSTEM_RANGE(1, 1000000) a(x), SYSTEM_RANGE(1, 1000000) b(x)";
        define("steps: [{name: slow, dataSource: staging, sql: '" + slow + "', timeout: 200ms}]");

        fire();

        assertThat(office.last().message()).isEqualTo("step \"slow\" failed: it was cancelled at its timeout of 200ms");
    }

    @Test
    void twoSchedulesThatAreDueTogetherGiveOneRunHoweverFarApartTheirEventsArrive() {
        define("schedule: [hourly, {daily: {at: '08:00'}, zone: UTC}], steps: [" + step("a", "") + "]");

        for (String event : List.of("'Schedule', 'hourly'", "'Job', 'nightly'")) {
            office.sql("INSERT INTO event_queue (event_type, event_data, due) VALUES (" + event
                    + ", '2027-01-03 08:00:00')");
            office.process();
        }
        fire();

        assertThat(office.statuses()).containsExactly(Status.DONE, Status.DUPLICATE, Status.DONE);
        assertThat(notes()).containsExactly("a", "a");
    }

    @Test
    void aJobHasSeveralSchedulesUnlessItIsDisabledOrPaused() {
        String keys =
                "schedule: [hourly, {daily: {at: '07:30'}, zone: UTC}, {daily: {at: '08:00'}, zone: UTC}], steps: ["
                        + step("a", "") + "]";
        define(keys);
        assertThat(office.json("preview nightly --count 3").toString())
                .isEqualTo("[\"2027-01-04T07:30:00Z\",\"2027-01-04T08:00:00Z\",\"2027-01-04T09:00:00Z\"]");
        assertThat(office.sql("SELECT id FROM schedule WHERE event_type = 'Job'"))
                .hasSize(2);
        office.run("pause job nightly");
        office.run("fire schedule hourly");
        office.process();
        assertThat(office.statuses()).containsExactly(Status.SKIPPED);
        office.run("resume job nightly");

        define("disabled: true, " + keys);
        office.run("fire schedule hourly");
        office.process();

        assertThat(office.sql("SELECT id FROM schedule WHERE event_type = 'Job'"))
                .isEmpty();
        assertThat(notes()).isEmpty();
        assertThat(office.run("preview nightly")).contains("(disabled)");
        assertThat(office.run("plan " + office.write("exported/all.yaml", office.run("export"))))
                .contains("No changes");
    }

    @Test
    void oldIdsWorkWhereverANameDoes() {
        define("steps: [" + step("a", "") + "]");

        office.sql("CALL AddEvent('TimedSubscription', '{" + GUID.toUpperCase(Locale.ROOT) + "}')");
        office.process();
        office.run("pause subscription " + GUID);
        office.run("fire subscription " + GUID);
        office.process();

        assertThat(office.json("history --subscription " + GUID).findValuesAsString("status"))
                .containsExactly("skipped", "delivered");
    }

    @Test
    void itsMistakesAreFoundBeforeItIsApplied() {
        Path file = office.write("bad.yaml", """
                jobs:
                  a: {steps: [{name: one, dataSource: staging, sql: SELECT 1, onFailure: tidyy}, {name: tidy, fire: {subscription: nothing}}, {name: one, fail: x}]}
                  b: {steps: [{name: again, fire: {job: b}}], aliases: [x]}
                  c: {steps: [{name: s, fail: x}], aliases: [X]}
                """);

        assertThat(office.attempt("check " + file).err())
                .contains(
                        "step \"tidyy\" is unknown; try tidy",
                        "an earlier step is called \"one\" too",
                        "subscription \"nothing\" is unknown",
                        "a job that fires itself",
                        "has the alias x too");
    }

    /** The step waits for a lock that the test holds, so the kill comes in its middle. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStepThatACrashInterruptsRunsAgainOnlyIfItIsIdempotent(boolean idempotent) throws Exception {
        assumeTrue(kept == Office.Kept.MYSQL);
        String lock = "GET_LOCK('" + office.mysql.name() + "', 600)";
        office.configure("processor", "{lease: 1s, pollingInterval: 50ms}");
        define("steps: [{name: load, dataSource: staging, idempotent: " + idempotent + ", sql: \"" + note("began")
                + "; SELECT " + lock + "\"}]");
        office.run("fire job nightly");
        try (Connection holder = office.mysql.connect();
                var processor = new Spawned(office.config(), "processor")) {
            Sql.run(holder, "SELECT " + lock);
            await().atMost(Duration.ofMinutes(1)).until(() -> !notes().isEmpty());
            processor.kill();
        }

        await().atMost(Duration.ofMinutes(1)).until(() -> {
            pass("1h");
            return office.last().status().isFinished();
        });

        assertThat(notes()).hasSize(idempotent ? 2 : 1);
        assertThat(office.last().message())
                .contains(idempotent ? "succeeded" : "it may have done all, some or none of its work");
    }

    @Test
    void aFilterByJobFindsItsRunsAndCancelsOnlyItsEvents() {
        define("steps: [" + step("one", "") + "]");
        fire();
        office.fire("daily");
        office.run("fire job nightly");

        office.run("cancel --job nightly");
        office.process();

        assertThat(office.json("history --job nightly").findValuesAsString("status"))
                .containsExactly("cancelled", "done");
        assertThat(office.last().status()).isEqualTo(Status.DELIVERED);
    }

    private void define(String keys) {
        office.apply(Office.SALES + "schedules: {hourly: {every: 1h, zone: UTC}}\njobs: {nightly: {" + keys + "}}\n"
                + "subscriptions: {daily: {report: sales, owner: ana, aliases: " + GUID
                + ", deliver: {via: out, name: '{{today}}'}}}");
    }

    private void fire() {
        office.run("fire job nightly");
        office.process();
    }

    private List<String> notes() {
        return office.shop("SELECT note FROM log ORDER BY id").stream()
                .map(row -> row.get(0))
                .toList();
    }

    private static String step(String name, String keys) {
        return "{name: " + name + ", dataSource: staging, sql: \"" + note(name) + "\", " + keys + "}";
    }

    private static String note(String text) {
        return "INSERT INTO log (note) VALUES ('" + text + "')";
    }
}
