package org.postrider.schema;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One recurring job of a daemon's, on a thread of its own. It outlasts a database outage, and any other failure. */
public final class BackgroundLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundLoop.class);
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(1);

    /** This is many times what a statement and its repetitions may take, even in an outage. */
    private static final Duration LONGEST_TURN = Duration.ofMinutes(10);

    private final String name;
    private final Supplier<Duration> step;
    private final Semaphore bell = new Semaphore(0);
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean started;
    private volatile boolean closing;
    private volatile @Nullable Long turnBeganNanos;
    private volatile @Nullable String trouble;

    /**
     * Prepares a chore.
     *
     * @param step does the job once, and says how long it can be left
     */
    public BackgroundLoop(String name, Supplier<Duration> step) {
        this.name = name;
        this.step = step;
    }

    public void start() {
        var thread = new Thread(this::repeat, name);
        thread.setDaemon(true);
        started = true;
        thread.start();
    }

    /** Has the job done again now, or straight after the turn that is under way. */
    public void wake() {
        bell.release();
    }

    /** Returns why the last round failed, if the reason was not an outage. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** Returns false if the loop's thread has died, or a round has gone on for so long that it will never end. */
    public boolean isResponsive() {
        Long began = turnBeganNanos;
        return closing
                || (ended.getCount() > 0 && (began == null || System.nanoTime() - began < LONGEST_TURN.toNanos()));
    }

    /** Returns when the turn that is under way has ended. */
    @Override
    public void close() {
        closing = true;
        wake();
        if (started && !InterruptibleWaits.on(ended, Duration.ofSeconds(15))) {
            LOG.warn("Stopping without waiting for {}", name);
        }
    }

    private void repeat() {
        try {
            while (!closing) {
                if (bell.tryAcquire(turn().toMillis(), TimeUnit.MILLISECONDS)) {
                    bell.drainPermits();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            ended.countDown();
        }
    }

    private Duration turn() {
        turnBeganNanos = System.nanoTime();
        try {
            Duration rest = step.get();
            trouble = null;
            return rest;
        } catch (RuntimeException e) {
            // The store reports an outage once for all chores, and a lasting failure is worth one line too.
            String message = name + " failed: " + e.getMessage();
            if (!(e instanceof StoreException known && known.isOutage()) && !message.equals(trouble)) {
                LOG.error(message, e instanceof StoreException || e instanceof InvalidValueException ? null : e);
                trouble = message;
            }
            return AFTER_A_FAILURE;
        } finally {
            turnBeganNanos = null;
        }
    }
}
