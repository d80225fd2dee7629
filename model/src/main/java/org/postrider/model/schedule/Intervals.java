package org.postrider.model.schedule;

import java.time.Duration;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** The limits on what may follow {@code every}. */
final class Intervals {
    private Intervals() {}

    static void check(Duration interval) {
        if (interval.toSeconds() < 1 || interval.toMillisPart() != 0) {
            throw new InvalidValueException(
                    "every must be a whole number of seconds, 1s or more, not " + Durations.format(interval));
        }
    }

    static void check(int every, int most, String unit) {
        if (every < 1 || every > most) {
            throw new InvalidValueException("every must be from 1 to " + Words.count(most, unit) + ", not " + every);
        }
    }
}
