package org.postrider.schema;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Dialect;

/**
 * The database's time, which is the only one that all nodes share. Between readings it runs on the monotonic timer, so
 * setting this machine's clock does not move it.
 */
final class DatabaseClock implements InstantSource {
    private static final long STALE_NANOS = Duration.ofSeconds(5).toNanos();

    private final String query;
    private volatile @Nullable Reading reading;

    private record Reading(Instant time, long nanos) {}

    DatabaseClock(Dialect dialect) {
        query = dialect.clockQuery();
    }

    /** The reading is dated by its arrival, so this clock may lag by a round trip, and is never ahead. */
    void readIfStale(Connection connection) throws SQLException {
        Reading last = reading;
        if (last == null || System.nanoTime() - last.nanos() > STALE_NANOS) {
            try (Statement statement = connection.createStatement();
                    ResultSet now = statement.executeQuery(query)) {
                now.next();
                long arrived = System.nanoTime();
                reading = new Reading(now.getObject(1, LocalDateTime.class).toInstant(ZoneOffset.UTC), arrived);
            }
        }
    }

    @Override
    public Instant instant() {
        Reading last = requireNonNull(reading);
        return last.time().plusNanos(System.nanoTime() - last.nanos()).truncatedTo(ChronoUnit.MICROS);
    }
}
