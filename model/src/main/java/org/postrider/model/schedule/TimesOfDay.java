package org.postrider.model.schedule;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;

/** The times at which a schedule fires on each of its days. */
public sealed interface TimesOfDay {
    record Listed(List<LocalTime> times) implements TimesOfDay {}

    record Repeating(Duration every, Window between) implements TimesOfDay {}
}
