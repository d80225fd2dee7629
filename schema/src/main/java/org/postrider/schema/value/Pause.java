package org.postrider.schema.value;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.text.Words;

/**
 * A time during which something stands still.
 *
 * @param name empty for the agent and the processor
 * @param pausedBy null for an outage: a time when no agent was running
 * @param endsAt null until somebody resumes
 * @param catchUp what whoever resumed asked to have made up
 */
public record Pause(
        long id,
        Scope scope,
        String name,
        @Nullable String pausedBy,
        @Nullable String reason,
        Instant startedAt,
        @Nullable Instant endsAt,
        Schedule.@Nullable Missed catchUp) {
    public enum Scope {
        AGENT,
        PROCESSOR,
        SCHEDULE,
        SUBSCRIPTION,
        JOB,
        CHANNEL,
        DATA_SOURCE;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Returns a text such as {@code the agent} or {@code channel "mail"}. */
        public String describe(String name) {
            return name.isEmpty() ? "the " + label() : label().replace('-', ' ') + " " + Words.quote(name);
        }
    }

    public boolean covers(Instant time) {
        return !time.isBefore(startedAt) && (endsAt == null || time.isBefore(endsAt));
    }

    /** Returns a text such as {@code the agent was paused by ana (upgrade)}. */
    public String explain(String verb) {
        return pausedBy == null
                ? "no agent was running"
                : scope.describe(name) + " " + verb + " paused by " + pausedBy
                        + (reason == null ? "" : " (" + reason + ")");
    }
}
