package org.postrider.schema.value;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A finding, followed over time.
 *
 * @param changedAt when it began, or when it was over
 * @param alertedAt null until somebody has been told that it began
 */
public record Incident(
        Finding finding, Instant changedAt, @Nullable Instant alertedAt, boolean over) {}
