package org.postrider.processor.event;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.model.schedule.Schedule;
import org.postrider.queue.table.Events;
import org.postrider.queue.value.QueuedEvent;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Pause;

/** The pauses of schedules and subscriptions that bear on a batch of events. */
final class EventPauses {
    private final Tables tables;
    private final List<Pause> pauses;

    EventPauses(Tables tables, List<QueuedEvent> events) {
        this.tables = tables;
        Instant earliest = Stream.concat(
                        Stream.of(tables.now()), events.stream().map(QueuedEvent::createdAt))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        pauses = tables.pauses().endingAfter(earliest);
    }

    /**
     * The pause that holds now, or the one during which the event was inserted: a processor that was away must not
     * send what a processor at work would have passed over.
     */
    Optional<Pause> over(QueuedEvent event, Pause.Scope scope, String name) {
        return pauses.stream()
                .filter(pause -> pause.scope() == scope && pause.name().equals(name))
                .filter(pause -> pause.covers(tables.now())
                        || (event.notBefore() == null && pause.covers(event.createdAt()) && !isCaughtUp(event, pause)))
                .reduce((earlier, later) -> later);
    }

    private boolean isCaughtUp(QueuedEvent event, Pause ended) {
        Instant end = ended.endsAt();
        return ended.catchUp() == Schedule.Missed.ALL
                || (ended.catchUp() == Schedule.Missed.ONCE
                        && end != null
                        && !Events.in(tables).isFollowedBefore(event, end));
    }
}
