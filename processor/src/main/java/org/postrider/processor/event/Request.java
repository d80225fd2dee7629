package org.postrider.processor.event;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.EventType;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.schema.table.Events;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.NewRecord;
import org.postrider.schema.table.Origin;
import org.postrider.schema.table.QueuedEvent;
import org.postrider.schema.table.Status;
import org.postrider.schema.table.Subject;

/** An event that is well formed, and names something that exists. */
record Request(Action action, Map<String, Value> parameters, Origin origin) {
    /**
     * Reads what a caller inserted.
     *
     * @throws InvalidValueException with the reason to reject it
     */
    static Request read(QueuedEvent event, Catalog catalog) {
        if (event.type() == null || event.type().isBlank()) {
            throw new InvalidValueException("event_type is empty; give one such as 'subscription'");
        }
        EventType type = EventType.parse(event.type());
        if (event.data() == null || event.data().isBlank()) {
            throw new InvalidValueException(
                    "event_data is empty; give the name of a " + type.kind().label());
        }
        var action = new Action(type, event.data().strip());
        catalog.get(action.key());
        if (event.dedupeKey() != null && event.dedupeKey().length() > Events.LONGEST_TEXT) {
            throw new InvalidValueException(
                    "dedupe_key is longer than " + Words.count(Events.LONGEST_TEXT, "character"));
        }
        Instant due = due(event)
                .orElseThrow(() -> new InvalidValueException("due " + Words.quote(String.valueOf(event.due()))
                        + " is not a time between the years 1900 and 9000"));
        return new Request(
                action,
                Json.readParameters(event.parameters()),
                new Origin(
                        event.rootId(), type.label(), action.name(), event.parameters(), due.atZone(ZoneOffset.UTC)));
    }

    /** As much of an event as can be told, for the record that rejects it. */
    static NewRecord.Settled rejected(QueuedEvent event, String reason) {
        var origin = new Origin(
                event.rootId(),
                event.type(),
                event.data(),
                event.parameters(),
                due(event).orElse(event.createdAt()).atZone(ZoneOffset.UTC));
        boolean namesSubscription =
                String.valueOf(event.type()).strip().toLowerCase(Locale.ROOT).endsWith("subscription");
        return new NewRecord.Settled(
                origin, new Subject(namesSubscription ? event.data() : null, null, null), Status.REJECTED, reason);
    }

    /** The same request, passed on to something that follows this one's action. */
    Request passedTo(Action follower, Set<String> declared) {
        Map<String, Value> own = new LinkedHashMap<>(parameters);
        own.keySet().retainAll(declared);
        return new Request(
                follower,
                own,
                new Origin(
                        origin.eventId(),
                        follower.type().label(),
                        follower.name(),
                        Json.writeParameters(own),
                        origin.due()));
    }

    private static Optional<Instant> due(QueuedEvent event) {
        String typed = event.due();
        if (typed == null) {
            return Optional.of(event.createdAt());
        }
        try {
            return Optional.of(LocalDateTime.parse(typed.strip().replace(' ', 'T')))
                    .filter(time -> time.getYear() >= 1900 && time.getYear() <= 9000)
                    .map(time -> time.toInstant(ZoneOffset.UTC));
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }
}
