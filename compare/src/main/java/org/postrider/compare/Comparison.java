package org.postrider.compare;

import static java.util.stream.Collectors.joining;

import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The findings of one run of {@code compare}.
 *
 * @param server its name in the configuration
 * @param subscriptions those that most need a person come first
 */
public record Comparison(
        String server, ZonedDateTime startedAt, CompareOptions options, List<SubscriptionResult> subscriptions) {
    public Comparison {
        subscriptions = subscriptions.stream()
                .sorted(Comparator.comparing(SubscriptionResult::verdict).thenComparing(SubscriptionResult::name))
                .toList();
    }

    public long count(Verdict verdict) {
        return subscriptions.stream().filter(it -> it.verdict() == verdict).count();
    }

    /** Tells whether any report has other data than on the server, or has them in another order. */
    public boolean foundDifferences() {
        return subscriptions.stream()
                .flatMap(it -> it.reports().stream())
                .map(it -> it.data().verdict())
                .anyMatch(it -> it == Verdict.DIFFERS || it == Verdict.OTHER_ORDER);
    }

    /** Tells whether something was left uncompared, or there was nothing to compare. */
    public boolean isIncomplete() {
        return count(Verdict.NOT_COMPARED) > 0 || count(Verdict.ON_SERVER) == subscriptions.size();
    }

    /** Returns the counts as a text such as {@code differs: 2, same: 298}. */
    public String tally() {
        return Stream.of(Verdict.values())
                .filter(it -> count(it) > 0)
                .map(it -> it.words() + ": " + count(it))
                .collect(joining(", "));
    }
}
