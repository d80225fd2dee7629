package org.postrider.model.schedule;

import java.time.LocalDate;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.OrderedCopies;

/** Says which days of a month a schedule fires on. */
public sealed interface DaysOfMonth {
    boolean includes(LocalDate day, BusinessDays businessDays);

    /** A month that lacks such a day has no run. */
    record Numbered(Set<Integer> days, boolean last) implements DaysOfMonth {
        public Numbered {
            if (days.isEmpty() && !last) {
                throw new InvalidValueException("days is empty; give at least one, such as [1, 15, last]");
            }
            for (int day : days) {
                if (day < 1 || day > 31) {
                    throw new InvalidValueException("a month has no day " + day + "; use 1 to 31, or last");
                }
            }
            days = OrderedCopies.sorted(days);
        }

        @Override
        public boolean includes(LocalDate day, BusinessDays businessDays) {
            return days.contains(day.getDayOfMonth()) || (last && day.getDayOfMonth() == day.lengthOfMonth());
        }
    }

    /** Selects a day such as the last Friday, or the first weekday. */
    record ByWeek(Week week, Set<DayKind> weekdays) implements DaysOfMonth {
        public ByWeek {
            if (weekdays.isEmpty()) {
                throw new InvalidValueException("weekdays is empty; name at least one, such as [fri]");
            }
            weekdays = OrderedCopies.sorted(weekdays);
        }

        @Override
        public boolean includes(LocalDate day, BusinessDays businessDays) {
            return weekdays.stream()
                    .anyMatch(kind -> isNumber(week.number, day, it -> kind.includes(it, businessDays)));
        }
    }

    /** Business days are counted from 1, or backwards from -1. */
    record BusinessDay(int number) implements DaysOfMonth {
        public BusinessDay {
            if (number == 0 || number < -31 || number > 31) {
                throw new InvalidValueException(
                        "businessDay " + number + " does not exist; 1 is the month's first, and -1 its last");
            }
        }

        @Override
        public boolean includes(LocalDate day, BusinessDays businessDays) {
            return isNumber(number, day, businessDays::isBusinessDay);
        }
    }

    enum Week {
        FIRST(1),
        SECOND(2),
        THIRD(3),
        FOURTH(4),
        LAST(-1);

        private final int number;

        Week(int number) {
            this.number = number;
        }
    }

    enum DayKind {
        MON,
        TUE,
        WED,
        THU,
        FRI,
        SAT,
        SUN,
        WEEKDAY,
        WEEKEND_DAY;

        private boolean includes(LocalDate day, BusinessDays businessDays) {
            return switch (this) {
                case WEEKDAY -> !businessDays.weekend().contains(day.getDayOfWeek());
                case WEEKEND_DAY -> businessDays.weekend().contains(day.getDayOfWeek());
                default -> day.getDayOfWeek().name().startsWith(name());
            };
        }
    }

    /** Tells whether the day is the nth of its month's days that count. A negative number counts from the end. */
    private static boolean isNumber(int number, LocalDate day, Predicate<LocalDate> counts) {
        LocalDate first = day.withDayOfMonth(1);
        Stream<LocalDate> stretch =
                number > 0 ? first.datesUntil(day.plusDays(1)) : day.datesUntil(first.plusMonths(1));
        return counts.test(day) && stretch.filter(counts).count() == Math.abs(number);
    }
}
