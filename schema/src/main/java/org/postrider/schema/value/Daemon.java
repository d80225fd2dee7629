package org.postrider.schema.value;

import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.OrderedCopies;

/**
 * A running agent or processor.
 *
 * @param name its host and process id
 * @param duties what it does; none if it stands by
 * @param trouble why it does less than it should
 */
public record Daemon(
        String id,
        String role,
        String name,
        Set<Duty> duties,
        @Nullable String trouble,
        Instant startedAt) {
    /** This is the one trouble that an operator has asked for. */
    public static final String SWITCHED_OFF = "scheduleEventsAndReportDeliveryEnabled is false";

    /** Quartz judges its peers by the local clock, and would take over from live ones if that were further off. */
    public static final Duration MOST_SKEW = Duration.ofSeconds(5);

    public enum Duty {
        SCHEDULES,
        EVENTS,
        NOTIFICATIONS
    }

    public Daemon {
        duties = OrderedCopies.sorted(duties);
    }

    public static Daemon starting(String role, String name, Instant now) {
        return new Daemon(UUID.randomUUID().toString(), role, name, Set.of(), null, now);
    }

    public Daemon doing(Set<Duty> what, @Nullable String butFor) {
        return new Daemon(id, role, name, what, butFor, startedAt);
    }
}
