package org.postrider.reports.ssrs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.postrider.reports.api.Cancellation;

/**
 * A request that its caller can walk away from. The HTTP client cannot be interrupted, and hanging up waits for a read
 * that is under way, so each step that waits for the server runs on another thread.
 */
final class Exchange implements AutoCloseable {
    private final HttpURLConnection http;
    private final Cancellation cancellation;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(work -> daemon(work, "download"));

    Exchange(HttpURLConnection http, Cancellation cancellation) {
        this.http = http;
        this.cancellation = cancellation;
    }

    /**
     * Runs a step, and waits for it.
     *
     * @throws CancellationException if the work is cancelled before the step ends
     */
    <T> T await(Callable<T> step) throws IOException {
        if (cancellation.isCancelled()) {
            throw new CancellationException();
        }
        Future<T> result = reader.submit(step);
        Cancellation.Registration watch = cancellation.onCancel(() -> result.cancel(false));
        try (watch) {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    @Override
    public void close() {
        reader.shutdown();
        daemon(this::hangUp, "hang-up").start();
    }

    /** Hanging up is repeated each second, since it has no effect on a connection that is still being made. */
    private void hangUp() {
        try {
            do {
                http.disconnect();
            } while (!reader.awaitTermination(1, TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread daemon(Runnable work, String name) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
