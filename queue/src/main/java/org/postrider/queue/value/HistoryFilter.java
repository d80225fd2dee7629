package org.postrider.queue.value;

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
        @Nullable String job,
        @Nullable String recipient,
        Set<Status> statuses,
        @Nullable Instant since,
        @Nullable Instant until,
        @Nullable Owner owner) {
    /**
     * Whose records to find.
     *
     * @param subscriptions those of today, since a record that never became a run has no owner
     */
    public record Owner(String name, Set<String> subscriptions) {
        public boolean owns(Subject subject) {
            return subject.owner() != null
                    ? subject.owner().equals(name)
                    : subject.subscription() != null && subscriptions.contains(subject.subscription());
        }
    }

    public static final HistoryFilter ALL = ids(List.of());

    public static HistoryFilter ids(List<Long> ids) {
        return new HistoryFilter(ids, null, null, null, Set.of(), null, null, null);
    }

    public HistoryFilter only(Status status) {
        return new HistoryFilter(ids, subscription, job, recipient, Set.of(status), since, until, owner);
    }

    public HistoryFilter of(@Nullable Owner whose) {
        return new HistoryFilter(ids, subscription, job, recipient, statuses, since, until, whose);
    }
}
