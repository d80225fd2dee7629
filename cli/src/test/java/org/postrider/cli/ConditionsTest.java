package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.QUEUED;
import static org.postrider.queue.value.Status.SKIPPED;

import org.junit.jupiter.api.Test;
import org.postrider.queue.value.HistoryRecord;

class ConditionsTest extends OnEachStore {
    @Test
    void aFalseConditionSkipsTheRun() {
        fireWhen("");
        assertThat(office.statuses()).containsExactly(SKIPPED);

        load();
        office.fire("daily");
        office.process();
        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED, DELIVERED);
    }

    @Test
    void aRunWaitsForALateLoadAndStillCoversItsOwnDay() {
        fireWhen(", every: 5m, for: 24h");
        pass("20h");
        assertThat(office.statuses()).containsExactly(QUEUED);
        assertThat(office.last().message())
                .isEqualTo("waiting until 2027-01-05T07:00:00Z: its condition returned no row");

        load();
        pass("4m");
        assertThat(office.files()).isEmpty();
        pass("1m");

        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
        assertThat(office.files()).containsOnlyKeys("2027-01-03.csv");
    }

    @Test
    void waitingFailsWhenTheTimeIsUpAndAReplayWaitsAfresh() {
        fireWhen(", every: 5m, for: 1h");
        pass("1h");
        assertThat(office.statuses()).containsExactly(FAILED);
        assertThat(office.last().message()).startsWith("gave up after waiting 1h");

        office.run("replay --status failed");
        pass("30m");
        load();
        pass("5m");

        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
    }

    @Test
    void aRunThatWaitedLongerDoesNotOverwriteTheNewerFile() {
        fireWhen(", for: 72h");
        office.apply(
                office.run("export").replace("name: '{{param.day}}'", "name: latest\n        writeMode: overwrite"));
        office.run("cancel --subscription daily");
        office.fire("daily");
        pass("24h");
        office.shop("INSERT INTO loads VALUES ('2027-01-04')");
        office.fire("daily");
        office.process();

        load();
        pass("1m");

        assertThat(office.history())
                .filteredOn(it -> "out".equals(it.channel()))
                .extracting(HistoryRecord::status)
                .containsExactly(DELIVERED, SKIPPED);
    }

    private void fireWhen(String waiting) {
        office.shop("CREATE TABLE loads (loaded DATE)");
        office.apply("""
                users: {ana: {}}
                reports: {sales: {dataSource: shop, query: SELECT 1, parameters: {day: {type: date, default: "{{yesterday}}"}}}}
                subscriptions:
                  daily:
                    report: sales
                    owner: ana
                    when: {dataSource: shop, query: "SELECT 1 FROM loads WHERE loaded = :day"%s}
                    deliver: [{via: out, name: "{{param.day}}"}, {via: mail, to: a@example.com}]
                """.formatted(waiting));
        office.fire("daily");
        office.process();
    }

    private void load() {
        office.shop("INSERT INTO loads VALUES ('2027-01-03')");
    }
}
