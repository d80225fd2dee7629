package org.postrider.processor.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.QUEUED;

import org.junit.jupiter.api.Test;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.schema.value.Pause;

class PausesTest extends WithProcessor {
    @Test
    void aPausedChannelHoldsOnlyItsOwnWorkAndKeepsItsOrder() {
        office.subscribe("daily: deliver: [{via: mail, to: a@example.com, subject: '{{due:HH}}'}, {via: out}]");
        office.pause(Pause.Scope.CHANNEL, "mail");
        office.fire("daily");
        office.pass("1h");
        office.fire("daily");

        office.process();
        assertThat(office.statuses()).containsExactly(QUEUED, DELIVERED, QUEUED, DELIVERED);

        office.resume(Pause.Scope.CHANNEL, "mail");
        office.process();
        assertThat(office.subjects()).containsExactly("07", "08");
    }

    @Test
    void aPausedDataSourceHoldsTheReportsThatReadIt() {
        office.subscribe("daily: deliver: {via: out}");
        office.pause(Pause.Scope.DATA_SOURCE, "shop");
        office.fire("daily");
        office.process();
        assertThat(office.statuses()).containsExactly(QUEUED);

        office.resume(Pause.Scope.DATA_SOURCE, "shop");
        office.process();
        assertThat(office.statuses()).containsExactly(DELIVERED);
    }

    @Test
    void aJobThatIsHeldBetweenTwoStepsIsNotOverlappedByItsNextRun() {
        office.apply(
                "jobs: {load: {steps: [{name: one, dataSource: staging, sql: SELECT 1}, {name: two, dataSource: shop, sql: SELECT 2}]}}");
        office.pause(Pause.Scope.DATA_SOURCE, "shop");
        office.queue("job", "load");
        office.process();
        office.queue("job", "load");
        office.process();

        assertThat(office.history()).extracting(HistoryRecord::attempts).containsExactly(1, 0);
    }
}
