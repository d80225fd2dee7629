package org.postrider.schema;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.flywaydb.core.api.MigrationInfo;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Durations;

/** Tells of each migration as it starts and ends, and gives a sign of life whenever there has been no news for a while. */
final class MigrationProgress implements AutoCloseable {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(5);

    private final Consumer<String> listener;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new DaemonThreads("migration-progress"));

    private @Nullable String running;
    private long startedAt = System.nanoTime();
    private long toldAt = System.nanoTime();

    MigrationProgress(Consumer<String> listener) {
        this.listener = listener;
        var unused = timer.scheduleWithFixedDelay(this::showLife, 1, 1, TimeUnit.SECONDS);
    }

    synchronized void started(MigrationInfo migration) {
        running = "Migration " + migration.getVersion() + " (" + migration.getDescription() + ")";
        startedAt = System.nanoTime();
        tell(running + " has started.");
    }

    synchronized void ended() {
        tell(running + " is done, after " + elapsed() + ".");
        running = null;
        startedAt = System.nanoTime();
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private synchronized void showLife() {
        if (System.nanoTime() - toldAt >= LONGEST_SILENCE.toNanos()) {
            tell(
                    running == null
                            ? "Still waiting for the database, after " + elapsed()
                                    + ". It may be finishing a statement of another postrider migrate."
                            : running + " is still running, after " + elapsed() + ".");
        }
    }

    private String elapsed() {
        return Durations.roughly(Duration.ofNanos(System.nanoTime() - startedAt));
    }

    private void tell(String line) {
        toldAt = System.nanoTime();
        listener.accept(line);
    }
}
