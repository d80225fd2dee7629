package org.postrider.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.model.settings.AgentSettings;

/** These tests run with real Quartz, on the real clock. */
class AgentTest {
    private static final String EVERY_SECOND = "{every: 1s, zone: UTC}";

    @AutoClose
    private final Clockwork site = new Clockwork(null);

    private final Agent agent = new Agent(site.store, AgentSettings.DEFAULTS, true, "a", Clock.systemUTC());

    @BeforeEach
    void start() {
        agent.start();
    }

    @AfterEach
    void stop() {
        agent.close();
    }

    @Test
    void schedulesAreAddedChangedAndRemovedWithoutARestart() {
        site.define("{cron: '0 0 1 1 *', zone: UTC}", "tick");
        await().atMost(Duration.ofSeconds(60)).until(() -> count("QRTZ_TRIGGERS") == 1);

        site.define(EVERY_SECOND, "tick");
        await().atMost(Duration.ofSeconds(60)).until(() -> site.queued("tick").size() >= 2);
        assertThat(count("QRTZ_JOB_DETAILS")).isEqualTo(1);

        site.define(null, "tick");
        await().atMost(Duration.ofSeconds(60)).until(() -> count("QRTZ_JOB_DETAILS") == 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE QRTZ_TRIGGERS SET TRIGGER_STATE = 'BLOCKED'",
                "UPDATE QRTZ_TRIGGERS SET TRIGGER_STATE = 'ACQUIRED'",
                "DELETE FROM QRTZ_JOB_DETAILS"
            })
    @Tag("long")
    void aStuckOrLostTriggerIsMendedAndNoDueTimeIsLost(String damage) {
        site.define("{every: 3s, zone: UTC}", "tick");
        await().atMost(Duration.ofSeconds(60)).until(() -> count("QRTZ_TRIGGERS") == 1);
        site.mysql.sql(damage, "DELETE FROM QRTZ_FIRED_TRIGGERS");

        await().atMost(Duration.ofSeconds(30)).until(() -> site.queued("tick").size() >= 2);

        List<LocalDateTime> dues = site.queued("tick");
        assertThat(Duration.between(dues.get(0), dues.get(1))).hasSeconds(3);
    }

    private int count(String table) {
        return Integer.parseInt(
                site.mysql.sql("SELECT COUNT(*) FROM " + table).get(0).get(0));
    }
}
