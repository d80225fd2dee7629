package org.postrider.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that tests run. {@code bin/test} fetches them, and puts them on the PATH. */
public final class Programs {
    private Programs() {}

    /** Skips the calling test, and says why, if there is no such program. */
    public static String find(String name) {
        Optional<Path> found = Stream.of(
                        requireNonNullElse(System.getenv("PATH"), "").split(":", -1))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        need(found.isPresent(), name);
        return found.orElseThrow().toString();
    }

    /** Where {@code bin/test --all} has provided everything, a skipped test would hide a fault in it. */
    public static void need(boolean present, String what) {
        // The benchmarks come here too, and have no JUnit to load.
        if (present) {
            return;
        }
        String message = "This test needs " + what + ", which bin/test --all provides";
        if (System.getenv("POSTRIDER_TEST_SKIP_NOTHING") != null) {
            throw new IllegalStateException(message);
        }
        abort(message);
    }

    /** Runs a command in a folder, and returns what it printed. It must succeed. */
    public static String run(Path folder, String... command) {
        return run(new ProcessBuilder(command).directory(folder.toFile()), "");
    }

    /** Runs a command with the given standard input. */
    public static String run(ProcessBuilder command, String input) {
        try {
            Process process = command.redirectErrorStream(true).start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String said = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command.command() + " failed: " + said);
            }
            return said;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
