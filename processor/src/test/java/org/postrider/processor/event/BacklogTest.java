package org.postrider.processor.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.QueuedEvent;

class BacklogTest extends WithProcessor {
    @BeforeEach
    void define() {
        office.apply("""
                users: {ana: {email: ana@example.com}}
                schedules: {often: {every: 5m, zone: UTC}}
                reports:
                  sales: {dataSource: shop, query: SELECT * FROM sales}
                  stock: {dataSource: shop, query: SELECT * FROM sales, cache: {for: 1h}}
                subscriptions:
                  scheduled: {report: sales, owner: ana, schedule: often, deliver: {via: out}}
                  quick: {report: sales, owner: ana, deliver: {via: out}}
                  cached: {report: stock, owner: ana, deliver: {via: out}}
                """);
    }

    @Test
    void anEventMayPassThoseOfOtherSubscriptionsButNeverItsOwn() {
        office.queue("schedule", "often");
        office.queue("SharedSchedule", "often");
        office.queue("subscription", "scheduled");
        office.queue("subscription", "quick");
        office.queue("TimedSubscription", " quick ");

        assertThat(idsThatMayPass()).containsExactly(4L);
    }

    @Test
    void aSubscriptionAndTheEndOfItsCacheKeepTheirOrder() {
        office.queue("expire-cache", "stock");
        office.queue("subscription", "cached");
        assertThat(idsThatMayPass()).isEmpty();

        office.sql("DELETE FROM event_queue WHERE id = 1");
        office.queue("expire-cache", "stock");
        assertThat(idsThatMayPass()).isEmpty();
    }

    @Test
    void theFirstEventWithADedupeKeyIsStillTheOneThatUsesIt() {
        office.queue("subscription", "quick");
        office.queue(new NewEvent("subscription", "quick", null, "monday", null, null, null));
        office.queue(new NewEvent("subscription", "scheduled", null, "monday", null, null, null));
        office.queue(new NewEvent("subscription", "cached", null, "tuesday", null, null, null));

        assertThat(idsThatMayPass()).containsExactly(4L);
    }

    @Test
    void aBatchIsBoundedByTheRecordsThatItMakes() {
        office.subscribe(IntStream.range(0, 299)
                .mapToObj(n -> "s" + n + ": schedule: often, deliver: {via: out}")
                .toArray(String[]::new));
        IntStream.range(0, 5).forEach(n -> office.queue("schedule", "often"));

        new EventService(office.store(), office.taskContext().planner(), true).step();

        assertThat(office.sql("SELECT COUNT(*) FROM history")).containsExactly(List.of("600"));
        assertThat(office.sql("SELECT COUNT(*) FROM event_queue")).containsExactly(List.of("3"));
    }

    private List<Long> idsThatMayPass() {
        return office.store().transaction(tables -> new BacklogBypass(tables).events(10)).stream()
                .map(QueuedEvent::id)
                .toList();
    }
}
