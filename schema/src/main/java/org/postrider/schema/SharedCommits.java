package org.postrider.schema;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.postrider.schema.table.Tables;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Does in one transaction what threads have asked for since the one before. The busier the node, the more each commit
 * carries.
 */
final class SharedCommits implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SharedCommits.class);

    private final Store store;
    private final Queue<Request<?, ?>> waiting = new ConcurrentLinkedQueue<>();
    private final ExecutorService committer = Executors.newSingleThreadExecutor(new DaemonThreads("commits"));

    /** A request's answer is empty if the shared transaction failed. */
    private record Request<T, R>(BulkWork<T, R> work, T item, CompletableFuture<Optional<R>> answer) {}

    SharedCommits(Store store) {
        this.store = store;
    }

    /** After a failure each item is tried on its own, so that one which cannot be stored harms no other. */
    <T, R> R submit(BulkWork<T, R> work, T item) {
        var request = new Request<>(work, item, new CompletableFuture<>());
        waiting.add(request);
        try {
            committer.execute(this::commitWaiting);
        } catch (RejectedExecutionException closed) {
            request.answer().complete(Optional.empty());
        }
        return request.answer()
                .join()
                .orElseGet(() -> store.patiently(
                        tables -> work.apply(tables, List.of(item)).get(0)));
    }

    @Override
    public void close() {
        committer.shutdown();
    }

    private void commitWaiting() {
        if (waiting.isEmpty()) {
            return;
        }
        Map<BulkWork<?, ?>, List<Request<?, ?>>> byWork = new LinkedHashMap<>();
        for (Request<?, ?> next = waiting.poll(); next != null; next = waiting.poll()) {
            byWork.computeIfAbsent(next.work(), work -> new ArrayList<>()).add(next);
        }

        try {
            store.once(tables -> byWork.entrySet().stream()
                            .map(it -> apply(tables, it.getKey(), it.getValue()))
                            .toList())
                    .forEach(Runnable::run);
        } catch (RuntimeException e) {
            LOG.debug("A shared commit failed, so its parts are tried one by one: {}", e.getMessage());
        } finally {
            byWork.values()
                    .forEach(requests ->
                            requests.forEach(request -> request.answer().complete(Optional.empty())));
        }
    }

    /** Returns what hands out the answers, for after the commit. */
    @SuppressWarnings("unchecked") // They were grouped by their work, whose types they therefore share.
    private static <T, R> Runnable apply(Tables tables, BulkWork<T, R> work, List<Request<?, ?>> grouped) {
        List<Request<T, R>> requests =
                grouped.stream().map(it -> (Request<T, R>) it).toList();
        Iterator<R> results = work.apply(
                        tables, requests.stream().map(Request::item).toList())
                .iterator();
        return () -> requests.forEach(request -> request.answer().complete(Optional.of(results.next())));
    }
}
