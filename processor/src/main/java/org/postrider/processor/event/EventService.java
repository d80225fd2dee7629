package org.postrider.processor.event;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Row;
import org.postrider.processor.LogContext;
import org.postrider.queue.table.Events;
import org.postrider.queue.table.History;
import org.postrider.queue.table.Tasks;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Plan;
import org.postrider.queue.value.QueuedEvent;
import org.postrider.queue.value.Status;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Session;
import org.postrider.reports.runner.ReportRunner;
import org.postrider.reports.runner.SideQueries;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Works off the event queue, oldest first. Events leave it in the transaction that stores what they led to. */
public final class EventService {
    private static final Logger LOG = LoggerFactory.getLogger(EventService.class);
    private static final int EVENTS_AT_ONCE = 200;

    private final Store store;
    private final DeliveryPlanner notifications;

    private record Batch(int events, List<NewRecord> records) {}

    public EventService(Store store, DeliveryPlanner notifications) {
        this.store = store;
        this.notifications = notifications;
    }

    /** Deals with some events. False if there were none, or the processor is paused. */
    public boolean step() {
        Batch batch = store.transaction(this::batch);
        Set<String> lanes = new HashSet<>();
        for (NewRecord record : batch.records()) {
            if (record instanceof NewRecord.Settled settled) {
                LogContext.forEvent(
                        requireNonNull(record.origin().eventId()),
                        () -> LOG.atLevel(settled.status().isTrouble() ? Level.WARN : Level.INFO)
                                .log(
                                        "Event {} for {}: {}: {}",
                                        record.origin().eventId(),
                                        record.origin().data(),
                                        settled.status().label(),
                                        settled.message()));
            } else {
                lanes.add(((NewRecord.Queued) record).queueing().lane());
            }
        }
        if (!lanes.isEmpty()) {
            store.execute(tables -> Tasks.in(tables).giveTurns(lanes));
        }
        return batch.events() > 0;
    }

    /** What an event would lead to now. Nothing is stored, and only the query of a {@code forEach} runs, as a rehearsal. */
    public List<NewRecord> foresee(NewEvent event, ReportRunner runner) throws ReportException {
        List<NewRecord> records = new ArrayList<>();
        for (NewRecord record : store.dryRun(tables -> expand(event, tables))) {
            if (!(record instanceof NewRecord.Queued work && work.plan().work() == Plan.Work.PREPARE)) {
                records.add(record);
                continue;
            }
            Catalog catalog =
                    store.transaction(tables -> tables.catalogAt(work.run().revision()));
            Subscription subscription =
                    catalog.subscription(requireNonNull(work.subject().subscription()));
            if (subscription.when() != null) {
                records.add(record);
            }
            records.addAll(rehearse(work, subscription, catalog, runner));
        }
        return records;
    }

    private List<NewRecord> rehearse(
            NewRecord.Queued work, Subscription subscription, Catalog catalog, ReportRunner runner)
            throws ReportException {
        try (Session session = runner.session(true, new Cancellation())) {
            List<Row> rows = new SideQueries(session, subscription, catalog, work.origin()).rows();
            if (rows.isEmpty() && !session.notes().isEmpty()) {
                return List.of(skipped(work, "forEach returned no rows; " + String.join("; ", session.notes())));
            }
            List<NewRecord> records = new ArrayList<>();
            store.transaction(tables -> notifications.forRun(
                            tables,
                            subscription,
                            work.run(),
                            work.origin(),
                            work.plan().rehearsal()))
                    .of(rows, session.notes())
                    .forEachRemaining(records::add);
            return records;
        } catch (ReportException e) {
            if (!e.isPassedOver()) {
                throw e;
            }
            return List.of(skipped(work, String.valueOf(e.getMessage())));
        }
    }

    private static NewRecord skipped(NewRecord.Queued work, String why) {
        return new NewRecord.Settled(work.origin(), work.subject(), Status.SKIPPED, why);
    }

    private List<NewRecord> expand(NewEvent event, Tables tables) {
        Instant due = requireNonNullElse(event.due(), tables.now());
        var queued = new QueuedEvent(
                0,
                event.type(),
                event.data(),
                event.parameters(),
                event.dedupeKey(),
                null,
                due,
                true,
                null,
                event.rehearsal());
        return new Expansion(tables, tables.catalog(), new EventPauses(tables, List.of(queued)), () -> 0, notifications)
                .of(queued);
    }

    private Batch batch(Tables tables) {
        ActivePauses pauses = tables.pauses().active();
        if (pauses.has(Pause.Scope.PROCESSOR) || !Events.in(tables).isAnyDue()) {
            return new Batch(0, List.of());
        }
        var runs = new AtomicLong(tables.counters().lockRuns());
        List<QueuedEvent> events = Events.in(tables).next(EVENTS_AT_ONCE);
        // Read after the events, so that what was applied before an insert is known when it is processed.
        var expansion = new Expansion(
                tables, tables.catalog(), new EventPauses(tables, events), runs::incrementAndGet, notifications);
        List<NewRecord> records =
                events.stream().flatMap(event -> expansion.of(event).stream()).toList();
        History.in(tables).add(records);
        Events.in(tables).delete(events.stream().map(QueuedEvent::id).toList());
        tables.counters().setLatestRun(runs.get());
        return new Batch(events.size(), records);
    }
}
