package org.postrider.reports.api;

import org.jspecify.annotations.Nullable;

/**
 * The result of trying a data source.
 *
 * @param warning null unless something works that should not
 */
public record Probe(String finding, @Nullable String warning) {
    public static final Probe ANSWERS = new Probe("answers queries", null);
}
