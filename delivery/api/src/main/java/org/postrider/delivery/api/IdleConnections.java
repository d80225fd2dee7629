package org.postrider.delivery.api;

import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;

/** The connections that a channel keeps open between deliveries. Any number of threads can share it. */
public final class IdleConnections<T> implements AutoCloseable {
    /** Servers close idle connections and firewalls forget them, and a forgotten one costs a whole time-out. */
    private static final Duration LONGEST_IDLE = Duration.ofSeconds(20);

    private final Consumer<T> closer;
    private final Deque<Idle<T>> idle = new ConcurrentLinkedDeque<>();

    private record Idle<C>(C connection, long sinceNanos) {}

    /** The closer must not throw, even for a connection that is dead. */
    public IdleConnections(Consumer<T> closer) {
        this.closer = closer;
    }

    /** Returns the connection that was used last, unless that is too long ago. It may have died all the same. */
    public Optional<T> take() {
        for (Idle<T> kept = idle.pollFirst(); kept != null; kept = idle.pollFirst()) {
            if (System.nanoTime() - kept.sinceNanos() < LONGEST_IDLE.toNanos()) {
                return Optional.of(kept.connection());
            }
            closer.accept(kept.connection());
        }
        return Optional.empty();
    }

    public void keep(T connection) {
        idle.addFirst(new Idle<>(connection, System.nanoTime()));
    }

    @Override
    public void close() {
        for (Idle<T> kept = idle.pollFirst(); kept != null; kept = idle.pollFirst()) {
            closer.accept(kept.connection());
        }
    }
}
