package org.postrider.delivery.mail;

import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Limits how many mails are on their way at once: to the channel's {@code maxConnections}, and to what the server has
 * lately been found to take.
 */
final class ConnectionLimit {
    /** Another program may have used the same mailbox for a while, so a lower limit is not kept for good. */
    private static final Duration LEARNED_FOR = Duration.ofMinutes(1);

    private final int configured;
    private final Duration patience;
    private int learned = Integer.MAX_VALUE;
    private long learnedAtNanos;
    private int inUse;

    /** Whether several mails have been on their way together since the last time that none was. */
    private boolean hasOverlapped;

    ConnectionLimit(int configured, Duration patience) {
        this.patience = patience;
        this.configured = configured;
    }

    /** Returns false if no connection came free in time. Otherwise the caller must {@link #release} it. */
    synchronized boolean acquire() throws InterruptedIOException {
        long end = System.nanoTime() + patience.toNanos();
        try {
            while (inUse >= limit()) {
                long left = end - System.nanoTime();
                if (left <= 0) {
                    return false;
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for a free connection");
        }
        hasOverlapped = inUse > 0;
        inUse++;
        return true;
    }

    /**
     * Notes that the server has refused the caller's connection as one too many.
     *
     * @return false if the caller was refused though it went alone, so that other programs hold the server's connections.
     *     A mail that went beside it may have ended by now, and left a connection for the caller's next try.
     */
    synchronized boolean lower() {
        int before = limit();
        // Of a crowd that is refused together, the last one sees only those that the server has taken.
        learned = Math.max(1, Math.min(before, inUse - 1));
        learnedAtNanos = System.nanoTime();
        return hasOverlapped || before > 1;
    }

    synchronized void release() {
        inUse--;
        notifyAll();
    }

    private int limit() {
        return System.nanoTime() - learnedAtNanos < LEARNED_FOR.toNanos() ? Math.min(configured, learned) : configured;
    }
}
