package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.QUEUED;
import static org.postrider.queue.value.Status.SKIPPED;

import org.junit.jupiter.api.Test;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.HistoryRecord;

class ConditionsTest extends WithProcessor {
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
        office.pass("20h");
        assertThat(office.statuses()).containsExactly(QUEUED);
        assertThat(office.last().message())
                .isEqualTo("waiting until 2027-01-05T07:00:00Z: its condition returned no row");

        load();
        office.pass("4m");
        assertThat(office.files()).isEmpty();
        office.pass("1m");

        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
        assertThat(office.files()).containsOnlyKeys("2027-01-03.csv");
    }

    @Test
    void waitingFailsWhenTheTimeIsUp() {
        fireWhen(", every: 5m, for: 1h");
        office.pass("1h");
        assertThat(office.statuses()).containsExactly(FAILED);
        assertThat(office.last().message()).startsWith("gave up after waiting 1h");
    }

    @Test
    void aRunThatWaitedLongerDoesNotOverwriteTheNewerFile() {
        define(", for: 72h", "name: latest, writeMode: overwrite");
        office.fire("daily");
        office.pass("24h");
        office.shop("INSERT INTO loads VALUES ('2027-01-04')");
        office.fire("daily");
        office.process();

        load();
        office.pass("1m");

        assertThat(office.history())
                .filteredOn(it -> "out".equals(it.channel()))
                .extracting(HistoryRecord::status)
                .containsExactly(DELIVERED, SKIPPED);
    }

    private void fireWhen(String waiting) {
        define(waiting, "name: '{{param.day}}'");
        office.fire("daily");
        office.process();
    }

    private void define(String waiting, String fileKeys) {
        office.shop("CREATE TABLE loads (loaded DATE)");
        office.apply("""
                users: {ana: {}}
                reports: {sales: {dataSource: shop, query: SELECT 1, parameters: {day: {type: date, default: "{{yesterday}}"}}}}
                subscriptions:
                  daily:
                    report: sales
                    owner: ana
                    when: {dataSource: shop, query: "SELECT 1 FROM loads WHERE loaded = :day"%s}
                    deliver: [{via: out, %s}, {via: mail, to: a@example.com}]
                """.formatted(waiting, fileKeys));
    }

    private void load() {
        office.shop("INSERT INTO loads VALUES ('2027-01-03')");
    }
}
