package org.postrider.model.definition;

import org.jspecify.annotations.Nullable;

/** Snapshots that are taken for the record alone, while subscriptions go on querying. */
public record HistoryPolicy(@Nullable ScheduleUse schedule, Retention keep) {}
