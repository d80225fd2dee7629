package org.postrider.model.schedule;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.OrderedCopies;

/** The times at which a schedule fires on each of its days. */
public sealed interface TimesOfDay {
    record Listed(List<LocalTime> times) implements TimesOfDay {
        public Listed {
            if (times.isEmpty()) {
                throw new InvalidValueException("at is empty; give at least one time, such as 07:00");
            }
            times = List.copyOf(OrderedCopies.sorted(times));
        }
    }

    record Repeating(Duration every, Window between) implements TimesOfDay {
        public Repeating {
            Intervals.check(every);
        }
    }
}
