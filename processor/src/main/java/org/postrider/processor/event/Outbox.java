package org.postrider.processor.event;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.EventSource;
import org.postrider.model.text.InvalidValueException;
import org.postrider.queue.table.Events;
import org.postrider.queue.table.UsedKeys;
import org.postrider.queue.value.NewEvent;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Databases;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.api.Script;
import org.postrider.reports.api.Session;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Pause;

/**
 * Moves events from a table on a data source into the queue, each once. A row is marked as moved in the transaction that
 * queues it, and deleted only after that. Whoever finds it again, after a crash or beside another processor, only deletes it.
 */
public final class Outbox {
    private static final int ROWS_AT_ONCE = 500;
    private static final long CHARACTERS_AT_ONCE = 4_000_000;
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private final EventSource source;
    private final Databases databases;
    private final Store store;
    private volatile boolean wasEmptied;
    private volatile String lastFirstMark = "";

    /** Its mark is made of all its columns, so that an id which is used again, after a TRUNCATE, is another row. */
    private record Entry(long id, String mark, NewEvent event) {}

    public Outbox(EventSource source, Databases databases, Store store) {
        this.source = source;
        this.databases = databases;
        this.store = store;
    }

    public String name() {
        return source.name();
    }

    /** Tells whether it has been found with nothing to move, since this node started. */
    public boolean wasEmptied() {
        return wasEmptied;
    }

    /** Moves some events. False if there were none, or its data source is paused. */
    public boolean step() {
        try {
            boolean isPaused = store.transaction(tables -> tables.pauses()
                    .active()
                    .find(Pause.Scope.DATA_SOURCE, source.dataSource())
                    .isPresent());
            List<Entry> entries = isPaused ? List.of() : read();
            if (entries.isEmpty()) {
                wasEmptied = true;
                return false;
            }
            store.execute(tables -> queue(entries, tables));
            long deleted = databases.execute(
                    new Script(
                            source.dataSource(),
                            "DELETE FROM " + source.table() + " WHERE id IN ("
                                    + entries.stream()
                                            .map(it -> Long.toString(it.id()))
                                            .collect(Collectors.joining(", "))
                                    + ")",
                            TIMEOUT),
                    new Cancellation());
            // Another processor can have deleted them first, but then they are not found a second time.
            if (deleted == 0 && entries.get(0).mark().equals(lastFirstMark)) {
                throw new InvalidValueException("DELETE leaves the rows of " + source.table()
                        + " where they are; look for a trigger or a row security policy that keeps them");
            }
            lastFirstMark = entries.get(0).mark();
            return true;
        } catch (ReportException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()), e);
        }
    }

    private static void queue(List<Entry> entries, Tables tables) {
        tables.counters().lockRuns();
        List<Entry> fresh = entries.stream()
                .filter(it -> UsedKeys.in(tables).userOf(it.mark()).isEmpty())
                .toList();
        Iterator<Long> ids =
                Events.in(tables).add(fresh.stream().map(Entry::event).toList()).iterator();
        fresh.forEach(entry -> UsedKeys.in(tables).add(entry.mark(), ids.next()));
    }

    private List<Entry> read() throws ReportException {
        List<Entry> entries = new ArrayList<>();
        try (Session session = databases.live(new Cancellation());
                Rows rows = session.query(new Query(
                        source.dataSource(), "SELECT * FROM " + source.table() + " ORDER BY id", Map.of(), TIMEOUT))) {
            List<String> columns = rows.columns().stream()
                    .map(it -> it.name().toLowerCase(Locale.ROOT))
                    .toList();
            if (!columns.containsAll(List.of("id", "event_type", "event_data"))) {
                throw new InvalidValueException(source.table() + " needs the columns id, event_type and event_data");
            }
            for (long size = 0;
                    entries.size() < ROWS_AT_ONCE && size < CHARACTERS_AT_ONCE && rows.next();
                    size += entries.get(entries.size() - 1).mark().length()) {
                Map<String, Object> row = new TreeMap<>();
                IntStream.range(0, columns.size())
                        .forEach(i -> Optional.ofNullable(rows.value(i))
                                .ifPresent(value -> row.put(
                                        columns.get(i),
                                        value instanceof byte[] bytes
                                                ? HexFormat.of().formatHex(bytes)
                                                : value)));
                entries.add(entry(row));
            }
        }
        return entries;
    }

    private Entry entry(Map<String, Object> row) {
        if (!(row.get("id") instanceof Number id)) {
            throw new InvalidValueException("the id of " + source.table() + " must be a whole number");
        }
        Function<String, @Nullable String> text = column -> Objects.toString(row.get(column), null);
        Object time = row.getOrDefault("due", row.get("created_at"));
        Instant due = time instanceof LocalDateTime utc
                ? utc.toInstant(ZoneOffset.UTC)
                : time instanceof OffsetDateTime exact ? exact.toInstant() : null;
        // The store cannot hold every time that a source can. One that it cannot is left to be rejected for its year.
        Instant storable = due == null
                ? null
                : Collections.max(List.of(
                        Instant.parse("1000-01-01T00:00:00Z"),
                        Collections.min(List.of(due, Instant.parse("9999-01-01T00:00:00Z")))));
        return new Entry(
                id.longValue(),
                "\0outbox " + source.name() + " " + row,
                new NewEvent(
                        text.apply("event_type"),
                        text.apply("event_data"),
                        text.apply("parameters"),
                        text.apply("dedupe_key"),
                        storable,
                        null,
                        null));
    }
}
