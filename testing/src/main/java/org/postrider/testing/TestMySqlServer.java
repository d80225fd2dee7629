package org.postrider.testing;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small MySQL server of a test's own, for what would harm the shared one. It has {@link TestMySql}'s account. */
public final class TestMySqlServer implements AutoCloseable {
    private static final String SET_UP = """
            SET sql_log_bin = 0;
            CREATE USER IF NOT EXISTS %1$s IDENTIFIED BY '%2$s';
            GRANT ALL ON *.* TO %1$s WITH GRANT OPTION;
            """.formatted(TestMySql.USER, TestMySql.PASSWORD);

    private final int port;
    private final ServerProcess process;

    /**
     * Starts a server.
     *
     * @param folder takes its log and its socket
     * @param data what {@link #initialize} has made, or a copy
     * @param launcher a command that runs the server's, or empty
     */
    public TestMySqlServer(Path folder, Path data, int port, List<String> launcher, String... options)
            throws IOException {
        this.port = port;
        List<String> command = new ArrayList<>(launcher);
        command.addAll(command(data));
        command.addAll(List.of(
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--mysqlx=OFF",
                "--socket=" + folder.resolve(port + ".socket"),
                "--pid-file=" + folder.resolve(port + ".pid"),
                "--init-file=" + Files.writeString(folder.resolve("set-up.sql"), SET_UP)));
        command.addAll(List.of(options));
        process = new ServerProcess(new ProcessBuilder(command), port, folder.resolve(port + ".log"));
    }

    /** Makes the files of an empty server. Their copies can be members of one group, since they have no UUID yet. */
    public static void initialize(Path data) throws IOException {
        List<String> command = new ArrayList<>(command(data));
        command.add("--initialize-insecure");
        Programs.run(new ProcessBuilder(command), "");
        Files.delete(data.resolve("auto.cnf"));
    }

    public String address() {
        return "127.0.0.1:" + port;
    }

    /** Runs the statements in one session, and returns the last one's rows as text. */
    public List<List<@Nullable String>> sql(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                "jdbc:mysql://" + address() + "/" + TestMySql.WITHOUT_TLS, TestMySql.USER, TestMySql.PASSWORD)) {
            return Sql.run(connection, statements);
        }
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.close();
    }

    /** Skips the calling test, and says why, if the tests' server is not MySQL. */
    private static List<String> command(Path data) {
        String program = System.getenv("POSTRIDER_TEST_MYSQLD");
        assumeTrue(
                program != null
                        && !program.equals("mariadb")
                        && !Programs.run(new ProcessBuilder(program, "--version"), "")
                                .contains("MariaDB"),
                "This test needs MySQL itself; bin/test sets POSTRIDER_TEST_MYSQLD");
        return List.of(
                requireNonNull(program),
                "--no-defaults",
                "--datadir=" + data,
                "--user=root",
                "--innodb-buffer-pool-size=32M",
                "--innodb-redo-log-capacity=16M",
                "--innodb-doublewrite=OFF",
                "--innodb-spin-wait-delay=0",
                "--innodb-log-writer-threads=OFF",
                "--performance-schema=OFF");
    }
}
