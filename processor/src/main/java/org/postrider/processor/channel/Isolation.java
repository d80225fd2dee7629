package org.postrider.processor.channel;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.schema.DaemonThreads;

/** Runs an added plugin's code so that it finds its own libraries, and can neither break nor hold up its caller. */
record Isolation(String name, ClassLoader loader) {
    /** For what the API says must do no I/O. */
    private static final Duration QUICK = Duration.ofSeconds(10);

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(new DaemonThreads("plugin"));

    interface Call<T> {
        T make() throws IOException;
    }

    /** On the caller's thread, for a caller that sets its own limit. */
    <T> T run(Call<T> call) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return call.make();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    <T> T ask(String what, Call<T> call) {
        return ask(what, QUICK, call);
    }

    /**
     * On another thread.
     *
     * @throws InvalidValueException if the plugin throws, hangs or gives no answer
     */
    <T> T ask(String what, Duration limit, Call<T> call) {
        Future<T> answer = THREADS.submit(() -> requireNonNull(run(call), "it returned null"));
        try {
            return answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            throw new InvalidValueException(
                    cause instanceof IOException && cause.getMessage() != null
                            ? cause.getMessage()
                            : "the plugin " + name + " threw in " + what + ": " + cause
                                    + (cause.getCause() == null ? "" : ", from " + cause.getCause()),
                    e);
        } catch (TimeoutException e) {
            throw new InvalidValueException(
                    "the plugin " + name + " did not finish " + what + " within " + Durations.format(limit), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InvalidValueException("the plugin " + name + " was interrupted in " + what, e);
        } finally {
            answer.cancel(true);
        }
    }
}
