package org.postrider.queue.debt;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.postrider.model.definition.Catalog;
import org.postrider.queue.table.HistoryFigures;
import org.postrider.queue.table.Recipients;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Run;
import org.postrider.schema.Store;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.StoredCatalog;

/**
 * Brings the debts up to date with the history. Whoever reads them calls it first, so a delivery costs nothing more and
 * cannot forget to. Any number can run at once, and one that is killed leaves the rest to the next.
 */
public final class Bookkeeper {
    static final int RECORDS_AT_ONCE = 250;

    /** Trouble with something that is not defined can never be followed by a success, so it has to lapse. */
    static final Duration UNDEFINED_LAPSE_AFTER = Duration.ofDays(1);

    private static final int IDS_AT_ONCE = 50_000;

    /** A record's end is stamped before it is committed. One that took longer would leave a debt open, and hide none. */
    private static final Duration LONGEST_COMMIT = Duration.ofSeconds(30);

    private final Store store;

    public Bookkeeper(Store store) {
        this.store = store;
    }

    /** Writes nothing while nothing is owed. */
    public void update() {
        bookTrouble();
        if (store.transaction(tables -> Debts.in(tables).isAny())) {
            settleReplaced();
            settleDelivered();
            lapseUndefined();
        }
    }

    private void bookTrouble() {
        List<Long> ids;
        do {
            ids = store.transaction(tables -> new DebtBook(tables.handle()).unbooked(IDS_AT_ONCE));
            Map<HistoryFigures.EventPart, Long> runSizes = new HashMap<>();
            Bulk.slices(ids.stream().sorted().toList(), RECORDS_AT_ONCE)
                    .forEach(some -> store.execute(tables -> new Booking(tables).book(some, runSizes)));
        } while (ids.size() == IDS_AT_ONCE);
    }

    /** A run whose replay has got past its condition and its forEach has given way to its deliveries, which owe instead. */
    private void settleReplaced() {
        delete(store.transaction(tables -> Debts.in(tables).withoutRecord()));
    }

    private void settleDelivered() {
        Instant until = store.clock().instant().minus(LONGEST_COMMIT);
        DebtBook.State begun = store.transaction(tables -> new DebtBook(tables.handle()).read());
        Instant from = requireNonNull(begun.comparedUntil());
        List<HistoryRecord> batch = settleAfter(from, 0);
        while (batch.size() == RECORDS_AT_ONCE) {
            HistoryRecord last = batch.get(batch.size() - 1);
            batch = settleAfter(requireNonNull(last.finishedAt()), last.id());
        }
        if (until.isAfter(from)) {
            store.execute(tables -> new DebtBook(tables.handle()).noteComparison(begun, until));
        }
    }

    /** Returns the records that it has gone through. */
    private List<HistoryRecord> settleAfter(Instant finishedAt, long id) {
        return store.transaction(tables -> {
            Debts debts = Debts.in(tables);
            List<HistoryRecord> records = debts.possiblePayments(finishedAt, id, RECORDS_AT_ONCE);
            if (!records.isEmpty()) {
                debts.lock();
                debts.delete(debts.among(records.stream()
                        .filter(it -> it.status().isSuccess())
                        .map(HistoryRecord::id)
                        .toList()));
                var parts = new DebtParts(tables.handle());
                debts.delete(parts.settle(paidBy(records, parts, tables)));
            }
            return records;
        });
    }

    private static List<DebtParts.Owed> paidBy(List<HistoryRecord> records, DebtParts parts, Tables tables) {
        List<Long> ids = records.stream().map(HistoryRecord::id).sorted().toList();
        Map<Long, List<Recipient>> recipients = Recipients.in(tables).of(ids);
        Catalog current = tables.catalog();
        Map<String, List<Payment>> byDigest = new HashMap<>();
        for (HistoryRecord record : records) {
            Run run = record.run();
            var terms = new Terms(
                    record,
                    recipients.getOrDefault(record.id(), List.of()),
                    run == null ? current : tables.catalogAt(run.revision()));
            var payment = new Payment(
                    record.id(),
                    run == null ? Long.MAX_VALUE : run.id(),
                    record.replayedAt() == null ? null : record.origin().eventId(),
                    record.origin().due().toInstant(),
                    requireNonNull(record.finishedAt()));
            terms.paid()
                    .forEach(digest -> byDigest.computeIfAbsent(digest, it -> new ArrayList<>())
                            .add(payment));
        }
        return parts.matching(byDigest.keySet(), ids.get(ids.size() - 1)).stream()
                .filter(part ->
                        requireNonNull(byDigest.get(part.digest())).stream().anyMatch(it -> it.settles(part)))
                .toList();
    }

    private void lapseUndefined() {
        Instant before = store.clock().instant().minus(UNDEFINED_LAPSE_AFTER);
        List<Long> lapsed = store.transaction(tables -> {
            StoredCatalog catalog = tables.catalog();
            return Debts.in(tables).namesOwedBefore(before).stream()
                    .filter(name -> name.key().flatMap(catalog::version).isEmpty())
                    .flatMap(name -> Debts.in(tables).owedBefore(before, name).stream())
                    .toList();
        });
        delete(lapsed);
    }

    private void delete(List<Long> ids) {
        Bulk.slices(ids, RECORDS_AT_ONCE)
                .forEach(some -> store.execute(tables -> {
                    Debts.in(tables).lock();
                    Debts.in(tables).delete(some);
                }));
    }
}
