package org.postrider.admin;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.postrider.schema.Store;
import org.postrider.schema.table.HistoryFilter;
import org.postrider.schema.table.HistoryRecord;
import org.postrider.schema.table.Tables;

/**
 * What became of the records that an operator selected.
 *
 * @param done the ids of those that were dealt with
 * @param left how many were not, by the reason
 */
public record Tally(List<Long> done, Map<String, Integer> left) {
    private static final int RECORDS_AT_ONCE = 100;

    interface Step {
        /** Deals with a record, or gives the reason to leave it, in words that follow "3 records". */
        Optional<String> apply(Tables tables, HistoryRecord record);
    }

    /** Oldest first, in short transactions, each with its entry in the audit trail. */
    static Tally over(Store store, HistoryFilter filter, Step step, BiConsumer<Tables, List<Long>> audit) {
        List<Long> ids = Selection.ids(store, filter);
        List<Long> done = new ArrayList<>();
        Map<String, Integer> left = new TreeMap<>();
        for (int from = 0; from < ids.size(); from += RECORDS_AT_ONCE) {
            List<Long> some = ids.subList(from, Math.min(ids.size(), from + RECORDS_AT_ONCE));
            Map<Long, Optional<String>> reasons = store.transaction(tables -> {
                Map<Long, Optional<String>> each = new TreeMap<>();
                new TreeMap<>(tables.search().byId(some))
                        .forEach((id, record) -> each.put(id, step.apply(tables, record)));
                List<Long> dealtWith = each.keySet().stream()
                        .filter(id -> requireNonNull(each.get(id)).isEmpty())
                        .toList();
                if (!dealtWith.isEmpty()) {
                    audit.accept(tables, dealtWith);
                }
                return each;
            });
            reasons.forEach((id, reason) ->
                    reason.ifPresentOrElse(why -> left.merge(why, 1, Integer::sum), () -> done.add(id)));
        }
        return new Tally(done, left);
    }

    public int total() {
        return done.size() + left.values().stream().mapToInt(Integer::intValue).sum();
    }
}
