package org.postrider.model.settings;

import java.time.Duration;

/**
 * Says how often, and how soon, a channel tries again.
 *
 * @param maxNumberOfRetries after the first attempt
 */
public record RetryPolicy(int maxNumberOfRetries, Duration periodBetweenRetries) {
    public static final RetryPolicy DEFAULTS = new RetryPolicy(3, Duration.ofMinutes(15));
}
