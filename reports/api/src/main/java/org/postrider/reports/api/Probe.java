package org.postrider.reports.api;

import org.jspecify.annotations.Nullable;

/**
 * What a trial of a data source has found.
 *
 * @param warning null unless something works that should not
 */
public record Probe(String finding, @Nullable String warning) {
    public static final Probe ANSWERS = new Probe("answers queries", null);
}
