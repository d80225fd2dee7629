package org.postrider.model.schedule;

import java.util.Set;

/** Which days of a month a schedule fires on. */
public sealed interface DaysOfMonth {
    /** A month without such a day is passed over. */
    record Numbered(Set<Integer> days, boolean last) implements DaysOfMonth {}

    /** Such as the last Friday, or the first weekday. */
    record ByWeek(Week week, Set<DayKind> weekdays) implements DaysOfMonth {}

    /** Counted from 1, or backwards from -1. */
    record BusinessDay(int number) implements DaysOfMonth {}

    enum Week {
        FIRST,
        SECOND,
        THIRD,
        FOURTH,
        LAST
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
        WEEKEND_DAY
    }
}
