package org.postrider.processor.event;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.postrider.processor.LogContext;
import org.postrider.queue.table.Events;
import org.postrider.queue.table.NewRecords;
import org.postrider.queue.table.Tasks;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.QueuedEvent;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Pause;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * Works off the event queue, oldest first. Events leave it in the transaction that stores what they led to. While there
 * is a backlog, it also keeps looking for {@linkplain BacklogBypass events that need not wait for it}.
 */
public final class EventService {
    private static final Logger LOG = LoggerFactory.getLogger(EventService.class);
    private static final int EVENTS_AT_ONCE = 200;

    /** A batch takes no further event once it has made this many records. */
    private static final int ENOUGH_RECORDS = 500;

    private static final Duration BETWEEN_BYPASSES = Duration.ofSeconds(1);
    private static final Duration WHILE_AHEAD = Duration.ofMillis(500);

    private final Store store;
    private final DeliveryPlanner planner;
    private final boolean keepsOrder;

    /** This is when, by the monotonic timer, the queue was last without a backlog, or was searched for events that may pass. */
    private long lastCaughtUp = System.nanoTime();

    private boolean isAheadOfDeliveries;

    /** Counts what one transaction has done. */
    private static final class Batch {
        private final Set<String> lanes = new HashSet<>();
        private final List<Note> notes = new ArrayList<>();
        private int events;
        private int records;
        private boolean isFull;
    }

    /** A line for the log, about an event that led to no work. It is written only after the commit. */
    private record Note(long eventId, Level level, String text) {}

    /** With {@code keepsOrder}, no event passes another. */
    public EventService(Store store, DeliveryPlanner planner, boolean keepsOrder) {
        this.store = store;
        this.planner = planner;
        this.keepsOrder = keepsOrder;
    }

    /** Deals with some events. It returns false if there were none, or if the processor is paused. */
    public boolean step() {
        Batch oldest = expand(tables -> Events.in(tables).next(EVENTS_AT_ONCE));
        isAheadOfDeliveries = oldest.isFull
                && !keepsOrder
                && store.transaction(tables -> Tasks.in(tables).isNewestBlocked());
        if (!oldest.isFull || keepsOrder) {
            lastCaughtUp = System.nanoTime();
        } else if (System.nanoTime() - lastCaughtUp >= BETWEEN_BYPASSES.toNanos()) {
            expand(tables -> new BacklogBypass(tables).events(EVENTS_AT_ONCE));
            lastCaughtUp = System.nanoTime();
        }
        return oldest.events > 0;
    }

    /**
     * Returns how long the next step can be left. A backlog whose runs only queue up behind earlier ones is worked off slowly, which leaves
     * the machine to the deliveries, and spares most of those runs from being blocked and unblocked.
     */
    public Duration rest() {
        return isAheadOfDeliveries ? WHILE_AHEAD : Duration.ZERO;
    }

    private Batch expand(Function<Tables, List<QueuedEvent>> choice) {
        Batch batch = store.transaction(tables -> expand(tables, choice));
        batch.notes.forEach(note -> LogContext.forEvent(
                note.eventId(), () -> LOG.atLevel(note.level()).log("Event {} for {}", note.eventId(), note.text())));
        if (!batch.lanes.isEmpty()) {
            store.execute(tables -> Tasks.in(tables).giveTurns(batch.lanes));
        }
        return batch;
    }

    private Batch expand(Tables tables, Function<Tables, List<QueuedEvent>> choice) {
        var batch = new Batch();
        if (tables.pauses().active().has(Pause.Scope.PROCESSOR)
                || !Events.in(tables).isAnyDue()) {
            return batch;
        }
        var runs = new AtomicLong(tables.counters().lockRuns());
        List<QueuedEvent> events = choice.apply(tables);
        var records = new NewRecords(tables);
        // The definitions are read after the events, so what was applied before an insert is known to its event.
        var expansion = new Expansion(
                tables, tables.catalog(), new EventPauses(tables, events), runs::incrementAndGet, planner, record -> {
                    records.add(record);
                    count(record, batch);
                });
        while (batch.events < events.size() && batch.records < ENOUGH_RECORDS) {
            expansion.expand(events.get(batch.events++));
        }
        records.flush();
        Events.in(tables)
                .delete(events.stream().limit(batch.events).map(QueuedEvent::id).toList());
        tables.counters().setLatestRun(runs.get());
        batch.isFull = batch.events == EVENTS_AT_ONCE || batch.records >= ENOUGH_RECORDS;
        return batch;
    }

    private static void count(NewRecord record, Batch batch) {
        batch.records++;
        if (record instanceof NewRecord.Queued work) {
            batch.lanes.add(work.queueing().lane());
        } else if (record instanceof NewRecord.Settled settled) {
            batch.notes.add(new Note(
                    requireNonNull(record.origin().eventId()),
                    settled.status().isTrouble() ? Level.WARN : Level.INFO,
                    record.origin().data() + ": " + settled.status().label() + ": " + settled.message()));
        }
    }
}
