package org.postrider.processor.capacity;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.postrider.queue.value.Line;

/** One attempt's share of its processor: first a place at its data source, and then one at its channel. */
public final class Slot implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(350);

    /** A task that was claimed ahead goes back to the queue before it would count as slow itself. */
    private static final Duration WAIT_FOR_SOURCE = TICK.multipliedBy(2);

    /** A report that has been rendered is worth a longer wait, since its bytes would have to be read again. */
    private static final Duration WAIT_FOR_CHANNEL = Duration.ofSeconds(10);

    private final Capacity capacity;
    private final Line line;
    private final @Nullable String report;
    private final boolean isOverflow;
    private volatile long since;
    private volatile boolean isAtSource = true;
    private @Nullable Semaphore held;
    private boolean wasTurnedAway;
    private boolean hasQueried;

    Slot(Capacity capacity, Line line, @Nullable String report, boolean isOverflow) {
        this.capacity = capacity;
        this.line = line;
        this.report = report;
        this.isOverflow = isOverflow;
        since = capacity.nanoTime();
    }

    /** Waits for a place at the data source, and says whether it got one. */
    public boolean enterSource(BooleanSupplier isStopped) {
        if (line.isJob() || isOverflow) {
            return true;
        }
        boolean entered = take(capacity.placesAtSource(line), WAIT_FOR_SOURCE, isStopped);
        since = capacity.nanoTime();
        return entered;
    }

    /** Notes that the attempt has run its report. One that finds a stored file says nothing about that report's speed. */
    public void noteQueried() {
        hasQueried = true;
    }

    /** Gives up the place at the data source, since the attempt has no more to query. */
    public void leaveSource() {
        boolean wasSlow = isSlowAt(capacity.nanoTime());
        if (isAtSource && report != null && !wasTurnedAway && (hasQueried || wasSlow)) {
            capacity.noteSpeed(report, wasSlow);
        }
        isAtSource = false;
        release();
    }

    /** Waits for a place at the channel, and says whether it got one. */
    public boolean enterChannel(BooleanSupplier isStopped) {
        leaveSource();
        return take(capacity.placesAtChannel(line), WAIT_FOR_CHANNEL, isStopped);
    }

    /** Waits for as long as it takes, which suits a file that is not stored and would have to be rendered again. */
    public boolean enterChannelPatiently(BooleanSupplier isStopped) {
        leaveSource();
        return take(capacity.placesAtChannel(line), Duration.ofNanos(Long.MAX_VALUE), isStopped);
    }

    /** Gives up the place at the channel before the slot is closed. */
    public void leaveChannel() {
        release();
    }

    @Override
    public void close() {
        leaveSource();
        capacity.remove(this, line, !wasTurnedAway);
    }

    Load.Use use(long now) {
        return new Load.Use(line, isAtSource, isSlowAt(now));
    }

    Optional<String> reportIfSlow(long now) {
        return Optional.ofNullable(report).filter(it -> isAtSource && isSlowAt(now));
    }

    private boolean isSlowAt(long now) {
        return now - since >= Capacity.SLOW.toNanos();
    }

    private boolean take(Semaphore places, Duration patience, BooleanSupplier isStopped) {
        try {
            for (long ticks = patience.toNanos() / TICK.toNanos(); ticks > 0 && !isStopped.getAsBoolean(); ticks--) {
                if (places.tryAcquire(TICK.toNanos(), TimeUnit.NANOSECONDS)) {
                    held = places;
                    return true;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        wasTurnedAway = true;
        return false;
    }

    private void release() {
        if (held != null) {
            held.release();
            held = null;
        }
    }
}
