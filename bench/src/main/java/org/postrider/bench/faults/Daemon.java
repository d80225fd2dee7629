package org.postrider.bench.faults;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;
import org.postrider.testing.Programs;
import org.postrider.testing.TcpProxy;

/** One node's process, which only a fault may end. It reaches the database through a cable of its own. */
final class Daemon implements AutoCloseable {
    static final Duration LEASE = Duration.ofSeconds(4);
    static final Duration GRACE = Duration.ofSeconds(3);

    private final Site site;
    private final String name;
    private final TcpProxy cable;
    private final Path configuration;
    private final Path faketime;
    private volatile Process process;
    private volatile long startsBefore;
    private volatile CompletableFuture<?> trouble = CompletableFuture.completedFuture(true);

    /** A daemon's role is its name without the number. */
    Daemon(Site site, String name, List<Destination> destinations, Path faketime) throws IOException {
        this.site = site;
        this.name = name;
        this.faketime = faketime;
        cable = new TcpProxy(site.url());
        configuration = site.configure(
                name + ".yaml",
                Site.plain(cable.url()),
                List.of("staging: " + Site.writableLogin(Site.plain(cable.url()))),
                """
                agent: {grace: %d}
                processor: {pollingInterval: 1s, lease: %d}
                hosts: {here: {type: local, workDir: work}}
                channels:
                %s""".formatted(GRACE.toSeconds(), LEASE.toSeconds(), channels(destinations, name)));
        process = launch(0);
    }

    String name() {
        return name;
    }

    TcpProxy cable() {
        return cable;
    }

    Path log() {
        return site.folder().resolve(name + ".log");
    }

    boolean isAgent() {
        return name.startsWith("agent");
    }

    /** Tells whether the daemon is at work, and not in the middle of a fault. */
    boolean isReady() {
        return trouble.isDone() && process.isAlive() && starts() > startsBefore;
    }

    void awaitReady() {
        Machine.within(Duration.ofMinutes(2))
                .alias(name + " is at work")
                .failFast(name + " has ended by itself", () -> !process.isAlive())
                .pollInterval(Duration.ofMillis(100))
                .until(this::isReady);
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Returns its exit code. */
    int terminate() {
        process.destroy();
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    void start(int minutesOff) throws IOException {
        startsBefore = starts();
        process = launch(minutesOff);
    }

    /** Returns at once, and thaws the daemon when the given future is complete. */
    void freezeUntil(CompletableFuture<?> thaw) {
        signal("STOP");
        trouble = thaw.thenRun(() -> signal("CONT"));
    }

    @Override
    public void close() throws IOException {
        cable.close();
    }

    private static String channels(List<Destination> destinations, String daemon) {
        return destinations.stream()
                .map(destination -> "  %s: {%s, maxNumberOfRetries: 1000, periodBetweenRetries: 1s}\n"
                        .formatted(destination.channel(), destination.channelKeys(daemon)))
                .collect(joining());
    }

    private Process launch(int minutesOff) throws IOException {
        ProcessBuilder command = site.command(name.replaceAll("-.*", ""), "--config", configuration.toString());
        command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Xmx256m");
        if (minutesOff != 0) {
            command.command()
                    .addAll(
                            0,
                            List.of(
                                    "env",
                                    "LD_PRELOAD=" + faketime,
                                    Table.format("FAKETIME=%+dm", minutesOff),
                                    "FAKETIME_DONT_FAKE_MONOTONIC=1",
                                    "FAKETIME_FORCE_MONOTONIC_FIX=0"));
        }
        // Root could write into the unwritable folder.
        if (System.getProperty("user.name").equals("root")) {
            command.command().addAll(0, List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        Process started = site.start(command, name);
        // libfaketime leaves these behind when its process is killed.
        Stream.of("faketime_shm_", "sem.faketime_sem_")
                .filter(file -> minutesOff != 0)
                .forEach(file -> new File("/dev/shm/" + file + started.pid()).deleteOnExit());
        return started;
    }

    private long starts() {
        try (Stream<String> lines = Files.lines(log())) {
            return lines.filter(line -> line.contains(" has started")).count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void signal(String signal) {
        Programs.run(site.folder(), "sh", "-c", "kill -" + signal + " " + process.pid());
    }
}
