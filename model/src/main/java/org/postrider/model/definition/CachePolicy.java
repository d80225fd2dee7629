package org.postrider.model.definition;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;

/**
 * Lets runs with the same parameters share one query's rows.
 *
 * @param lifetime null if only a schedule or an event ends it
 */
public record CachePolicy(
        @Nullable Duration lifetime,
        @Nullable ScheduleUse expireOn,
        @Nullable ScheduleUse refreshOn) {
    public CachePolicy {
        if (lifetime == null && expireOn == null && refreshOn == null) {
            throw new InvalidValueException("this cache would never end; give it for, expireOn or refreshOn");
        }
    }
}
