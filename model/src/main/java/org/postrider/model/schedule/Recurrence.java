package org.postrider.model.schedule;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Month;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.OrderedCopies;

/** The pattern in which a schedule repeats. Constructors refuse what cannot be meant, in words for the user. */
public sealed interface Recurrence {
    /** Five fields are Unix cron; six or seven are Quartz cron. */
    record Cron(String expression) implements Recurrence {
        public Cron {
            expression = expression.strip().replaceAll("\\s+", " ");
            CronExpression.parse(expression);
        }
    }

    record Once(LocalDateTime at) implements Recurrence {}

    /** Repeats after an interval of elapsed time. With a window, the count starts afresh each day. */
    record Every(Duration interval, @Nullable Window between) implements Recurrence {
        public Every {
            Intervals.check(interval);
        }
    }

    record Daily(int every, TimesOfDay at) implements Recurrence {
        public Daily {
            Intervals.check(every, 3_660, "day");
        }
    }

    record Weekly(int every, Set<DayOfWeek> weekdays, TimesOfDay at) implements Recurrence {
        public Weekly {
            Intervals.check(every, 520, "week");
            if (weekdays.isEmpty()) {
                throw new InvalidValueException("weekdays is empty; name at least one, such as [mon]");
            }
            weekdays = OrderedCopies.sorted(weekdays);
        }
    }

    /**
     * Repeats on some days of every nth month.
     *
     * @param months empty for all twelve
     */
    record Monthly(int every, Set<Month> months, DaysOfMonth days, TimesOfDay at) implements Recurrence {
        public Monthly {
            Intervals.check(every, 120, "month");
            months = OrderedCopies.sorted(months);
        }
    }
}
