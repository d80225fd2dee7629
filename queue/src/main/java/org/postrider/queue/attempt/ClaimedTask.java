package org.postrider.queue.attempt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Lines;
import org.postrider.queue.table.Recipients;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Line;
import org.postrider.queue.value.Recipient;
import org.postrider.schema.table.Tables;

/** A task that a processor has claimed, with its record and recipients as they were at that moment. */
public record ClaimedTask(Claim claim, Line line, HistoryRecord record, List<Recipient> recipients) {
    /** Claims the offered tasks, in their order. */
    public static List<ClaimedTask> take(Tables tables, List<Lines.Offer> offers, Duration lease) {
        if (offers.isEmpty()) {
            return List.of();
        }
        List<Long> ids = offers.stream().map(offer -> offer.claim().id()).toList();
        Leases.in(tables).take(ids, lease);
        Map<Long, HistoryRecord> records = HistorySearch.in(tables).byId(ids);
        Map<Long, List<Recipient>> recipients = Recipients.in(tables).of(ids);

        List<ClaimedTask> tasks = new ArrayList<>();
        for (Lines.Offer offer : offers) {
            long id = offer.claim().id();
            HistoryRecord record = records.get(id);
            if (record == null) {
                // Somebody has deleted the record by hand, and with it all that says what the task was.
                Leases.in(tables).finish(List.of(id));
            } else {
                tasks.add(new ClaimedTask(offer.claim(), offer.line(), record, recipients.getOrDefault(id, List.of())));
            }
        }
        return tasks;
    }
}
