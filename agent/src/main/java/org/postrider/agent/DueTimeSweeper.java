package org.postrider.agent;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;
import org.postrider.queue.table.Events;
import org.postrider.queue.table.History;
import org.postrider.queue.value.DueRange;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Origin;
import org.postrider.queue.value.Status;
import org.postrider.queue.value.Subject;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Pause;
import org.postrider.schema.value.StoredSchedule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Queues every due time that has passed, of every schedule. It advances {@code next_due} in the same transaction, so
 * it is harmless however often, and on however many agents, it is run.
 */
final class DueTimeSweeper {
    private static final Logger LOG = LoggerFactory.getLogger(DueTimeSweeper.class);
    private static final int SCHEDULES_AT_ONCE = 500;

    private final Store store;

    DueTimeSweeper(Store store) {
        this.store = store;
    }

    /** Returns the time up to which the clock has run: now, or when the agent was paused. */
    static Instant horizon(Tables tables) {
        return tables.pauses()
                .active()
                .find(Pause.Scope.AGENT, "")
                .map(pause -> pause.startedAt().minusNanos(1_000))
                .orElse(tables.now());
    }

    /** Returns how many events it queued. */
    synchronized int run() {
        int queued = 0;
        for (Batch batch = store.transaction(DueTimeSweeper::batch);
                batch.schedules() > 0;
                batch = store.transaction(DueTimeSweeper::batch)) {
            queued += batch.events();
            batch.notes().forEach(LOG::warn);
        }
        if (queued > 0) {
            LOG.info("Queued {}", Words.count(queued, "event"));
        }
        return queued;
    }

    private record Batch(int schedules, int events, List<String> notes) {}

    private static Batch batch(Tables tables) {
        if (tables.schedules().dueBy(tables.now(), 1).isEmpty()) {
            return new Batch(0, 0, List.of());
        }
        tables.agentHeartbeat().lock();
        Instant horizon = horizon(tables);
        List<StoredSchedule> due = tables.schedules().dueBy(horizon, SCHEDULES_AT_ONCE);
        if (due.isEmpty()) {
            return new Batch(0, 0, List.of());
        }
        List<Pause> gaps = tables.pauses().endingAfter(requireNonNull(due.get(0).nextDue())).stream()
                .filter(pause -> pause.scope() == Pause.Scope.AGENT)
                .toList();
        List<NewEvent> events = new ArrayList<>();
        List<NewRecord.Settled> records = new ArrayList<>();
        Map<Long, Optional<Instant>> next = new LinkedHashMap<>();
        for (StoredSchedule schedule : due) {
            Instant first = requireNonNull(schedule.nextDue());
            try {
                Action action = schedule.action();
                Timetable timetable = tables.schedules().timetable(schedule);
                DueTimes times = DueTimes.sort(timetable, first, horizon, gaps);
                times.toRun().forEach(time -> events.add(NewEvent.of(action, time)));
                times.missed().forEach(missed -> records.addAll(records(tables, action, missed, timetable.zone())));
                next.put(schedule.id(), times.next());
            } catch (InvalidValueException unreadable) {
                // It is damaged, or a newer Postrider applied it. Trying again in an hour lets the other schedules go
                // on meanwhile.
                var origin = Origin.unqueued(schedule.eventType(), schedule.eventData(), first.atZone(ZoneOffset.UTC));
                records.add(new NewRecord.Settled(
                        origin,
                        new Subject(null, null, null),
                        Status.FAILED,
                        "the agent has no due times for it, because " + unreadable.getMessage()));
                next.put(schedule.id(), Optional.of(horizon.plus(Duration.ofHours(1))));
            }
        }
        events.sort(Comparator.comparing(event -> requireNonNull(event.due())));
        Events.in(tables).add(events);
        History.in(tables).add(records);
        tables.schedules().advance(next);
        return new Batch(
                due.size(),
                events.size(),
                records.stream()
                        .map(it -> it.origin().data() + ": " + it.message())
                        .toList());
    }

    /**
     * Makes one record for each action that the schedule would have fired, so that each subscription's history shows
     * the gap.
     */
    private static List<NewRecord.Settled> records(Tables tables, Action action, DueTimes.Missed missed, ZoneId zone) {
        List<Action> followers =
                action.type() == EventType.SCHEDULE ? tables.followers().of(action) : List.of();
        DueRange stretch = missed.stretch();
        String what = stretch.count() == 1
                ? "missed"
                : "missed " + Words.count(stretch.count(), "due time") + ", up to "
                        + Times.iso(stretch.last().atZone(zone)) + ",";
        return (followers.isEmpty() ? List.of(action) : followers)
                .stream()
                        .map(each -> new NewRecord.Settled(
                                Origin.unqueued(
                                        each.type().label(),
                                        each.name(),
                                        missed.first().atZone(zone)),
                                Subject.of(each),
                                Status.MISSED,
                                what + " because " + missed.gap().explain("was"),
                                stretch,
                                missed.gap().pausedBy() == null
                                        ? null
                                        : missed.gap().id()))
                        .toList();
    }
}
