package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.newsclub.net.unix.AFUNIXDatagramChannel;
import org.newsclub.net.unix.AFUNIXSocketAddress;
import org.postrider.queue.value.Status;
import org.postrider.schema.BackgroundLoop;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.Programs;
import org.postrider.testing.TcpProxy;
import tools.jackson.databind.json.JsonMapper;

/** The test holds the socket that systemd would. No systemd runs. */
@Timeout(120)
class SystemdTest {
    @TempDir
    Path folder;

    @Test
    @Tag("long")
    void aDaemonSaysWhatItWaitsForThenThatItIsReadyAliveAndStoppingAndLogsAsJson() throws Exception {
        Path socket = folder.resolve("notify");
        try (var office = new Office(folder, StoreKind.MYSQL, null);
                var cable = new TcpProxy(office.mysql.url());
                AFUNIXDatagramChannel systemd = AFUNIXDatagramChannel.open()) {
            systemd.bind(AFUNIXSocketAddress.of(socket));
            office.subscribe("daily: deliver: {via: out}");
            office.fire("daily");
            Path config = office.write(
                    "cabled.yaml", Files.readString(office.config()).replace(office.mysql.url(), cable.url()));
            cable.pull();
            Map<String, String> environment = Map.of(
                    "NOTIFY_SOCKET",
                    socket.toString(),
                    "WATCHDOG_USEC",
                    "1500000",
                    "STATE_DIRECTORY",
                    folder.toString(),
                    "POSTRIDER_LOG_FORMAT",
                    "json");

            try (var daemon = new Spawned(environment, config, "standalone")) {
                assertThat(next(systemd))
                        .startsWith("STATUS=Waiting, because the database at")
                        .contains("\nEXTEND_TIMEOUT_USEC=");
                cable.plug();
                await().atMost(Duration.ofMinutes(1)).until(() -> next(systemd).startsWith("READY=1\n"));
                do {
                    assertThat(next(systemd)).isEqualTo("WATCHDOG=1");
                } while (!office.statuses().equals(List.of(Status.DELIVERED)));
                assertThat(daemon.stop()).isZero();
                await().until(() -> next(systemd).startsWith("STOPPING=1\n"));

                assertThat(daemon.log()
                                .lines()
                                .map(JsonMapper.shared()::readTree)
                                .filter(line -> line.has("record")))
                        .singleElement()
                        .satisfies(line -> {
                            assertThat(line.get("record").asLong())
                                    .isEqualTo(office.last().id());
                            assertThat(line.get("message").asString()).contains("daily via out: delivered");
                        });
            }
        }
    }

    @Test
    void aChoreWhoseThreadHasDiedIsNotResponsive() {
        try (var chore = new BackgroundLoop("dying", () -> {
            throw new NoClassDefFoundError("as when a jar is replaced under a running daemon");
        })) {
            assertThat(chore.isResponsive()).isTrue();
            chore.start();
            await().dontCatchUncaughtExceptions().until(() -> !chore.isResponsive());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"agent", "processor", "console", "check"})
    void eachUnitIsHardened(String unit) {
        // It fails at an exposure over the threshold, which is in tenths.
        assertThat(Programs.run(
                        Path.of("../etc"),
                        Programs.find("systemd-analyze"),
                        "security",
                        "--offline=true",
                        "--threshold=29",
                        "./postrider-" + unit + ".service"))
                .contains("Overall exposure level");
    }

    private static String next(AFUNIXDatagramChannel socket) throws IOException {
        ByteBuffer message = ByteBuffer.allocate(4096);
        socket.receive(message);
        return UTF_8.decode(message.flip()).toString();
    }
}
