package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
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
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.Sql;

/** Jobs as the commands and a daemon of its own show them. The processor module tests how their steps run. */
class JobCommandsTest extends OnEachStore {
    private static final String GUID = "8919270b-4822-420b-81f5-05d80e5b41a1";

    @BeforeEach
    void makeALog() {
        office.shop("CREATE TABLE log (id INT AUTO_INCREMENT PRIMARY KEY, note VARCHAR(20))");
    }

    @Test
    void theCommandsShowARunsDueTimeItsStepsAndItsFailure() {
        define("steps: [" + step("load", "") + ", {name: send, fire: {subscription: daily}}]");
        office.run("fire job nightly --due 2027-01-02");
        office.process();

        assertThat(office.files()).containsOnlyKeys("2027-01-02.csv");
        assertThat(office.json("show run 1").get("attemptLog").findValuesAsString("message"))
                .hasSize(2)
                .endsWith("step \"send\" fired subscription \"daily\"");
        assertThat(office.run("list jobs")).contains("nightly", "done");

        define("steps: [{name: stop, fail: broken}]");
        fire();

        Office.Result status = office.attempt("status --check");
        assertThat(status.exit()).isOne();
        assertThat(status.out()).contains("nightly");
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
        assumeTrue(kept == StoreKind.MYSQL);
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
