package org.postrider.bench.speed;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.jdbc.MySQL8JdbcCustomization;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.OneTimeTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.stream.IntStream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;

/**
 * Runs db-scheduler, polling with {@code SKIP LOCKED} as its guide advises for throughput. Each task runs the query,
 * writes the file under a temporary name, syncs and renames it, syncs the folder, and adds one history row with the
 * bytes.
 */
final class DbSchedulerPeer implements AutoCloseable {
    private final Site site;
    private final int threads;
    private final HikariDataSource pool;

    DbSchedulerPeer(Site site, int threads) throws SQLException {
        this.site = site;
        this.threads = threads;
        site.sql("""
                CREATE TABLE scheduled_tasks (
                    task_name VARCHAR(100) NOT NULL, task_instance VARCHAR(100) NOT NULL, task_data BLOB,
                    execution_time TIMESTAMP(6) NOT NULL, version BIGINT NOT NULL, priority SMALLINT,
                    picked BOOLEAN NOT NULL, picked_by VARCHAR(50), last_heartbeat TIMESTAMP(6) NULL,
                    last_success TIMESTAMP(6) NULL, last_failure TIMESTAMP(6) NULL, consecutive_failures INT,
                    PRIMARY KEY (task_name, task_instance), KEY (execution_time), KEY (last_heartbeat))
                """, """
                CREATE TABLE peer_history (
                    id BIGINT AUTO_INCREMENT PRIMARY KEY, subscription VARCHAR(255), target TEXT, status VARCHAR(20),
                    finished_at DATETIME(6), bytes MEDIUMBLOB, KEY (subscription, id))
                """);
        pool = Pools.of(site, threads + 4);
    }

    double deliver(int round) throws Exception {
        Path folder = Files.createDirectory(site.out().resolve("peer-" + round));
        OneTimeTask<Void> task = Tasks.oneTime("deliver")
                .execute((instance, context) -> deliver(Integer.parseInt(instance.getId()), folder));
        Scheduler scheduler = Scheduler.create(pool, task)
                .threads(threads)
                .pollingInterval(Duration.ofMillis(100))
                .pollUsingLockAndFetch(1.0, 4.0)
                .jdbcCustomization(new MySQL8JdbcCustomization(true))
                .alwaysPersistTimestampInUTC()
                .build();
        scheduler.scheduleBatch(
                IntStream.range(0, FileBacklog.EVENTS)
                        .<TaskInstance<?>>mapToObj(n -> task.instance(Integer.toString(n))),
                Clock.systemUTC().instant());
        try {
            double seconds = Bench.time(() -> {
                scheduler.start();
                Machine.within(Bench.PATIENCE)
                        .pollInterval(Duration.ofMillis(50))
                        .until(() -> site.number("SELECT EXISTS (SELECT 1 FROM scheduled_tasks)") == 0);
            });
            Bench.require(Bench.count(folder), FileBacklog.EVENTS, "of the peer's files");
            return seconds;
        } finally {
            scheduler.stop();
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private void deliver(int event, Path folder) {
        int subscription = event % FileBacklog.SUBSCRIPTIONS;
        Path file = folder.resolve("s" + subscription + "-" + event + ".csv");
        try (Connection connection = pool.getConnection();
                PreparedStatement query = connection.prepareStatement(FileSite.QUERY + "?");
                PreparedStatement history = connection.prepareStatement(
                        "INSERT INTO peer_history (subscription, target, status, finished_at, bytes) VALUES (?, ?, 'delivered', NOW(6), ?)")) {
            query.setInt(1, subscription % 1000);
            byte[] csv = BareCsv.of(query);
            write(file, csv);
            history.setString(1, "s" + subscription);
            history.setString(2, file.toString());
            history.setBytes(3, csv);
            history.executeUpdate();
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void write(Path file, byte[] content) throws IOException {
        Path temporary = file.resolveSibling("." + file.getFileName() + ".tmp");
        try (FileChannel out = FileChannel.open(temporary, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            out.write(ByteBuffer.wrap(content));
            out.force(true);
        }
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(requireNonNull(file.getParent()))) {
            folder.force(true);
        }
    }
}
