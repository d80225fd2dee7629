package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.model.text.Durations;
import org.postrider.processor.LogContext;
import org.postrider.processor.channel.OpenChannel;
import org.postrider.schema.DaemonThreads;

/** Calls a plugin on a thread of its own, so that one which throws or hangs costs one attempt and nothing else. */
final class PluginCall {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(new DaemonThreads("delivery"));

    private PluginCall() {}

    static Outcome deliver(OpenChannel channel, Notification notification, Findings findings) {
        Future<Outcome> call = THREADS.submit(LogContext.carriedInto(
                () -> requireNonNull(channel.plugin().deliver(notification), "the plugin returned no outcome")));
        Duration limit = channel.limits().attemptTimeout();
        String said;
        try {
            return call.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            said = cause instanceof IOException && cause.getMessage() != null
                    ? cause.getMessage()
                    : "the plugin threw " + cause;
        } catch (TimeoutException e) {
            said = "given up at the channel's attemptTimeout of " + Durations.format(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            said = "interrupted";
        }
        call.cancel(true);
        return new Outcome.Retry(findings.status().isEmpty() ? said : findings.status() + ": " + said);
    }
}
