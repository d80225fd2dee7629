package org.postrider.schema.table;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Calendar;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.DefinitionText;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Trigger;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.schema.sql.Batches;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.value.StoredSchedule;

/** The table {@code schedule}. */
public final class Schedules {
    private final Handle db;
    private final Instant now;
    private final DefinitionText text;

    Schedules(Handle db, Instant now, DefinitionText text) {
        this.db = db;
        this.now = now;
        this.text = text;
    }

    public List<StoredSchedule> all() {
        return db.createQuery("SELECT * FROM schedule ORDER BY id")
                .map(Schedules::read)
                .list();
    }

    /** The result is empty if it is disabled, or has just been removed. */
    public Optional<StoredSchedule> find(Trigger.Timed timed) {
        return db.createQuery("SELECT * FROM schedule WHERE event_type = :type AND event_data = :name AND body = :body")
                .bind("type", timed.action().type().label())
                .bind("name", timed.action().name())
                .bind("body", body(timed))
                .map(Schedules::read)
                .findFirst();
    }

    private String body(Trigger.Timed timed) {
        return text.write(new SharedSchedule(timed.action().name(), timed.schedule()));
    }

    /** They come by schedule id, soonest first, with null for one that has no due times left. */
    public Map<Long, @Nullable Instant> nextDueTimes() {
        Map<Long, @Nullable Instant> times = new LinkedHashMap<>();
        db.createQuery("SELECT id, next_due FROM schedule ORDER BY next_due")
                .map((row, context) -> Map.entry(row.getLong("id"), Optional.ofNullable(Utc.find(row, "next_due"))))
                .forEach(row -> times.put(row.getKey(), row.getValue().orElse(null)));
        return times;
    }

    public Optional<Instant> nextDue(long id) {
        return db.createQuery("SELECT next_due FROM schedule WHERE id = :id AND next_due IS NOT NULL")
                .bind("id", id)
                .map((row, context) -> Utc.get(row, "next_due"))
                .findFirst();
    }

    /** Returns the next due time of any schedule. */
    public Optional<Instant> firstDueAfter(Instant time) {
        return db.createQuery("SELECT next_due FROM schedule WHERE next_due > :time ORDER BY next_due LIMIT 1")
                .bind("time", time)
                .map((row, context) -> Utc.get(row, "next_due"))
                .findFirst();
    }

