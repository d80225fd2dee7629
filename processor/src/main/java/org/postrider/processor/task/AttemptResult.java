package org.postrider.processor.task;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;

/** How a turn at a task ended. */
sealed interface AttemptResult {
    /** Whether settling it may put an event into the queue. */
    default boolean mayRaiseEvent() {
        return false;
    }

    /** Whether settling it can take long, or wait for a large result to be stored. */
    default boolean isSlowToSettle() {
        return false;
    }

    /** Whether the history keeps the turn as an attempt. */
    default boolean attempted() {
        return false;
    }

    /**
     * For good.
     *
     * @param attempted false if the work was turned away before it began
     */
    record Finished(Status status, String message, boolean attempted) implements AttemptResult {
        Finished(Status status, String message) {
            this(status, message, true);
        }
    }

    /** For good, with an effect on the store that must be committed together with its end. */
    record Effective(Function<Tables, Finished> effect) implements AttemptResult {
        @Override
        public boolean mayRaiseEvent() {
            return true;
        }

        @Override
        public boolean isSlowToSettle() {
            return true;
        }
    }

    /**
     * A job has tried one step, which the history keeps as an attempt.
     *
     * @param raised the event that the step fires, which is committed together with it
     * @param then how the job ends, or when and on which data source it goes on
     */
    record Stepped(Status status, String message, Optional<NewEvent> raised, Then then) implements AttemptResult {
        @Override
        public boolean mayRaiseEvent() {
            return raised.isPresent();
        }

        @Override
        public boolean attempted() {
            return true;
        }
    }

    sealed interface Then {
        record Ends(Status status, String message) implements Then {}

        record GoesOn(Instant at, Optional<String> dataSource, boolean isRetry) implements Then {}
    }

    /** Its record gives way to those of the notifications that it has made. */
    record Replaced(Iterable<NewRecord> records) implements AttemptResult {
        @Override
        public boolean isSlowToSettle() {
            return true;
        }
    }

    /** What it waits for has not happened. That is no failure, and uses no retry. */
    record NotYet(String message, Instant askAgainAt) implements AttemptResult {}

    /** It failed, and waiting may help. */
    record Retry(String message, RetryPolicy policy, Optional<Duration> after) implements AttemptResult {
        @Override
        public boolean attempted() {
            return true;
        }
    }

    /** Another task is making its result. */
    record Awaiting(String resultKey) implements AttemptResult {
        @Override
        public boolean isSlowToSettle() {
            return true;
        }
    }

    /** It did not get its chance, and is to be claimed again. */
    record HandedBack() implements AttemptResult {}
}
