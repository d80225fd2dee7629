package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.processor.fixture.Installation;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.RecordedAttempt;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;

class JobsTest extends WithProcessor {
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

        office.queue(NewEvent.of(new Action(EventType.JOB, "nightly"), Instant.parse("2027-01-02T00:00:00Z")));
        office.process();

        assertThat(office.files()).containsExactly(entry("2027-01-02.csv", "country,total Peru,1.00"));
        assertThat(office.statuses()).containsExactly(Status.DONE, Status.DELIVERED);
        assertThat(office.attempts(1))
                .extracting(RecordedAttempt::message)
                .satisfiesExactly(
                        it -> assertThat(it).startsWith("step \"load\" changed "),
                        it -> assertThat(it).isEqualTo("step \"send\" fired subscription \"daily\""));
    }

    @Test
    void aFailingStepIsRetriedAndThenLeadsWhereItSaysAndPeopleAreTold() {
        define("notify: {via: mail, to: dba@example.com}, steps: [{name: load, dataSource: staging, sql: \""
                + note("try") + "; DELETE FROM gone\", retries: 1, retryAfter: 5m, onFailure: tidy}, "
                + step("never", "") + ", " + step("tidy", "onSuccess: fail") + "]");
        fire();
        office.pass("4m");
        assertThat(office.statuses()).containsExactly(Status.RETRYING);

        office.pass("1m");

        assertThat(notes()).containsExactly("try", "try", "tidy");
        assertThat(office.last().status()).isEqualTo(Status.FAILED);
        assertThat(office.last().message())
                .startsWith("step \"load\" failed: data source staging: ")
                .containsIgnoringCase("gone");
        assertThat(office.subjects()).containsExactly("Job nightly has failed");
    }

    @Test
    void aLaterRunWaitsForOneThatIsRetrying() {
        define("steps: [" + step("first", "")
                + ", {name: last, dataSource: staging, sql: DELETE FROM late, retries: 1}]");
        fire();
        fire();
        assertThat(notes()).containsExactly("first");
        office.shop("CREATE TABLE late (n INT)");

        office.pass("1m");

        assertThat(notes()).containsExactly("first", "first");
        assertThat(office.statuses()).containsExactly(Status.DONE, Status.DONE);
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
        String slow = kind == StoreKind.MYSQL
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

    private void define(String keys) {
        office.apply(
                Installation.SALES + "schedules: {hourly: {every: 1h, zone: UTC}}\njobs: {nightly: {" + keys + "}}\n"
                        + "subscriptions: {daily: {report: sales, owner: ana, aliases: " + GUID
                        + ", deliver: {via: out, name: '{{today}}'}}}");
    }

    private void fire() {
        office.queue("job", "nightly");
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
