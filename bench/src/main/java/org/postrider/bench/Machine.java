package org.postrider.bench;

import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The machine on which a benchmark runs, as its script has prepared it. */
public final class Machine {
    @Option(names = "--scratch", required = true, hidden = true)
    private Path scratch;

    @Option(names = "--port", required = true, hidden = true)
    private int port;

    public Path scratch() {
        return scratch;
    }

    public int mysqlPort() {
        return port;
    }

    public String launcher() {
        return scratch.resolve("postrider/bin/postrider").toString();
    }

    /** Starts one of this module's classes in a JVM of its own. */
    public static List<String> java(List<String> options, Class<?> main, String... arguments) {
        return Stream.of(
                        List.of(
                                System.getProperty("java.home") + "/bin/java",
                                "-cp",
                                System.getProperty("java.class.path")),
                        options,
                        List.of(main.getName()),
                        List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    /** Runs a benchmark's command and exits. However it ends, no thread or process of it stays behind. */
    public static void runAndExit(CommandLine command, String... arguments) {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        // Picocli lets an Error pass, and the servers' threads would then keep the JVM alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> {
            thread.getThreadGroup().uncaughtException(thread, error);
            System.exit(1);
        });
        System.exit(command.execute(arguments));
    }

    public static void say(String progress) {
        System.err.println(progress);
    }

    public static ConditionFactory within(Duration limit) {
        return await().dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .atMost(limit);
    }
}
