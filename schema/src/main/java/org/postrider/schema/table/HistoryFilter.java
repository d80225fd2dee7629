package org.postrider.schema.table;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which records to find. Whatever is null or empty does not narrow the search.
 *
 * @param since by due time, inclusive
 * @param until by due time, inclusive
 */
public record HistoryFilter(
        List<Long> ids,
        @Nullable String subscription,
        @Nullable String recipient,
        Set<Status> statuses,
        @Nullable Instant since,
        @Nullable Instant until) {
    public static final HistoryFilter ALL = ids(List.of());

    public static HistoryFilter ids(List<Long> ids) {
        return new HistoryFilter(ids, null, null, Set.of(), null, null);
    }

    public HistoryFilter only(Status status) {
        return new HistoryFilter(ids, subscription, recipient, Set.of(status), since, until);
    }
}
