package org.postrider.queue.value;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.EventType;

/**
 * A row of the queue as a caller left it: anything in it may be missing or wrong.
 *
 * @param due as text, since MySQL can hold dates that do not exist
 * @param delayed whether it has a {@code not_before}
 */
public record QueuedEvent(
        long id,
        @Nullable String type,
        @Nullable String data,
        @Nullable String parameters,
        @Nullable String dedupeKey,
        @Nullable String due,
        Instant createdAt,
        boolean delayed,
        @Nullable Long causeId,
        @Nullable String rehearsal) {
    /** The event that somebody fired, and may be waiting for. */
    public long rootId() {
        return causeId == null ? id : causeId;
    }

    /** Empty if the caller gave a time that does not exist. */
    public Optional<Instant> dueTime() {
        if (due == null) {
            return Optional.of(createdAt);
        }
        try {
            return Optional.of(LocalDateTime.parse(due.strip().replace(' ', 'T')))
                    .filter(time -> time.getYear() >= 1900 && time.getYear() <= 9000)
                    .map(time -> time.toInstant(ZoneOffset.UTC));
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }

    /** What it asks for, under the definition's own name. Empty unless the catalog has that. */
    public Optional<Action> action(Catalog catalog) {
        return action(type, data, catalog);
    }

    public static Optional<Action> action(@Nullable String type, @Nullable String data, Catalog catalog) {
        return Stream.of(EventType.values())
                .filter(it -> type != null && it.isNamed(type))
                .flatMap(it -> Stream.ofNullable(data).map(name -> new Action(it, name.strip()).resolved(catalog)))
                .filter(it -> catalog.contains(it.key()))
                .findFirst();
    }

    /** The record of this event if it leads to nothing, with as much of it as can be told. */
    public NewRecord.Settled ended(Status status, String message, Catalog catalog) {
        Optional<Action> action = action(catalog);
        var origin = new Origin(
                rootId(),
                action.map(it -> it.type().label()).orElse(type),
                action.map(Action::name).orElse(data),
                parameters,
                dueTime().orElse(createdAt).atZone(ZoneOffset.UTC),
                rehearsal != null);
        boolean namesSubscription =
                String.valueOf(type).strip().toLowerCase(Locale.ROOT).endsWith("subscription");
        Subject subject = action.map(Subject::of).orElse(new Subject(namesSubscription ? data : null, null, null));
        return new NewRecord.Settled(origin, subject, status, message);
    }
}
