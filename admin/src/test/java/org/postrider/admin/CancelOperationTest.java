package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.admin.fixture.AdminFixture.subscription;
import static org.postrider.queue.value.Status.CANCELLED;
import static org.postrider.queue.value.Status.DELIVERED;

import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.WithAdmin;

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
}
