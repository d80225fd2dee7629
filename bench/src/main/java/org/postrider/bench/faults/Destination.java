package org.postrider.bench.faults;

import java.io.IOException;
import java.util.List;
import org.postrider.testing.TestService.Arrival;

/** A place that the cluster delivers to: how its channel is set up, what it promises, and what has arrived there. */
sealed interface Destination permits Folder, MailServer, Service {
    enum Guarantee {
        ONCE("once"),
        /** The sender asks before it repeats, which cannot stop one that froze just before it sent. */
        ONCE_UNLESS_FROZEN("once, unless its sender was frozen"),
        AT_LEAST_ONCE("at least once");

        private final String words;

        Guarantee(String words) {
            this.words = words;
        }

        String words() {
            return words;
        }
    }

    /** Returns the name of its channel, which is also the channel's type. */
    String channel();

    Guarantee guarantee();

    /** Returns the channel's keys in one daemon's configuration, apart from those for retries. */
    String channelKeys(String daemon);

    /** Returns the keys of a {@code deliver} entry, which name what arrives after its run. */
    String deliveryKeys();

    /** Returns every copy, the oldest first. */
    List<Arrival> arrivals() throws IOException;

    /** Returns the name of the run that a copy claims to come from. */
    String runOf(Arrival copy);

    boolean isWhole(Arrival copy, Run run);

    /** Describes what was begun and abandoned, and is not among the arrivals. */
    List<String> leftovers() throws IOException;

    /** Tells whether the manual says that a kill in mid-upload leaves this for the service to remove. */
    default boolean isLeftToExpire(String leftover) {
        return false;
    }
}