    /** Longest overdue first. */
    public List<StoredSchedule> dueBy(Instant time, int most) {
        return db.createQuery("SELECT * FROM schedule WHERE next_due <= :time ORDER BY next_due, id LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .map(Schedules::read)
                .list();
    }

    /**
     * A schedule's due times.
     *
     * @throws InvalidValueException if its text is damaged, or a newer Postrider stored what this one cannot read
     */
    public Timetable timetable(StoredSchedule stored) {
        Schedule schedule =
                ((SharedSchedule) text.read(new Key(Kind.SCHEDULE, stored.eventData()), stored.body())).schedule();
        String calendar = stored.calendarBody();
        BusinessDays days = calendar == null
                ? BusinessDays.MONDAY_TO_FRIDAY
                : ((Calendar) text.read(new Key(Kind.CALENDAR, String.valueOf(schedule.calendar())), calendar)).days();
        return new Timetable(schedule, days, stored.firstApplied());
    }

    /** Tells whether {@link #timetable} would fail for any schedule. */
    public boolean isAnyUnreadable() {
        Set<List<String>> tried = new HashSet<>();
        return all().stream()
                .filter(it -> tried.add(List.of(it.body(), String.valueOf(it.calendarBody()))))
                .anyMatch(it -> findTimetable(it).isEmpty());
    }

    /** Returns empty if the schedule cannot be read, which the agent records at its due time. */
    public Optional<Timetable> findTimetable(StoredSchedule stored) {
        try {
            return Optional.of(timetable(stored));
        } catch (InvalidValueException unreadable) {
            return Optional.empty();
        }
    }

    /** The caller holds the {@linkplain AgentHeartbeat#lock agents' lock}. */
    public void advance(Map<Long, Optional<Instant>> nextDueById) {
        new Bulk(db)
                .updateEach(
                        "schedule",
                        nextDueById.entrySet(),
                        Map.Entry::getKey,
                        List.of(Bulk.column("next_due", it -> it.getValue().orElse(null))));
    }

    /**
     * Makes the table say what the triggers say, under the {@linkplain AgentHeartbeat#lock agents' lock}. A schedule
     * that stays keeps its id, the day it counts from, and a due time that has passed but is not queued yet.
     *
     * @param touched the definitions whose rows may change; the triggers are all that those have
     */
    public void replace(Predicate<Key> touched, List<Trigger.Timed> triggers, Catalog catalog) {
        // A job can have several schedules. They are matched in their order.
        Map<List<String>, Deque<StoredSchedule>> old = new HashMap<>();
        all().stream()
                .filter(stored -> Stream.of(EventType.values())
                        .anyMatch(type -> type.label().equals(stored.eventType())
                                && touched.test(new Key(type.kind(), stored.eventData()))))
                .forEach(stored -> old.computeIfAbsent(
                                List.of(stored.eventType(), stored.eventData()), key -> new ArrayDeque<>())
                        .add(stored));
        List<StoredSchedule> added = new ArrayList<>();
        List<StoredSchedule> changed = new ArrayList<>();
        for (Trigger.Timed trigger : triggers) {
            StoredSchedule before = old.getOrDefault(
                            List.of(
                                    trigger.action().type().label(),
                                    trigger.action().name()),
                            new ArrayDeque<>())
                    .poll();
            updated(trigger, before, catalog).ifPresent(before == null ? added::add : changed::add);
        }
        new Bulk(db)
                .delete(
                        "schedule",
                        old.values().stream()
                                .flatMap(Deque::stream)
                                .map(StoredSchedule::id)
                                .toList());
        Batches.run(
                db,
                "UPDATE schedule SET body = :body, calendar_body = :calendarBody, next_due = :nextDue WHERE id = :id",
                changed,
                PreparedBatch::bindMethods);
        Batches.run(db, """
                INSERT INTO schedule (event_type, event_data, body, calendar_body, first_applied, next_due)
                VALUES (:eventType, :eventData, :body, :calendarBody, :firstApplied, :nextDue)
                """, added, PreparedBatch::bindMethods);
    }

    private Optional<StoredSchedule> updated(Trigger.Timed trigger, @Nullable StoredSchedule before, Catalog catalog) {
        Schedule schedule = trigger.schedule();
        String body = body(trigger);
        String calendar = schedule.calendar() == null
                ? null
                : text.write(catalog.get(new Key(Kind.CALENDAR, schedule.calendar())));
        if (before != null && before.body().equals(body) && Objects.equals(before.calendarBody(), calendar)) {
            return Optional.empty();
        }
        Instant firstApplied = before == null ? now : before.firstApplied();
        Instant pending = before == null ? null : before.nextDue();
        Instant next = pending != null && !pending.isAfter(now)
                ? pending
                : new Timetable(schedule, catalog.businessDays(schedule), firstApplied)
                        .nextAfter(now)
                        .orElse(null);
        return Optional.of(new StoredSchedule(
                before == null ? 0 : before.id(),
                trigger.action().type().label(),
                trigger.action().name(),
                body,
                calendar,
                firstApplied,
                next));
    }

    private static StoredSchedule read(ResultSet row, StatementContext context) throws SQLException {
        return new StoredSchedule(
                row.getLong("id"),
                row.getString("event_type"),
                row.getString("event_data"),
                row.getString("body"),
                row.getString("calendar_body"),
                Utc.get(row, "first_applied"),
                Utc.find(row, "next_due"));
    }
}
