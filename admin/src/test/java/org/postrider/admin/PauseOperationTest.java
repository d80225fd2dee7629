package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.admin.fixture.AdminFixture.record;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.QUEUED;
import static org.postrider.queue.value.Status.SKIPPED;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.admin.fixture.WithAdmin;
import org.postrider.model.schedule.Schedule;
import org.postrider.schema.value.Pause;

class PauseOperationTest extends WithAdmin {
    @Test
    void aPausedDataSourceHoldsAFreshCopyToo() {
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");
        office.process();
        office.pause(Pause.Scope.DATA_SOURCE, "shop");

        office.sendCopy(record(1), "me@example.com", true);
        office.process();
        assertThat(office.statuses()).containsExactly(DELIVERED, QUEUED);

        office.resume(Pause.Scope.DATA_SOURCE, "shop");
        office.process();
        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
    }

    @ParameterizedTest
    @CsvSource({
        "SCHEDULE, hourly, ONCE, 08.csv",
        "SUBSCRIPTION, daily, ALL, 07.csv 08.csv",
        "SUBSCRIPTION, daily, SKIP, ''"
    })
    void aPausedScheduleOrSubscriptionRecordsWhatItPassesOverAndCanCatchUp(
            Pause.Scope scope, String name, Schedule.Missed catchUp, String files) {
        office.apply("schedules: {hourly: {every: 1h, zone: UTC}}");
        office.subscribe("daily: schedule: hourly, deliver: {via: out, name: '{{due:HH}}'}");
        office.pause(scope, name);
        for (int hour = 0; hour < 2; hour++) {
            office.queue("schedule", "hourly");
            office.pass("1h");
        }
        assertThat(office.statuses()).containsExactly(SKIPPED, SKIPPED);

        office.resume(scope, name, catchUp);
        office.process();

        assertThat(String.join(" ", office.files().keySet())).isEqualTo(files);
    }

    @ParameterizedTest
    @CsvSource({"SKIP, ''", "ONCE, 08.csv", "ALL, 07.csv 08.csv"})
    void aPauseHoldsForItsEventsEvenIfNoProcessorSeesThemUntilItIsOver(Schedule.Missed catchUp, String files) {
        office.subscribe("daily: deliver: {via: out, name: '{{due:HH}}'}");
        office.pause(Pause.Scope.SUBSCRIPTION, "daily");
        for (int hour = 0; hour < 2; hour++) {
            office.fire("daily");
            clock.advance(Duration.ofHours(1));
        }

        office.resume(Pause.Scope.SUBSCRIPTION, "daily", catchUp);
        office.process();

        assertThat(String.join(" ", office.files().keySet())).isEqualTo(files);
    }

    @Test
    void aRunThatIsMadeUpDoesNotOverwriteANewerFile() {
        office.subscribe("daily: deliver: {via: out, writeMode: overwrite}");
        office.pause(Pause.Scope.SUBSCRIPTION, "daily", Duration.ofHours(1));
        office.fire("daily");
        office.pass("1h");
        office.fire("daily");
        office.process();

        office.replay(record(1));
        office.process();

        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED, SKIPPED);
    }
}
