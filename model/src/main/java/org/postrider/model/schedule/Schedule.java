package org.postrider.model.schedule;

import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;

/**
 * A recurrence with its zone, its bounds and its rules for holidays and outages.
 *
 * @param statedZone null if none was written, which means UTC
 * @param calendar the name of a business calendar
 */
public record Schedule(
        Recurrence recurrence,
        @Nullable ZoneId statedZone,
        @Nullable LocalDateTime start,
        @Nullable LocalDateTime end,
        @Nullable String calendar,
        OnHoliday onHoliday,
        Missed missed) {

    public static final LocalDateTime EARLIEST = LocalDateTime.of(1900, 1, 1, 0, 0);
    public static final LocalDateTime LATEST = LocalDateTime.of(9999, 12, 31, 23, 59, 59);

    public Schedule {
        if (start != null && end != null && end.isBefore(start)) {
            throw new InvalidValueException("the schedule ends (" + end + ") before it starts (" + start + ")");
        }
    }

    public ZoneId zone() {
        return statedZone == null ? ZoneId.of("UTC") : statedZone;
    }

    /** Says what becomes of a run whose day is not a business day. */
    public enum OnHoliday {
        RUN,
        SKIP,
        NEXT,
        PREVIOUS
    }

    /** Says which of the due times that fell into an outage or a pause are made up afterwards. */
    public enum Missed {
        SKIP,
        ONCE,
        ALL
    }
}
