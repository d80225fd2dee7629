package org.postrider.schema;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Fault;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Knows since when this node has been able to use the database, and logs each outage and its end once. */
final class Reachability {
    private static final Logger LOG = LoggerFactory.getLogger(Reachability.class);

    /** A database that takes no writes still answers reads, so that outage is over only when it stops showing. */
    private static final Duration QUIET = Duration.ofSeconds(3);

    private final Database database;
    private final Clock clock;
    private volatile @Nullable Instant since;
    private @Nullable StoreException outage;
    private long outageSeenNanos;

    Reachability(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    void succeeded() {
        if (since == null) {
            endOutage();
        }
    }

    synchronized void failed(StoreException failure) {
        boolean hasNeverConnected = since == null && outage == null;
        if (!failure.fault().isOutage() || hasNeverConnected) {
            return;
        }
        if (outage == null || outage.fault() != failure.fault()) {
            LOG.warn("Waiting, because {}", failure.getMessage());
        }
        since = null;
        outage = failure;
        outageSeenNanos = System.nanoTime();
    }

    Duration duration() {
        Instant start = since;
        return start == null ? Duration.ZERO : Duration.between(start, clock.instant());
    }

    synchronized Optional<StoreException> outage() {
        return Optional.ofNullable(outage);
    }

    private synchronized void endOutage() {
        boolean mayLast = outage != null
                && outage.fault() != Fault.UNREACHABLE
                && System.nanoTime() - outageSeenNanos < QUIET.toNanos();
        if (since == null && !mayLast) {
            since = clock.instant();
            outage = null;
            LOG.info("Connected to {}", database);
        }
    }
}
