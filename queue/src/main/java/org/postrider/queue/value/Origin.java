package org.postrider.queue.value;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;

/**
 * The event or due time behind a history record, with all that it takes to queue it again.
 *
 * @param eventId null for a due time that was never queued
 * @param parameters JSON, as the event had it
 * @param sample whether it is for somebody to look at, in place of the real destinations
 */
public record Origin(
        @Nullable Long eventId,
        @Nullable String type,
        @Nullable String data,
        @Nullable String parameters,
        ZonedDateTime due,
        boolean sample) {
    /** Makes the origin of a due time for which no event was queued. */
    public static Origin unqueued(String type, String data, ZonedDateTime due) {
        return new Origin(null, type, data, null, due, false);
    }

    public Origin asSample() {
        return new Origin(null, type, data, parameters, due, true);
    }

    public Origin in(ZoneId zone) {
        return new Origin(eventId, type, data, parameters, due.withZoneSameInstant(zone), sample);
    }

    /**
     * Returns what the event asks for, whether or not that is defined. It is empty if the event names no known type, or
     * nothing at all.
     */
    public Optional<Action> action() {
        return Stream.of(EventType.values())
                .filter(it -> type != null && it.isNamed(type))
                .flatMap(it -> Stream.ofNullable(data).map(name -> new Action(it, name.strip())))
                .findFirst();
    }
}
