package org.postrider.processor.event;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.EventType;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.queue.table.Events;
import org.postrider.queue.value.Origin;
import org.postrider.queue.value.QueuedEvent;
import org.postrider.queue.value.Rehearsal;
import org.postrider.schema.sql.Json;

/**
 * An event that is well formed, and names something that exists.
 *
 * @param rehearsal null unless only samples are wanted
 */
record EventRequest(
        QueuedEvent event,
        Action action,
        Map<String, Value> parameters,
        Origin origin,
        @Nullable Rehearsal rehearsal) {
    /**
     * Reads what a caller inserted.
     *
     * @throws InvalidValueException with the reason to reject it
     */
    static EventRequest read(QueuedEvent event, Catalog catalog) {
        if (event.type() == null || event.type().isBlank()) {
            throw new InvalidValueException("event_type is empty; give one such as 'subscription'");
        }
        EventType type = EventType.parse(event.type());
        if (event.data() == null || event.data().isBlank()) {
            throw new InvalidValueException(
                    "event_data is empty; give the name of a " + type.kind().label());
        }
        var action = new Action(type, event.data().strip()).resolved(catalog);
        Rehearsal rehearsal = event.rehearsal() == null ? null : Rehearsal.fromJson(event.rehearsal());
        action.check(catalog, rehearsal != null);
        if (event.dedupeKey() != null && event.dedupeKey().length() > Events.LONGEST_TEXT) {
            throw new InvalidValueException(
                    "dedupe_key is longer than " + Words.count(Events.LONGEST_TEXT, "character"));
        }
        Instant due = event.dueTime()
                .orElseThrow(() -> new InvalidValueException("due " + Words.quote(String.valueOf(event.due()))
                        + " is not a time between the years 1900 and 9000"));
        var origin = new Origin(
                event.rootId(),
                action.type().label(),
                action.name(),
                event.parameters(),
                due.atZone(ZoneOffset.UTC),
                rehearsal != null);
        return new EventRequest(event, action, Json.readParameters(event.parameters()), origin, rehearsal);
    }

    /** The same request, passed on to something that follows this one's action. */
    EventRequest passedTo(Action follower, Set<String> declared) {
        Map<String, Value> own = new LinkedHashMap<>(parameters);
        own.keySet().retainAll(declared);
        return new EventRequest(
                event,
                follower,
                own,
                new Origin(
                        origin.eventId(),
                        follower.type().label(),
                        follower.name(),
                        Json.writeParameters(own),
                        origin.due(),
                        false),
                null);
    }
}
