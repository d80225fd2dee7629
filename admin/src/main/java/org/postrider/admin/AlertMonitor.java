package org.postrider.admin;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.Store;
import org.postrider.schema.value.Finding;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A processor's round of looking for whatever needs a person. */
public final class AlertMonitor {
    private static final Logger LOG = LoggerFactory.getLogger(AlertMonitor.class);
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(30);

    /** This gives an agent that was started together with this processor time to get going. */
    private static final Duration START_UP = Duration.ofSeconds(10);

    private final Store store;
    private final Health health;
    private final AlertSender alertSender;
    private final Duration grace;
    private final Duration interval;
    private @Nullable Instant daemonTroubleSince;

    /**
     * Prepares a watch.
     *
     * @param grace a daemon that is away for less than this is being restarted, and is no incident
     */
    public AlertMonitor(Store store, Health health, Messenger messenger, Duration grace, Duration pollingInterval) {
        this.store = store;
        this.health = health;
        this.grace = Collections.max(List.of(grace, START_UP));
        alertSender = new AlertSender(store, messenger);
        interval = Collections.max(List.of(pollingInterval, Duration.ofSeconds(2)));
    }

    /** Returns how long it can be left. */
    public Duration step() {
        long started = System.nanoTime();
        Set<Finding.Kind> kinds = EnumSet.allOf(Finding.Kind.class);
        if (!isDaemonTroubleLasting()) {
            kinds.remove(Finding.Kind.DAEMON);
        }
        try {
            alertSender.tell(health::findings, kinds, interval);
        } catch (IOException e) {
            LOG.warn("Trying again soon, because {}", e.getMessage());
            return AFTER_A_FAILURE;
        }
        // On a large site, looking must not take more than a twentieth of the time.
        return Collections.max(List.of(
                interval,
                Collections.min(List.of(Duration.ofNanos(20 * (System.nanoTime() - started)), Duration.ofMinutes(1)))));
    }

    /** Also returns true if no daemon is in trouble, so that the end of the trouble is reported at once. */
    private boolean isDaemonTroubleLasting() {
        SiteStatus status = SiteStatus.read(store);
        daemonTroubleSince =
                Health.daemons(status).isEmpty() ? null : requireNonNullElse(daemonTroubleSince, status.now());
        return daemonTroubleSince == null || daemonTroubleSince.plus(grace).isBefore(status.now());
    }
}
