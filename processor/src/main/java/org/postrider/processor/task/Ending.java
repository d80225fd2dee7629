package org.postrider.processor.task;

import java.time.Duration;
import java.util.Optional;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.schema.table.Status;

/** How a turn at a task ended. */
sealed interface Ending {
    /**
     * For good.
     *
     * @param attempted false if the work was turned away before it began
     */
    record Finished(Status status, String message, boolean attempted) implements Ending {
        Finished(Status status, String message) {
            this(status, message, true);
        }
    }

    /** It failed, and waiting may help. */
    record Retry(String message, RetryPolicy policy, Optional<Duration> after) implements Ending {}

    /** Another task is making its result. */
    record Awaiting(String resultKey) implements Ending {}

    /** It did not get its chance, and is to be claimed again. */
    record HandedBack() implements Ending {}
}
