package org.postrider.model.settings;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a processor.
 *
 * @param isEventService whether it turns events into notifications
 * @param isNotificationService whether it renders and delivers notifications
 * @param workers how many reports it works on at once, apart from slow ones
 * @param jobWorkers how many steps of jobs it runs at once
 * @param reportMemory the most that an RDL report may take, in bytes; null for as much as the daemon's heap
 * @param lease a silent node's work is taken over after this long
 * @param maxQueueAge work that has been ready for longer needs a person
 */
public record ProcessorSettings(
        Duration pollingInterval,
        boolean isEventService,
        boolean isNotificationService,
        int workers,
        int jobWorkers,
        @Nullable Long reportMemory,
        Duration lease,
        Duration maxQueueAge) {
    public static final ProcessorSettings DEFAULTS = new ProcessorSettings(
            Duration.ofSeconds(2), true, true, 8, 8, null, Duration.ofSeconds(30), Duration.ofMinutes(10));

    /** Tells whether all work starts in the order of its events, so that none may pass a backlog or a slow report. */
    public boolean keepsOrder() {
        return workers == 1;
    }
}
