package org.postrider.model.settings;

import java.time.Duration;

/**
 * The settings of a processor.
 *
 * @param isEventService whether it turns events into notifications
 * @param isNotificationService whether it renders and delivers notifications
 * @param lease a silent node's work is taken over after this long
 * @param maxQueueAge work that has been ready for longer needs a person
 */
public record ProcessorSettings(
        Duration pollingInterval,
        boolean isEventService,
        boolean isNotificationService,
        int workers,
        Duration lease,
        Duration maxQueueAge) {
    public static final ProcessorSettings DEFAULTS = new ProcessorSettings(
            Duration.ofSeconds(10), true, true, 8, Duration.ofSeconds(30), Duration.ofMinutes(10));
}
