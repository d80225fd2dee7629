package org.postrider.schema.value;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;

/**
 * A schedule as the agent sees it. Its texts are kept as they are stored, so one that cannot be read stops only itself.
 *
 * @param nextDue null if it has no due times left
 */
public record StoredSchedule(
        long id,
        String eventType,
        String eventData,
        String body,
        @Nullable String calendarBody,
        Instant firstApplied,
        @Nullable Instant nextDue) {
    public Action action() {
        return new Action(EventType.parse(eventType), eventData);
    }
}
