package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import org.postrider.model.settings.ProcessorSettings;
import org.postrider.model.text.Words;
import org.postrider.processor.LogContext;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Recipients;
import org.postrider.queue.table.Tasks;
import org.postrider.queue.value.Avoided;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Recipient;
import org.postrider.schema.DaemonThreads;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;
import org.postrider.schema.value.StoredCatalog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Claims tasks for the free workers, and keeps the leases of those at work. */
public final class Dispatcher {
    /** Work that has outlived this many holders may be what kills them, so it gets the node to itself. */
    private static final int LOST_LEASES_BEFORE_ALONE = 2;

    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final Store store;
    private final ProcessorSettings settings;
    private final Bulkheads bulkheads;
    private final Worker worker;
    private final Runnable wake;
    private final ExecutorService threads;
    private final Set<Lease> held = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Instant> nextWaitEnds = new AtomicReference<>(Instant.MIN);

    /** Lanes in which a task has ended, whose next run the next claim lets go. After a crash the caretaker does. */
    private final Queue<String> lanesLeft = new ConcurrentLinkedQueue<>();

    private record Claimed(List<Lease> leases, StoredCatalog catalog) {}

    /**
     * Prepares the service.
     *
     * @param wake has {@link #step} called soon, because a worker is free or a task is ready
     * @param onEventRaised told when a task has put an event into the queue
     */
    public Dispatcher(TaskContext shop, Runnable wake, Runnable onEventRaised) {
        store = shop.store();
        settings = shop.settings();
        this.wake = wake;
        bulkheads = new Bulkheads(settings.workers());
        worker = new Worker(shop, bulkheads, wake, onEventRaised, lanesLeft::add);
        threads = Executors.newFixedThreadPool(settings.workers(), new DaemonThreads("worker"));
    }

    /**
     * What a step came to.
     *
     * @param lookAgainAt when a waiting task next needs a look
     */
    public record Step(int started, Instant lookAgainAt) {}

    /** Starts what can be started. */
    public Step step() {
        Instant now = store.clock().instant();
        if (!now.isBefore(requireNonNull(nextWaitEnds.get()))) {
            nextWaitEnds.set(now.plus(settings.pollingInterval()));
            store.transaction(tables -> Tasks.in(tables).wakeDue()).ifPresent(this::lookAgainBy);
        }
        int free = held.stream().anyMatch(lease -> isSuspect(lease.claim())) ? 0 : settings.workers() - held.size();
        Optional<Claimed> found = free > 0 ? giveTurnsAndClaim(free) : Optional.empty();
        found.ifPresent(claimed -> {
            held.addAll(claimed.leases());
            claimed.leases()
                    .forEach(lease -> threads.execute(
                            () -> LogContext.forRecord(lease.claim().id(), () -> work(lease, claimed.catalog()))));
        });
        bulkheads.nextRestEnds().filter(now::isBefore).ifPresent(this::lookAgainBy);
        int started = found.map(claimed -> claimed.leases().size()).orElse(0);
        return new Step(started, requireNonNull(nextWaitEnds.get()));
    }

    /** Extends the leases, and stops the work that is no longer wanted or no longer this node's. */
    public void renewLeases() {
        List<Lease> leases = List.copyOf(held);
        if (leases.isEmpty()) {
            return;
        }
        Instant until = store.clock().instant().plus(settings.lease());
        List<Claim> standing = store.transaction(tables ->
                Leases.in(tables).renew(leases.stream().map(Lease::claim).toList(), settings.lease()));
        for (Lease lease : leases) {
            Optional<Claim> claim = standing.stream()
                    .filter(it -> it.id() == lease.claim().id()
                            && it.fence() == lease.claim().fence())
                    .findFirst();
            if (claim.isEmpty() || claim.get().cancelledBy() != null) {
                lease.withdraw();
            } else {
                lease.renewedUntil(until);
            }
        }
    }

    /** Has the next step look at the waiting tasks too, if it comes at this time or later. */
    public void lookAgainBy(Instant time) {
        nextWaitEnds.accumulateAndGet(time, BinaryOperator.minBy(Comparator.naturalOrder()));
    }

    public boolean isIdle() {
        return held.isEmpty();
    }

    /** After the last step: hands back queries, and lets deliveries end. */
    public void stop(Duration patience) {
        threads.shutdown();
        held.forEach(Lease::interrupt);
        try {
            if (!threads.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS) && !held.isEmpty()) {
                LOG.warn("Leaving {} to be taken over when the lease ends", Words.count(held.size(), "task"));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Optional<Claimed> giveTurnsAndClaim(int free) {
        Set<String> lanes = new HashSet<>();
        for (String lane = lanesLeft.poll(); lane != null; lane = lanesLeft.poll()) {
            lanes.add(lane);
        }
        return store.transaction(tables -> {
            Tasks.in(tables).giveTurns(lanes);
            return claim(tables, free);
        });
    }

    private Optional<Claimed> claim(Tables tables, int free) {
        ActivePauses pauses = tables.pauses().active();
        if (pauses.has(Pause.Scope.PROCESSOR)) {
            return Optional.empty();
        }
        List<Claim> offers = Leases.in(tables).offers(free, Avoided.by(pauses).and(bulkheads.jammed(tables.now())));
        List<Claim> claims = !offers.isEmpty() && isSuspect(offers.get(0)) && free == settings.workers()
                ? offers.subList(0, 1)
                : offers.stream().takeWhile(offer -> !isSuspect(offer)).toList();
        if (claims.isEmpty()) {
            return Optional.empty();
        }
        Leases.in(tables).take(claims, settings.lease());
        List<Long> ids = claims.stream().map(Claim::id).toList();
        Map<Long, HistoryRecord> records = HistorySearch.in(tables).byId(ids);
        Map<Long, List<Recipient>> recipients = Recipients.in(tables).of(ids);
        List<Lease> leases = new ArrayList<>();
        for (Claim claim : claims) {
            HistoryRecord record = records.get(claim.id());
            if (record == null) {
                // Somebody deleted the history by hand, and with it all that says what the task was.
                Leases.in(tables).finish(List.of(claim.id()));
            } else {
                leases.add(new Lease(
                        claim,
                        record,
                        recipients.getOrDefault(claim.id(), List.of()),
                        tables.now().plus(settings.lease())));
            }
        }
        return Optional.of(new Claimed(leases, tables.catalog()));
    }

    private void work(Lease lease, StoredCatalog catalog) {
        try {
            worker.work(lease, catalog).ifPresent(this::lookAgainBy);
        } catch (RuntimeException e) {
            LOG.error(
                    "Its outcome could not be stored, so it is taken up again when its lease ends: {}", e.getMessage());
        } finally {
            held.remove(lease);
            wake.run();
        }
    }

    private static boolean isSuspect(Claim claim) {
        return claim.lostLeases() >= LOST_LEASES_BEFORE_ALONE;
    }
}
