package org.postrider.queue.debt;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.InvalidValueException;
import org.postrider.queue.table.HistoryFigures;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.table.Recipients;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Run;
import org.postrider.schema.table.Tables;

/** Enters some records in trouble into the books, in one transaction. */
final class Booking {
    private final Tables tables;
    private final DebtBook book;
    private final DebtBook.State state;
    private final NavigableMap<Instant, Long> revisions;

    Booking(Tables tables) {
        this.tables = tables;
        book = new DebtBook(tables.handle());
        state = book.lock();
        revisions = tables.definitions().revisionsByTime();
    }

    /**
     * Books those that nobody has booked or replayed meanwhile.
     *
     * @param runSizes those that are known, to which it adds, so that a long run is not counted again for each batch
     */
    void book(List<Long> ids, Map<HistoryFigures.EventPart, Long> runSizes) {
        List<Long> unbooked = new ArrayList<>(ids);
        unbooked.removeAll(Set.copyOf(book.bookedAmong(ids)));
        List<HistoryRecord> records = HistorySearch.in(tables).byId(unbooked).values().stream()
                .filter(it -> it.status().isTrouble())
                .toList();
        List<Long> booked = records.stream().map(HistoryRecord::id).toList();
        book.book(booked);
        Debts table = Debts.in(tables);
        table.delete(table.among(booked));
        List<Debt> debts = debts(records.stream().filter(Booking::isOwed).toList(), runSizes);
        if (!debts.isEmpty()) {
            List<Instant> starts =
                    new ArrayList<>(debts.stream().map(Debt::since).toList());
            if (table.isAny()) {
                starts.add(requireNonNull(state.comparedUntil()));
            }
            table.add(debts);
            book.noteBooking(Collections.min(starts));
        }
    }

    /** Nobody waits for a sample, and whoever paused the agent meant its times to be missed. */
    private static boolean isOwed(HistoryRecord record) {
        return !record.origin().sample() && record.pauseId() == null && record.dismissedAt() == null;
    }

    private List<Debt> debts(List<HistoryRecord> records, Map<HistoryFigures.EventPart, Long> runSizes) {
        Set<HistoryFigures.EventPart> uncounted = new HashSet<>();
        records.forEach(it -> HistoryFigures.EventPart.of(it).ifPresent(uncounted::add));
        uncounted.removeIf(runSizes::containsKey);
        runSizes.putAll(HistoryFigures.in(tables).sizes(uncounted));
        Map<Long, List<Recipient>> recipients =
                Recipients.in(tables).of(records.stream().map(HistoryRecord::id).toList());
        return records.stream()
                .map(record -> new Debt(
                        record,
                        new Terms(record, recipients.getOrDefault(record.id(), List.of()), catalogOf(record))
                                .owed(tables),
                        HistoryFigures.EventPart.of(record).map(runSizes::get).orElse(1L)))
                .filter(debt -> !hadLapsed(debt))
                .toList();
    }

    private Catalog catalogOf(HistoryRecord record) {
        Run run = record.run();
        return run == null ? catalogAt(record.createdAt()) : tables.catalogAt(run.revision());
    }

    private Catalog catalogAt(Instant time) {
        return tables.catalogAt(Optional.ofNullable(revisions.floorEntry(time))
                .map(Map.Entry::getValue)
                .orElse(0L));
    }

    /**
     * Before the books were opened, trouble also lapsed if its definition was disabled or had lost the channel. What had
     * lapsed so stays cleared. The migration cannot tell, since it does not read definitions.
     */
    private boolean hadLapsed(Debt debt) {
        if (debt.record().id() > state.openedAfter()
                || debt.endedAt().plus(Bookkeeper.UNDEFINED_LAPSE_AFTER).isAfter(state.openedAt())) {
            return false;
        }
        String channel = debt.record().channel();
        try {
            return debt.about()
                    .filter(key -> key.kind() != Kind.SCHEDULE)
                    .flatMap(catalogAt(state.openedAt())::find)
                    .filter(it ->
                            !it.disabled() && (channel == null || it.channels().contains(channel)))
                    .isEmpty();
        } catch (InvalidValueException unreadable) {
            return false;
        }
    }
}
