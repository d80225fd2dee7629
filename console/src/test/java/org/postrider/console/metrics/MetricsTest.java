package org.postrider.console.metrics;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.AdminFixture;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;
import org.postrider.delivery.api.Outcome;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.Pause;
import org.postrider.testing.Programs;

/** What the console's {@code /metrics} says. The cli module's {@code ProbesTest} has the daemons' own addresses and the alert rules. */
class MetricsTest extends WithConsole {
    private static final String DELIVERED = "outcomes_total{channel=\"out\",status=\"delivered\"}";
    private static final String FAILED = "outcomes_total{channel=\"plugin\",status=\"failed\"}";

    private Visitor prometheus;
    private Map<String, Double> latest = Map.of();

    @BeforeEach
    void watch() {
        office.configure("console", "{roles: {operator: {users: [ana]}}}");
        office.subscribe(
                "daily: schedule: {daily: {at: '07:30'}, zone: UTC}, deliver: {via: out}",
                "upload: deliver: {via: plugin}");
        office.plugin(notification -> new Outcome.Failed("no room"));
        office.fire("daily");
        office.process();
        clock.advance(Duration.ofSeconds(1));
        prometheus = office.visitor().withToken(office.token("ana", ApiToken.Scope.READ));
        clock.advance(Duration.ofSeconds(1));
    }

    @Test
    void theFiguresAreThoseOfTheQueueTheSchedulesAndWhatHasEndedSinceTheStart() {
        office.visitor().get("/metrics").is(401);
        // A series that first appears with its 1 has no increase.
        assertThat(scrape())
                .containsEntry("database_up", 1.0)
                .containsEntry("queue_oldest_age_seconds", 0.0)
                .containsEntry(DELIVERED, 0.0)
                .containsEntry("lateness_seconds_count{channel=\"mail\"}", 0.0)
                .containsEntry("outcomes_total{channel=\"\",status=\"rejected\"}", 0.0);

        office.fire("daily", "upload", "nonesuch");
        clock.advance(Duration.ofSeconds(60));
        assertThat(scrape())
                .containsEntry("queue_oldest_age_seconds", 60.0)
                .containsEntry("queue_items{state=\"events\"}", 3.0);

        office.process();
        office.fire("daily");
        office.sendSamples("daily", "ana@example.com");
        office.pass("61s");
        assertThat(scrape())
                .containsEntry("queue_oldest_age_seconds", 0.0)
                .containsEntry(DELIVERED, 2.0)
                .containsEntry(FAILED, 1.0)
                .containsEntry("outcomes_total{channel=\"\",status=\"rejected\"}", 1.0)
                .containsEntry("outcomes_total{channel=\"mail\",status=\"delivered\"}", 0.0)
                .containsEntry("lateness_seconds_bucket{channel=\"out\",le=\"15.0\"}", 0.0)
                .containsEntry("lateness_seconds_bucket{channel=\"out\",le=\"60.0\"}", 1.0)
                .containsEntry("lateness_seconds_bucket{channel=\"out\",le=\"300.0\"}", 2.0)
                .containsEntry("lateness_seconds_sum{channel=\"out\"}", 121.0)
                .containsEntry("findings{kind=\"failure\"}", 2.0)
                .containsEntry("owed_records", 2.0)
                .containsEntry("overdue_schedules", 0.0);

        clock.advance(Duration.ofMinutes(30));
        office.pause(Pause.Scope.CHANNEL, "mail");
        assertThat(scrape())
                .containsEntry("overdue_schedules", 1.0)
                .containsEntry("findings{kind=\"overdue\"}", 1.0)
                .containsEntry("pauses{scope=\"channel\"}", 1.0)
                .containsEntry("nodes{duty=\"schedules\"}", 0.0)
                .containsEntry(DELIVERED, 2.0);
        assertThat(Programs.run(
                        new ProcessBuilder(Programs.find("promtool"), "check", "metrics"),
                        prometheus.get("/metrics").text()))
                .isEmpty();
    }

    @Test
    void aReplayTakesNothingOffACounterAndItsEndCountsAgain() {
        office.fire("upload");
        office.pass("1s");
        assertThat(scrape()).containsEntry(FAILED, 1.0);

        for (int failures = 1; failures <= 2; failures++) {
            office.replay(AdminFixture.record(office.last().id()));
            assertThat(scrape()).containsEntry(FAILED, (double) failures);
            office.pass("1s");
            assertThat(scrape()).containsEntry(FAILED, failures + 1.0);
            office.pass("5m");
            assertThat(scrape()).containsEntry(FAILED, failures + 1.0);
        }
        office.sql("DELETE FROM history");
        assertThat(scrape()).containsEntry(FAILED, 3.0);
    }

    /** Prometheus takes the least fall, even one of rounding, for a restart, and counts the whole sum again. */
    @Test
    void theSumOfLatenessDoesNotWaverAsItsRecordsAge() {
        for (int tenths : new int[] {1, 2}) {
            office.fire("daily");
            clock.advance(Duration.ofMillis(100L * tenths));
            office.process();
            clock.advance(Duration.ofSeconds(25));
        }
        for (int scrapes = 0; scrapes < 3; scrapes++) {
            assertThat(scrape()).containsEntry("lateness_seconds_sum{channel=\"out\"}", 0.3);
            clock.advance(Duration.ofSeconds(25));
        }
    }

    /** By series, without the prefix of their names. No counter may be less than it was. */
    private Map<String, Double> scrape() {
        Map<String, Double> values = prometheus
                .get("/metrics")
                .is(200)
                .text()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.substring("postrider_".length()).split(" ", 2))
                .collect(toMap(parts -> parts[0], parts -> Double.valueOf(parts[1])));
        latest.forEach((series, before) -> {
            if (series.matches("(outcomes|lateness)_.*")) {
                assertThat(values.get(series)).as(series).isGreaterThanOrEqualTo(before);
            }
        });
        latest = values;
        return values;
    }
}
