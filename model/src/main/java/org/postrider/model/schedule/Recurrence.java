package org.postrider.model.schedule;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Month;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pattern in which a schedule repeats. Constructors refuse what cannot be meant, in words for the user. */
public sealed interface Recurrence {
    /** Five fields are Unix cron; six or seven are Quartz cron. */
    record Cron(String expression) implements Recurrence {}

    record Once(LocalDateTime at) implements Recurrence {}

    /** Elapsed time; with a window, counted afresh each day. */
    record Every(Duration interval, @Nullable Window between) implements Recurrence {}

    record Daily(int every, TimesOfDay at) implements Recurrence {}

    record Weekly(int every, Set<DayOfWeek> weekdays, TimesOfDay at) implements Recurrence {}

    /**
     * Some days of every so many months.
     *
     * @param months empty for all twelve
     */
    record Monthly(int every, Set<Month> months, DaysOfMonth days, TimesOfDay at) implements Recurrence {}
}
