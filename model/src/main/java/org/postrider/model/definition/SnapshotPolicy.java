package org.postrider.model.definition;

import org.jspecify.annotations.Nullable;

/**
 * A report that is queried ahead of time, and served to its subscriptions as it was then.
 *
 * @param schedule null if it is refreshed only when fired
 */
public record SnapshotPolicy(@Nullable ScheduleUse schedule, Retention keep) {}
