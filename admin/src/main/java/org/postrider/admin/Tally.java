package org.postrider.admin;

import java.util.List;
import java.util.Map;

/**
 * What became of the records that an operator selected.
 *
 * @param done the ids of those that were dealt with
 * @param left how many were not, by the reason
 * @param events how many events were dealt with that had no record yet
 */
public record Tally(List<Long> done, Map<String, Integer> left, int events) {
    public int total() {
        return done.size()
                + events
                + left.values().stream().mapToInt(Integer::intValue).sum();
    }
}
