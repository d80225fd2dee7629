package org.postrider.agent;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.AgentSettings;
import org.postrider.model.text.Durations;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Daemon;
import org.postrider.schema.value.StoredSchedule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An agent's heartbeat, and its judgement of whether it is fit to keep time. */
final class Heartbeat {
    static final Duration BEAT = Duration.ofSeconds(1);

    private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);
    private static final Duration GOOD_FOR = Duration.ofSeconds(15);

    private final Store store;
    private final AgentSettings settings;
    private final boolean enabled;
    private final Clock localClock;
    private final Daemon daemon;
    private volatile boolean onDuty;
    private @Nullable String lastReason;

    Heartbeat(Store store, AgentSettings settings, boolean enabled, String name, Clock localClock) {
        this.store = store;
        this.settings = settings;
        this.enabled = enabled;
        this.localClock = localClock;
        daemon = Daemon.starting("agent", name, store.clock().instant());
    }

    boolean isOnDuty() {
        return onDuty;
    }

    void beat(Optional<String> trouble) {
        String reason = reasonToStandDown();
        if (reason != null) {
            onDuty = false;
            if (lastReason == null) {
                LOG.warn("Standing down, because {}", reason);
            }
        }
        lastReason = reason;
        store.execute(tables -> {
            if (reason == null) {
                if (!onDuty) {
                    recordAnyOutage(tables);
                }
                tables.agentHeartbeat().beat();
            }
            tables.nodes()
                    .beat(
                            reason == null
                                    ? daemon.doing(Set.of(Daemon.Duty.SCHEDULES), trouble.orElse(null))
                                    : daemon.doing(Set.of(), reason),
                            GOOD_FOR);
        });
        onDuty = reason == null;
    }

    void leave() {
        store.execute(tables -> tables.nodes().leave(daemon));
    }

    private @Nullable String reasonToStandDown() {
        if (!enabled) {
            return Daemon.SWITCHED_OFF;
        }
        Duration skew = Duration.between(store.clock().instant(), localClock.instant());
        return skew.abs().compareTo(Daemon.MOST_SKEW) <= 0
                ? null
                : "its clock is " + Durations.roughly(skew) + (skew.isNegative() ? " behind" : " ahead of")
                        + " the database's; set both by NTP";
    }

    /**
     * Records an outage only when the agent comes on duty. While an agent waits for the database, its runs are late
     * rather than missed.
     */
    private void recordAnyOutage(Tables tables) {
        tables.agentHeartbeat()
                .lock()
                .or(() -> tables.schedules().dueBy(tables.now(), 1).stream()
                        .findFirst()
                        .map(StoredSchedule::nextDue))
                .filter(since -> since.plus(settings.grace()).plus(BEAT).isBefore(tables.now()))
                .ifPresent(tables.pauses()::addOutage);
    }
}
