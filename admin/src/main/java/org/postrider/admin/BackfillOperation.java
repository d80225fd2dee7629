package org.postrider.admin;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;
import org.postrider.queue.table.Events;
import org.postrider.queue.value.NewEvent;
import org.postrider.schema.Store;
import org.postrider.schema.Timetables;

/** Runs a subscription for due times of the past, each with its own period. */
public final class BackfillOperation {
    private static final int MOST_RUNS = 10_000;

    private final Store store;

    /** The due times that a backfill covers, oldest first. */
    public record Range(List<ZonedDateTime> times, List<String> warnings) {}

    public BackfillOperation(Store store) {
        this.store = store;
    }

    /** Returns the subscription's due times from one instant up to another, both included. */
    public Range range(String name, Instant since, Instant until) {
        if (until.isBefore(since)) {
            throw new InvalidValueException(
                    "the range ends (" + Times.iso(until) + ") before it starts (" + Times.iso(since) + ")");
        }
        Timetable timetable = store.transaction(tables ->
                Timetables.stored(Timetables.required(tables.catalog().subscription(name), tables.catalog()), tables));
        List<ZonedDateTime> times = timetable
                .after(since.minusNanos(1))
                .takeWhile(due -> !due.isAfter(until))
                .limit(MOST_RUNS + 1)
                .map(due -> due.atZone(timetable.zone()))
                .toList();
        if (times.size() > MOST_RUNS) {
            throw new InvalidValueException("the range holds more than " + Words.count(MOST_RUNS, "due time")
                    + "; end it at " + Times.iso(times.get(MOST_RUNS - 1)) + ", and go on from there");
        }
        Instant now = store.clock().instant();
        long early =
                times.stream().filter(time -> time.toInstant().isAfter(now)).count();
        return new Range(
                times,
                early == 0
                        ? List.of()
                        : List.of(early + " of these are still to come; they run now, and again when they fall due"));
    }

    /** Queues all the runs in their order, or none of them. */
    public void queue(String name, List<ZonedDateTime> times, String who) {
        if (times.isEmpty()) {
            return;
        }
        store.execute(tables -> {
            Events.in(tables)
                    .add(times.stream()
                            .map(due -> NewEvent.of(new Action(EventType.SUBSCRIPTION, name), due.toInstant()))
                            .toList());
            tables.audit()
                    .add(
                            who,
                            "backfill",
                            Words.count(times.size(), "run") + " of subscription " + Words.quote(name) + ", due from "
                                    + Times.iso(times.get(0)) + " to " + Times.iso(times.get(times.size() - 1)));
        });
    }
}
