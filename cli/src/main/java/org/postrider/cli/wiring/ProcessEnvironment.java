package org.postrider.cli.wiring;

import java.io.OutputStream;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The parts of its process that a command uses.
 *
 * @param onTermination takes what to do when the process is asked to stop
 * @param clock null for the real ones: the database's, and this machine's
 */
public record ProcessEnvironment(
        Map<String, String> environment,
        OutputStream out,
        OutputStream err,
        Consumer<Runnable> onTermination,
        @Nullable Clock clock) {}
