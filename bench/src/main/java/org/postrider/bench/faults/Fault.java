package org.postrider.bench.faults;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.postrider.testing.TestService.Arrival;

/**
 * One fault that was injected into the cluster.
 *
 * @param node the victim; empty if it concerns all
 * @param fromNanos when it began, by {@link System#nanoTime}
 * @param stopsTheClock whether it may have left no agent at work
 */
record Fault(Kind kind, Optional<String> node, Instant began, long fromNanos, long untilNanos, boolean stopsTheClock) {
    /** This gives an agent time to start on a busy machine. */
    private static final Duration RESTART = Duration.ofSeconds(20);
    /** A delivery can have been accepted this long before a fault, without its outcome being committed yet. */
    private static final Duration IN_FLIGHT = Duration.ofSeconds(2);

    enum Kind {
        KILL_PROCESSOR("SIGKILL to a processor", 3),
        KILL_AGENT("SIGKILL to an agent", 1),
        KILL_ALL_AGENTS("SIGKILL to both agents, for longer than their grace", 0),
        KILL_BEFORE_OUTCOMES("SIGKILL to all processors, between arrival and outcome in each channel and a job", 0),
        TERMINATE("SIGTERM", 2),
        FREEZE("SIGSTOP past the lease", 2),
        FREEZE_BEFORE_ANSWERS("SIGSTOP to the processors that wait for each service, until another has taken over", 0),
        KILL_MYSQL("SIGKILL to MySQL", 1),
        CUT_COMMITS("connections cut in mid-commit", 5),
        STALL_MAIL("the mail server keeps mails and does not answer", 2),
        REFUSE_MAIL("the mail server answers 451", 2),
        LOSE_ANSWERS("each service keeps a delivery and hangs up", 1),
        THROTTLE("each service throttles", 1),
        LOCK_FOLDER("the folder is unwritable", 2),
        SKEW("a node's clock is minutes off", 1);

        private final String words;
        private final int weight;

        Kind(String words, int weight) {
            this.words = words;
            this.weight = weight;
        }

        String words() {
            return words;
        }

        /** Returns how likely this kind is, once each kind has happened. */
        int weight() {
            return weight;
        }
    }

    /** Tells whether this explains why one copy was followed by another. */
    boolean excuses(Destination destination, Arrival earlier, Arrival later) {
        boolean isFreeze = kind == Kind.FREEZE || kind == Kind.FREEZE_BEFORE_ANSWERS;
        if (destination.guarantee() == Destination.Guarantee.ONCE_UNLESS_FROZEN && !isFreeze) {
            return false;
        }
        return switch (kind) {
            case KILL_PROCESSOR, KILL_BEFORE_OUTCOMES, KILL_MYSQL -> caughtInFlight(earlier);
            // A node that thaws may also send after its successor has.
            case FREEZE, FREEZE_BEFORE_ANSWERS -> caughtInFlight(earlier) || caughtInFlight(later);
            case STALL_MAIL -> destination instanceof MailServer && caughtInFlight(earlier);
            case LOSE_ANSWERS -> destination instanceof Service && caughtInFlight(earlier);
            case KILL_AGENT, KILL_ALL_AGENTS, TERMINATE, CUT_COMMITS, REFUSE_MAIL, THROTTLE, LOCK_FOLDER, SKEW -> false;
        };
    }

    /** Tells whether a due time may be recorded as missed because of this. An outage counts from the last heartbeat. */
    boolean mayMiss(Instant due) {
        return stopsTheClock
                && due.isAfter(began.minus(IN_FLIGHT))
                && due.isBefore(began.plusNanos(untilNanos - fromNanos).plus(RESTART));
    }

    private boolean caughtInFlight(Arrival copy) {
        return node.map(copy.sender()::equals).orElse(true)
                && copy.nanos() - fromNanos >= -IN_FLIGHT.toNanos()
                && copy.nanos() - untilNanos <= IN_FLIGHT.toNanos();
    }
}
