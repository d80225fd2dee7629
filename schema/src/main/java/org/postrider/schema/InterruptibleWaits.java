package org.postrider.schema;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Waits that treat an interruption as the signal that they were waiting for. */
public final class InterruptibleWaits {
    private InterruptibleWaits() {}

    /** Returns true if the latch opened before the time was up. */
    public static boolean on(CountDownLatch latch, Duration atMost) {
        try {
            return latch.await(atMost.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** Returns false if the thread was interrupted first. */
    public static boolean forAbout(Duration duration) {
        return !on(new CountDownLatch(1), duration);
    }
}
