package org.postrider.processor.task;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.postrider.queue.value.Avoided;

/**
 * Keeps a quarter of the workers out of any one report or channel, so that a slow query or a dead server cannot take
 * them all. With fewer than four workers there is no such reserve.
 */
final class Bulkheads {
    /** Long enough for a place to come free wherever work is moving. */
    private static final Duration PATIENCE = Duration.ofMillis(500);

    private final int places;
    private final Map<Name, Semaphore> compartments = new ConcurrentHashMap<>();
    private final Set<Name> jammed = ConcurrentHashMap.newKeySet();

    private final Map<String, Instant> resting = new ConcurrentHashMap<>();

    private record Name(boolean isChannel, String name) {}

    /** A worker's place, to be given up when it moves on. */
    interface Place extends AutoCloseable {
        @Override
        void close();
    }

    /** No place came free. */
    static final class FullException extends Exception {}

    Bulkheads(int workers) {
        places = workers - workers / 4;
    }

    Place enterReport(String report) throws FullException {
        return enter(new Name(false, report));
    }

    Place enterChannel(String channel) throws FullException {
        return enter(new Name(true, channel));
    }

    /** Leaves a channel's tasks in the queue until its rate limit allows another. */
    void rest(String channel, Instant until) {
        resting.put(channel, until);
    }

    Optional<Instant> nextRestEnds() {
        return resting.values().stream().min(Comparator.naturalOrder());
    }

    /** Those that rest, and those that have turned a worker away and have not had one leave since. */
    Avoided jammed(Instant now) {
        resting.values().removeIf(until -> !until.isAfter(now));
        jammed.removeIf(name -> compartment(name).availablePermits() > 0);
        return new Avoided(names(true), Set.of(), names(false))
                .and(new Avoided(Set.copyOf(resting.keySet()), Set.of(), Set.of()));
    }

    private Place enter(Name name) throws FullException {
        Semaphore compartment = compartment(name);
        try {
            if (compartment.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return () -> {
                    jammed.remove(name);
                    compartment.release();
                };
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        jammed.add(name);
        throw new FullException();
    }

    private Semaphore compartment(Name name) {
        return compartments.computeIfAbsent(name, it -> new Semaphore(places, true));
    }

    private Set<String> names(boolean ofChannels) {
        return jammed.stream()
                .filter(name -> name.isChannel() == ofChannels)
                .map(Name::name)
                .collect(toSet());
    }
}
