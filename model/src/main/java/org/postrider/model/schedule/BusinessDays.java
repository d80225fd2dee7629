package org.postrider.model.schedule;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which days are worked: all but the weekend, the public holidays of a place, and some dates of one's own.
 *
 * @param country an ISO 3166-1 code, such as GB
 * @param region the country's ISO 3166-2 subdivision, such as ENG
 */
public record BusinessDays(
        @Nullable String country, @Nullable String region, Set<LocalDate> holidays, Set<DayOfWeek> weekend) {

    /** What holds where no calendar is named. */
    public static final BusinessDays MONDAY_TO_FRIDAY =
            new BusinessDays(null, null, Set.of(), Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY));
}
