package org.postrider.compare;

import java.util.List;

/**
 * The result of comparing one table, list, chart or gauge, or the values that stand outside them all.
 *
 * @param differences only the first few
 */
public record RegionResult(
        String name, Verdict verdict, String message, int rowsHere, int rowsOnServer, List<Difference> differences) {
    public RegionResult {
        differences = List.copyOf(differences);
    }

    /** Names the region, and its first difference if it has one. */
    String describe() {
        return name + ": " + message
                + differences.stream()
                        .findFirst()
                        .map(it -> "; " + it.describe())
                        .orElse("");
    }
}
