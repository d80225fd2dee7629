package org.postrider.admin;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What became of the records that an operator selected.
 *
 * @param done the ids of those that were dealt with
 * @param left how many were not, by the reason
 * @param events how many events were dealt with that had no record yet
 */
public record BulkResult(List<Long> done, Map<String, Integer> left, int events) {
    public int total() {
        return done.size()
                + events
                + left.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Such as {@code Replayed 12 of 340; 328 were already delivered.} */
    public String describe(String verb) {
        String others = left.entrySet().stream()
                .map(reason -> String.format(
                        Locale.ROOT,
                        "; %,d %s %s",
                        reason.getValue(),
                        reason.getValue() == 1 ? "was" : "were",
                        reason.getKey()))
                .collect(Collectors.joining());
        return total() == 0
                ? "No records match."
                : String.format(Locale.ROOT, "%s %,d of %,d%s.", verb, done.size() + events, total(), others);
    }
}
