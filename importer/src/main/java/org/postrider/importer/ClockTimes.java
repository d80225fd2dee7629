package org.postrider.importer;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.postrider.model.schedule.TimesOfDay;
import org.postrider.model.schedule.Window;

/**
 * An interval as SQL Server Agent counts it: by the clock, and afresh each day. Postrider's {@code every} counts elapsed
 * time, which is another thing on the days when the clocks change.
 */
public record ClockTimes(Duration every, Window window) {
    private static final long DAY = Duration.ofDays(1).toSeconds();
    private static final int CHANGES_LOOKED_AT = 100;
    private static final int MOST_LISTED = 1_440;

    /** Tells whether elapsed time would miss these times after some change of a zone's clocks, from a day on. */
    public boolean drift(ZoneId zone, LocalDate first) {
        ZoneRules rules = zone.getRules();
        return Stream.iterate(
                        rules.nextTransition(first.atStartOfDay(zone).toInstant()),
                        Objects::nonNull,
                        change -> rules.nextTransition(change.getInstant()))
                .limit(CHANGES_LOOKED_AT)
                .anyMatch(change -> change.getDuration().toSeconds() % every.toSeconds() != 0 && fallsWithin(change));
    }

    /** Tells whether the times are few enough for a definition to name each. */
    public boolean canBeListed() {
        return count() <= MOST_LISTED;
    }

    public TimesOfDay listed() {
        return new TimesOfDay.Listed(LongStream.range(0, count())
                .mapToObj(run -> window.from().plus(every.multipliedBy(run)))
                .toList());
    }

    public TimesOfDay repeating() {
        return new TimesOfDay.Repeating(every, window);
    }

    private long count() {
        return secondsUntil(window.to()) / every.toSeconds() + 1;
    }

    private boolean fallsWithin(ZoneOffsetTransition change) {
        return Stream.of(change.getDateTimeBefore(), change.getDateTimeAfter())
                .anyMatch(time -> secondsUntil(time.toLocalTime()) <= secondsUntil(window.to()));
    }

    private long secondsUntil(LocalTime time) {
        return Math.floorMod(time.toSecondOfDay() - window.from().toSecondOfDay(), DAY);
    }
}
