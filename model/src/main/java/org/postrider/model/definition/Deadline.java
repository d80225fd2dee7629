package org.postrider.model.definition;

import java.time.Duration;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;

/** The time by which a run must have been delivered. */
public sealed interface Deadline {
    /** Parses a clock time such as {@code 09:00}, or a duration such as {@code 30m}. */
    static Deadline parse(String typed) {
        if (typed.strip().matches("(?i).*(:|[ap]m).*")) {
            return new ClockTime(Times.timeOfDay(typed));
        }
        if (typed.strip().matches("\\d{3,4}")) {
            throw new InvalidValueException(
                    "deadline " + Words.quote(typed) + " could be a time or seconds; write it like 09:00 or 900s");
        }
        return new AfterDue(Durations.parse(typed));
    }

    ZonedDateTime of(ZonedDateTime due);

    /** This deadline is the first moment after the due time at which the run's zone shows the clock time. */
    record ClockTime(LocalTime time) implements Deadline {
        @Override
        public ZonedDateTime of(ZonedDateTime due) {
            return due.toLocalDate()
                    .plusDays(time.isAfter(due.toLocalTime()) ? 0 : 1)
                    .atTime(time)
                    .atZone(due.getZone());
        }
    }

    record AfterDue(Duration duration) implements Deadline {
        @Override
        public ZonedDateTime of(ZonedDateTime due) {
            return due.plus(duration);
        }
    }
}
