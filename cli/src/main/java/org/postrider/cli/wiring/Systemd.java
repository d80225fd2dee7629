package org.postrider.cli.wiring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.newsclub.net.unix.AFUNIXDatagramChannel;
import org.newsclub.net.unix.AFUNIXSocketAddress;
import org.postrider.cli.print.Terminal;
import org.postrider.schema.BackgroundLoop;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells systemd how a daemon is doing, by the protocol of {@code sd_notify}. Outside systemd it does nothing. */
public final class Systemd {
    private static final Logger LOG = LoggerFactory.getLogger(Systemd.class);

    private final Map<String, String> environment;

    Systemd(Map<String, String> environment) {
        this.environment = environment;
        // The socket library unpacks native code, which a /tmp that is mounted noexec would not let it load.
        Optional.ofNullable(environment.get("STATE_DIRECTORY"))
                .ifPresent(folders ->
                        System.setProperty("org.newsclub.net.unix.library.tmpdir", folders.split(":", -1)[0]));
    }

    /** Reports the reason, and asks systemd for another minute to start in. */
    void waiting(String reason) {
        send("STATUS=Waiting, because " + Terminal.oneLine(reason) + "\nEXTEND_TIMEOUT_USEC=60000000");
    }

    public void ready() {
        send("READY=1\nSTATUS=At work");
    }

    public void stopping() {
        send("STOPPING=1\nSTATUS=Finishing what is under way");
    }

    /** Keeps the watchdog quiet for as long as the daemon is responsive. Returns empty if the unit has no watchdog. */
    public Optional<BackgroundLoop> watchdog(BooleanSupplier isResponsive) {
        return Optional.ofNullable(environment.get("WATCHDOG_USEC"))
                .filter(micros -> micros.matches("[1-9]\\d{0,15}"))
                .map(micros -> Duration.of(Long.parseLong(micros), ChronoUnit.MICROS))
                .map(limit -> new BackgroundLoop("answering the watchdog", () -> {
                    if (isResponsive.getAsBoolean()) {
                        send("WATCHDOG=1");
                    } else {
                        LOG.error("Part of this daemon is stuck, so it leaves systemd's watchdog to restart it");
                    }
                    return limit.dividedBy(3);
                }));
    }

    private void send(String message) {
        String socket = environment.getOrDefault("NOTIFY_SOCKET", "");
        if (socket.isEmpty()) {
            return;
        }
        try (AFUNIXDatagramChannel channel = AFUNIXDatagramChannel.open()) {
            channel.send(
                    ByteBuffer.wrap(message.getBytes(UTF_8)),
                    socket.startsWith("@")
                            ? AFUNIXSocketAddress.inAbstractNamespace(socket.substring(1))
                            : AFUNIXSocketAddress.of(Path.of(socket)));
        } catch (IOException | LinkageError e) {
            LOG.warn(
                    "systemd could not be told {} on {}: {}",
                    message.lines().findFirst().orElseThrow(),
                    socket,
                    e.toString());
        }
    }
}
