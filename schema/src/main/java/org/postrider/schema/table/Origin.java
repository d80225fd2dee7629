package org.postrider.schema.table;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/**
 * The event or due time behind a history record, with all that it takes to queue it again.
 *
 * @param eventId null for a due time that was never queued
 * @param parameters JSON, as the event had it
 */
public record Origin(
        @Nullable Long eventId,
        @Nullable String type,
        @Nullable String data,
        @Nullable String parameters,
        ZonedDateTime due) {
    public Origin in(ZoneId zone) {
        return new Origin(eventId, type, data, parameters, due.withZoneSameInstant(zone));
    }
}
