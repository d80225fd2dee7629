package org.postrider.queue.value;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Value;

/**
 * A report's rows as they were at some time.
 *
 * @param served whether it was taken to stand in for the query, rather than for the history alone
 * @param eventId the event that had it taken
 */
public record Snapshot(
        long id,
        String report,
        boolean served,
        String resultKey,
        @Nullable Long eventId,
        Run run,
        ZonedDateTime due,
        Map<String, Value> parameters,
        long rowCount,
        Instant takenAt) {}
