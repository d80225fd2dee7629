package org.postrider.agent;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.settings.AgentSettings;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.Pause;
import org.postrider.testing.TestClock;

class DueTimeSweeperTest {
    private static final String HOURLY = "{cron: '0 * * * *', zone: UTC, missed: %s}";

    private final TestClock clock = new TestClock("2027-01-04T08:59:50Z");

    @AutoClose
    private final Clockwork site = new Clockwork(clock);

    private final DueTimeSweeper sweeper = new DueTimeSweeper(site.store);

    @Test
    void aShortOutageLosesNoRunAndTwoAgentsDoubleNone() {
        site.define(
                HOURLY.formatted("skip"),
                IntStream.range(0, 700).mapToObj(n -> "s" + n).toArray(String[]::new));
        startAgent();

        clock.set("2027-01-04T09:00:20Z");
        startAgent();
        var other = CompletableFuture.supplyAsync(new DueTimeSweeper(site.store)::run);

        assertThat(sweeper.run() + other.join()).isEqualTo(700);
        assertThat(site.mysql.sql("SELECT COUNT(DISTINCT event_data), COUNT(*) FROM event_queue"))
                .containsExactly(List.of("700", "700"));
        assertThat(site.history()).isEmpty();
    }

    @Test
    void aLongOutageIsOneRecordAndIsMadeUpOnlyAsEachScheduleAsks() {
        Stream.of("skip", "once", "all").forEach(way -> site.define(HOURLY.formatted(way), way));
        startAgent();

        clock.set("2027-01-04T11:30:00Z");
        startAgent();
        clock.set("2027-01-04T12:00:00Z");
        sweeper.run();

        assertThat(hours("skip")).containsExactly(12);
        assertThat(hours("once")).containsExactly(11, 12);
        assertThat(hours("all")).containsExactly(9, 10, 11, 12);
        assertThat(site.history())
                .extracting(
                        it -> it.origin().data(),
                        HistoryRecord::status,
                        it -> it.stretch().count())
                .containsExactlyInAnyOrder(tuple("skip", Status.MISSED, 3L), tuple("once", Status.MISSED, 2L));
        assertThat(site.history())
                .extracting(HistoryRecord::message)
                .contains("missed 3 due times, up to 2027-01-04T11:00:00Z, because no agent was running");
    }

    @Test
    void anAgentThatWasMerelyLateMissesNothing() {
        site.define(HOURLY.formatted("skip"), "hourly");
        Heartbeat agent = startAgent();

        clock.advance(Duration.ofDays(10));
        agent.beat(Optional.empty());
        sweeper.run();

        assertThat(site.queued("hourly")).hasSize(240).isSorted();
    }

    @ParameterizedTest
    @CsvSource({", 9", "ONCE, 9 11", "ALL, 9 10 11"})
    void aPauseStopsTheClockAndWhoeverResumesSaysWhatIsMadeUp(Schedule.Missed catchUp, String expected) {
        site.define(HOURLY.formatted("skip"), "hourly");
        clock.set("2027-01-04T09:00:01Z");
        site.store.execute(tables -> tables.pauses().start(Pause.Scope.AGENT, "", "ana", "upgrade", null));

        clock.set("2027-01-04T11:30:00Z");
        sweeper.run();
        assertThat(hours("hourly")).containsExactly(9);
        site.store.execute(
                tables -> tables.pauses().end(tables.pauses().active().all().get(0), catchUp));
        sweeper.run();

        assertThat(hours("hourly").stream().map(String::valueOf).collect(joining(" ")))
                .isEqualTo(expected);
        assertThat(site.history())
                .hasSize(catchUp == Schedule.Missed.ALL ? 0 : 1)
                .allMatch(it -> it.message().endsWith("the agent was paused by ana (upgrade)"));
    }

    @Test
    void aLaterApplyDoesNotShiftTheDaysThatAreCounted() {
        site.define("{daily: {every: 3, at: '07:00'}, zone: UTC}", "third");
        clock.advance(Duration.ofDays(1));
        site.define("{daily: {every: 3, at: '08:00'}, zone: UTC}", "third");

        clock.advance(Duration.ofDays(3));
        sweeper.run();

        assertThat(site.queued("third")).containsExactly(LocalDateTime.parse("2027-01-07T08:00"));
    }

    @Test
    void anAgentWhoseClockIsOffStandsDownAndSaysSo() {
        var agentHeartbeat = new Heartbeat(
                site.store, AgentSettings.DEFAULTS, true, "a", Clock.offset(clock, Duration.ofSeconds(-6)));
        agentHeartbeat.beat(Optional.empty());

        assertThat(agentHeartbeat.isOnDuty()).isFalse();
        assertThat(site.store
                        .transaction(tables -> tables.nodes().all())
                        .get(0)
                        .daemon()
                        .trouble())
                .startsWith("its clock is 6s behind");
    }

    private Heartbeat startAgent() {
        var agentHeartbeat = new Heartbeat(site.store, AgentSettings.DEFAULTS, true, "a", clock);
        agentHeartbeat.beat(Optional.empty());
        return agentHeartbeat;
    }

    private List<Integer> hours(String name) {
        return site.queued(name).stream().map(LocalDateTime::getHour).toList();
    }
}
