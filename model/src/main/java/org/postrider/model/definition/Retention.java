package org.postrider.model.definition;

import java.time.Duration;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Says which of a report's snapshots stay in its history. The one that is being served always stays. */
public sealed interface Retention {
    Retention DEFAULT = new Newest(10);

    /** A bare number counts snapshots; anything else is an age. */
    static Retention parse(String typed) {
        return typed.strip().matches("[+-]?\\d+")
                ? new Newest(Words.parseInteger(typed))
                : new Younger(Durations.parse(typed));
    }

    /**
     * Tells whether a snapshot stays.
     *
     * @param rank 1 for the newest
     */
    boolean keeps(int rank, Duration age);

    record Newest(int count) implements Retention {
        public Newest {
            if (count < 1) {
                throw new InvalidValueException("keep must be 1 or more, or an age such as 90d");
            }
        }

        @Override
        public boolean keeps(int rank, Duration age) {
            return rank <= count;
        }
    }

    record Younger(Duration than) implements Retention {
        @Override
        public boolean keeps(int rank, Duration age) {
            return rank == 1 || age.compareTo(than) <= 0;
        }
    }
}
