package org.postrider.model.schedule;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.OrderedCopies;

/**
 * Says which days are worked: all but the weekend, the public holidays of a place, and some dates of one's own.
 *
 * @param country an ISO 3166-1 code, such as GB
 * @param region the country's ISO 3166-2 subdivision, such as ENG
 */
public record BusinessDays(
        @Nullable String country, @Nullable String region, Set<LocalDate> holidays, Set<DayOfWeek> weekend) {
    /** This applies where no calendar is named. */
    public static final BusinessDays MONDAY_TO_FRIDAY =
            new BusinessDays(null, null, Set.of(), Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY));

    public BusinessDays {
        if (weekend.size() == DayOfWeek.values().length) {
            throw new InvalidValueException("the weekend has all seven days; leave at least one business day");
        }
        if (country == null && region != null) {
            throw new InvalidValueException("a region needs its country, such as country: GB");
        }
        if (country != null) {
            country = PublicHolidays.country(country);
            region = region == null ? null : PublicHolidays.region(country, region);
        }
        holidays = OrderedCopies.sorted(holidays);
        weekend = OrderedCopies.sorted(weekend);
    }

    public boolean isBusinessDay(LocalDate day) {
        return !weekend.contains(day.getDayOfWeek())
                && !holidays.contains(day)
                && (country == null || !PublicHolidays.includes(country, region, day));
    }

    /** Moves a day forward by a number of business days, or back if the number is negative. */
    public LocalDate plus(LocalDate day, int businessDays) {
        int step = Integer.signum(businessDays);
        LocalDate reached = day;
        for (int left = Math.abs(businessDays); left > 0; ) {
            reached = reached.plusDays(step);
            left -= isBusinessDay(reached) ? 1 : 0;
        }
        return reached;
    }
}
