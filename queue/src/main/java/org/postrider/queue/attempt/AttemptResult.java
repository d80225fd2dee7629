package org.postrider.queue.attempt;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;

/** Says how an attempt at a task ended. {@link Settlement} turns it into the task's next state. */
public sealed interface AttemptResult {
    /** Tells whether settling it may put an event into the queue. */
    default boolean mayRaiseEvent() {
        return false;
    }

    /** Tells whether settling it can take long, or wait for a large result to be stored. */
    default boolean isSlowToSettle() {
        return false;
    }

    /** Tells whether the history counts it among the record's attempts. */
    default boolean attempted() {
        return false;
    }

    /**
     * The record will not be tried again.
     *
     * @param attempted false if the work was turned away before it began
     */
    record Finished(Status status, String message, boolean attempted) implements AttemptResult {
        public Finished(Status status, String message) {
            this(status, message, true);
        }
    }

    /** The record will not be tried again, and it has an effect on the store that must be committed with its end. */
    record FinishedWithEffect(Function<Tables, Finished> effect) implements AttemptResult {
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

    /** Says what a job does after a step. */
    sealed interface Then {
        record Ends(Status status, String message) implements Then {}

        record GoesOn(Instant at, Optional<String> dataSource, boolean isRetry) implements Then {}
    }

    /** A run has been prepared, and its record is replaced by those of its deliveries. */
    record Replaced(Iterable<NewRecord> records) implements AttemptResult {
        @Override
        public boolean isSlowToSettle() {
            return true;
        }
    }

    /** What the task waits for has not happened. That is no failure, and uses no retry. */
    record NotYet(String message, Instant askAgainAt) implements AttemptResult {}

    /** The attempt failed, and waiting may help. */
    record Retry(String message, RetryPolicy policy, Optional<Duration> after) implements AttemptResult {
        @Override
        public boolean attempted() {
            return true;
        }
    }

    /** Another task is making the result that this one needs. */
    record Awaiting(String resultKey) implements AttemptResult {
        @Override
        public boolean isSlowToSettle() {
            return true;
        }
    }

    /** The task did not get its chance, and is to be claimed again. */
    record HandedBack() implements AttemptResult {}
}
