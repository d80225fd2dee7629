package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Postrider in a process of its own, to be signalled and killed. */
final class Spawned implements AutoCloseable {

    private static final List<String> FRUGAL = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final Process process;
    private final Path log;

    Spawned(Path config, String... arguments) throws IOException {
        this(Map.of(), config, arguments);
    }

    Spawned(Map<String, String> environment, Path config, String... arguments) throws IOException {
        this(List.of(), FRUGAL, environment, config, arguments);
    }

    private Spawned(
            List<String> launcher,
            List<String> options,
            Map<String, String> environment,
            Path config,
            String... arguments)
            throws IOException {
        log = Files.createTempFile(config.getParent(), arguments[0], ".log");
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("java.home") + "/bin/java",
                "-Duser.timezone=America/Los_Angeles",
                "-Duser.language=de",
                "-Djava.io.tmpdir=" + config.getParent(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(1, options);
        command.addAll(List.of(arguments));
        command.addAll(List.of("--config", config.toString()));
        var builder = new ProcessBuilder(command);
        // Taken from the environment, they would be announced in the log.
        String inherited = builder.environment().remove("JAVA_TOOL_OPTIONS");
        if (inherited != null && !inherited.isBlank()) {
            builder.command().addAll(1, List.of(inherited.strip().split("\\s+")));
        }
        builder.command().addAll(0, launcher);
        builder.environment().putAll(environment);
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    static Spawned inSmallHeap(Path config, String... arguments) throws IOException {
        return new Spawned(
                List.of(),
                List.of("-XX:TieredStopAtLevel=4", "-Xmx256m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError"),
                Map.of(),
                config,
                arguments);
    }

    /** The launcher is a command that prepares something, and then becomes the process. */
    static Spawned through(List<String> launcher, Path config, String... arguments) throws IOException {
        return new Spawned(launcher, FRUGAL, Map.of(), config, arguments);
    }

    /** Sends SIGTERM, and returns the exit code. */
    int stop() throws InterruptedException {
        process.destroy();
        return exit();
    }

    int exit() throws InterruptedException {
        assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
        return process.exitValue();
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    /** Waits until it has logged something, and returns the pattern's first group. */
    String awaitLog(String pattern) {
        Matcher found = await().atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(20))
                .failFast(() -> assertThat(process.isAlive()).as(log()).isTrue())
                .until(() -> Pattern.compile(pattern).matcher(log()), Matcher::find);
        return found.group(1);
    }

    /** Sends SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
