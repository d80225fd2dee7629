package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.Ports;
import org.postrider.testing.Programs;
import org.postrider.testing.SmallDisk;
import org.postrider.testing.TestMySqlServer;

/** The store is on a file system that really fills up. No channel here has a retry to spare. */
@Tag("long")
class FullDiskTest {
    /** The report's file is 2 MB however it is compressed, which is more than any table has to spare. */
    private static final String DEFINITIONS = """
            users: {ana: {}}
            reports:
              noise:
                dataSource: shop
                query: SELECT HEX(RANDOM_BYTES(1000)) AS noise FROM information_schema.columns LIMIT 2000
            subscriptions:
              noise: {report: noise, owner: ana, deliver: {via: out}}
            """;

    @TempDir
    Path folder;

    @AutoClose
    Office office;

    @BeforeEach
    void open() {
        office = new Office(folder.resolve("office"), StoreKind.MYSQL, null);
        office.configure("channels", "{out: {type: file, root: out, maxNumberOfRetries: 0}}");
    }

    @Test
    void workWaitsWhileMySqlsTablesCannotGrow() throws Exception {
        try (var disk = new SmallDisk(folder.resolve("disk"), 160);
                var server = mySql(disk, disk.fromOutside(), folder.resolve("disk"), "--skip-log-bin")) {
            useDatabaseOn(server);
            disk.fill();

            try (var processor = new Spawned(office.config(), "processor")) {
                processor.awaitLog("(Waiting, because the database at .* has a full disk)");
                soon().untilAsserted(() ->
                        assertThat(office.attempt("status --check").toString()).contains("has a full disk"));
                disk.free();

                soon().until(() -> office.last().status().isFinished());
            }
            assertDeliveredAtTheFirstAttempt();
        }
    }

    @Test
    void mySqlsSilentWaitForRoomInItsBinaryLogIsNamed() throws Exception {
        try (var disk = new SmallDisk(folder.resolve("disk"), 8);
                var server = mySql(
                        disk, folder, folder, "--log-bin=" + folder.resolve("disk/log"), "--performance-schema=ON")) {
            useDatabaseOn(server);
            server.sql("CREATE USER daemon IDENTIFIED BY 'daemon-password'", "GRANT ALL ON postrider.* TO daemon");
            office.configure(
                    "database",
                    "{url: 'jdbc:mysql://" + server.address()
                            + "/postrider', user: daemon, password: daemon-password}");
            disk.fill();

            try (var processor = new Spawned(office.config(), "processor")) {
                processor.awaitLog("(Waiting, because .* the disk of its binary log is full)");

                server.sql("SET sql_log_bin = 0", "GRANT SELECT ON performance_schema.error_log TO daemon");
                Office.Result status = office.attempt("status --check");
                assertThat(status.exit()).isOne();
                assertThat(status.err()).contains("has a full disk", "disk/log.0000");
            }
        }
    }

    @Test
    void workWaitsWhileTheEmbeddedDatabaseCannotGrow() throws Exception {
        office.write("postrider.yaml", Files.readString(office.config()).replaceFirst("(?m)^database: .*\n", ""));
        office.run("apply " + office.write("definitions.yaml", DEFINITIONS));
        office.run("fire subscription noise");
        office.run("pause processor");
        Path stored = office.folder.resolve("state/postrider.mv.db");

        try (var disk = new SmallDisk(stored.getParent(), 32)) {
            Path onDisk = Files.copy(stored, disk.fromOutside().resolve(stored.getFileName()));
            try (var processor = Spawned.through(disk.launcher(), office.config(), "processor")) {
                processor.awaitLog("(has started)");
                disk.fill();
                processor.awaitLog("(Waiting, because the embedded database in .* has a full disk)");
                try (var refused = Spawned.through(disk.launcher(), office.config(), "resume", "processor")) {
                    assertThat(refused.exit()).isOne();
                    assertThat(refused.log()).contains("has a full disk");
                }
                disk.free();
                try (var resume = Spawned.through(disk.launcher(), office.config(), "resume", "processor")) {
                    assertThat(resume.exit()).as(resume.log()).isZero();
                }
                processor.awaitLog("(Record \\d+ .*delivered)");
                assertThat(processor.stop()).isZero();
            }
            Files.write(stored, Files.readAllBytes(onDisk));
        }
        assertDeliveredAtTheFirstAttempt();
    }

    /** The server's data is in a folder that has one path for the test, and perhaps another for the server. */
    private TestMySqlServer mySql(SmallDisk disk, Path home, Path homeForServer, String... options) throws IOException {
        TestMySqlServer.initialize(folder.resolve("empty"));
        Programs.run(folder, "mv", "empty", home.resolve("data").toString());
        return new TestMySqlServer(folder, homeForServer.resolve("data"), Ports.free(), disk.launcher(), options);
    }

    private void useDatabaseOn(TestMySqlServer server) throws SQLException {
        server.sql("CREATE DATABASE postrider");
        office.configure("database", Office.login("jdbc:mysql://" + server.address() + "/postrider"));
        office.run("migrate");
        office.apply(DEFINITIONS);
        office.fire("noise");
    }

    private void assertDeliveredAtTheFirstAttempt() {
        assertThat(office.statuses()).isEqualTo(List.of(Status.DELIVERED));
        assertThat(office.attempts(office.last().id())).hasSize(1);
        assertThat(office.files().get("noise.csv")).hasSize("noise".length() + 2000 * 2001);
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofMinutes(2)).pollInterval(Duration.ofMillis(250));
    }
}
