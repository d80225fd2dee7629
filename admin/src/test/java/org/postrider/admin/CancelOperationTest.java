package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.admin.fixture.AdminFixture.subscription;
import static org.postrider.queue.value.Status.CANCELLED;
import static org.postrider.queue.value.Status.DELIVERED;

import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.AdminFixture;
import org.postrider.admin.fixture.WithAdmin;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;

class CancelOperationTest extends WithAdmin {
    @Test
    void cancelTakesOneSubscriptionOutOfASharedSchedulesEvent() {
        office.apply("schedules: {hourly: {every: 1h, zone: UTC}}");
        office.subscribe(
                "a: schedule: hourly, deliver: {via: out, name: a}",
                "b: schedule: hourly, deliver: {via: out, name: b}");
        office.queue("schedule", "hourly");

        assertThat(office.cancel(subscription("a")).describe("Cancelled")).isEqualTo("Cancelled 1 of 1.");
        office.cancel(subscription("a"));
        office.process();

        assertThat(office.statuses()).containsExactly(CANCELLED, DELIVERED);
        assertThat(office.files()).containsOnlyKeys("b.csv");
    }

    @Test
    void aDryRunListsAllThatMayYetBeSentAndCancellingWithdrawsJustThat() {
        office.subscribe("sent: deliver: {via: out}", "late: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer("a@example.com", "451 busy");
        office.fire("sent", "late");
        office.process();
        office.fire("sent", "late");
        var unfinished = HistoryFilter.builder().statuses(Status.unfinished()).build();

        BulkResult listed = new CancelOperation(
                        new BulkAction(office.store(), unfinished, true, AdminFixture.WHO, progress -> {}))
                .cancel();
        assertThat(listed.done()).containsExactly(2L);
        assertThat(listed.events()).extracting(BulkResult.Event::name).containsExactly("sent", "late");

        BulkResult one = office.cancel(HistoryFilter.builder()
                .events(List.of(listed.events().get(1).id()))
                .build());
        BulkResult rest = office.cancel(unfinished);
        assertThat(one.events()).containsExactly(listed.events().get(1));
        assertThat(rest.events()).containsExactly(listed.events().get(0));
        assertThat(rest.done()).isEqualTo(listed.done());

        office.smtp.acceptEverything();
        office.pass("1h");
        assertThat(office.statuses())
                .containsExactly(Status.DELIVERED, Status.CANCELLED, Status.CANCELLED, Status.CANCELLED);
    }

    @Test
    void aReportSelectsItsRecordsInPacksAndItsQueuedEventsToo() {
        office.apply(AdminFixture.SALES + """
                  stock: {dataSource: shop, query: SELECT 1, viewers: [finance]}
                subscriptions:
                  plain: {report: sales, owner: ana, deliver: {via: out}}
                  own: {report: stock, owner: ana, deliver: {via: out}}
                  pack: {report: [sales, stock], owner: ana, deliver: {via: mail, to: a@example.com}}
                """);
        office.fire("plain", "own", "pack");
        office.process();
        office.fire("plain", "own");
        var stock = HistoryFilter.builder()
                .report(HistoryFilter.OfReport.named("stock", office.store().transaction(Tables::catalog)))
                .build();

        assertThat(office.cancel(stock).events())
                .extracting(BulkResult.Event::name)
                .containsExactly("own");
        assertThat(Selection.of(office.store(), stock, 10).map(it -> it.record().name()))
                .containsExactly("own", "pack", "own");
    }

    @Test
    void aDelayedEventIsListedWithTheTimeThatItWaitsFor() {
        office.subscribe("later: deliver: {via: out}");
        office.sql(
                "INSERT INTO event_queue (event_type, event_data, not_before) VALUES ('subscription', 'later', '2027-02-01 09:00:00')");

        assertThat(office.cancel(subscription("later")).events())
                .extracting(BulkResult.Event::notBefore)
                .containsExactly(ZonedDateTime.parse("2027-02-01T09:00:00Z"));
    }
}
