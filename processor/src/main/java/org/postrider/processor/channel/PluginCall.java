package org.postrider.processor.channel;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.postrider.processor.LogContext;
import org.postrider.schema.DaemonThreads;

/**
 * Calls a plugin on a thread of its own, so that one which throws or hangs cannot break or hold up its caller.
 *
 * @param threw the words for a fault; an {@link IOException} has its own
 */
record PluginCall(Duration limit, Function<Throwable, String> threw, String timedOut, String interrupted) {
    static final ExecutorService THREADS = Executors.newCachedThreadPool(new DaemonThreads("plugin"));

    /** However the call fails, the exception's message is one for people. */
    <T> T make(Callable<T> call) throws IOException {
        Future<T> answer = THREADS.submit(LogContext.carriedInto(call));
        try {
            return answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            throw cause instanceof IOException told && told.getMessage() != null
                    ? told
                    : new IOException(threw.apply(cause), cause);
        } catch (TimeoutException e) {
            throw new IOException(timedOut, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(interrupted, e);
        } finally {
            answer.cancel(true);
        }
    }
}
