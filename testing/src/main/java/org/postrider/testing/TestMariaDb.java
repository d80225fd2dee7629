package org.postrider.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A MariaDB server of a test's own, with one empty database. */
public final class TestMariaDb implements AutoCloseable {
    public static final String USER = TestMySql.USER;
    public static final String PASSWORD = TestMySql.PASSWORD;

    private static final String SET_UP = """
            CREATE DATABASE reports;
            CREATE USER %1$s IDENTIFIED BY '%2$s';
            GRANT ALL ON *.* TO %1$s WITH GRANT OPTION;
            """.formatted(USER, PASSWORD);

    private final Path program = Path.of(Programs.find("mariadbd"));
    private final String installer = Programs.find("mariadb-install-db");
    private final Path folder = Files.createTempDirectory("mariadb");
    private final int port = Ports.free();
    private final ServerProcess server;

    public TestMariaDb() throws IOException {
        Programs.run(folder, command(installer, "--skip-test-db"));
        Path setUp = Files.writeString(folder.resolve("set-up.sql"), SET_UP);
        String[] start = command(
                program.toString(),
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + folder.resolve("socket"),
                "--character-set-server=utf8mb4",
                "--init-file=" + setUp);
        server = new ServerProcess(new ProcessBuilder(start), port, folder.resolve("log"));
    }

    public int port() {
        return port;
    }

    /** The URL is for MariaDB's own driver. With {@code jdbc:mysql:} at its start, it is for MySQL's. */
    public String url() {
        return "jdbc:mariadb://127.0.0.1:" + port + "/reports";
    }

    /** The connection has every privilege. The caller closes it. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), USER, PASSWORD);
    }

    /** Runs the statements in one session, and returns the last one's rows as text. */
    public List<List<@Nullable String>> sql(String... statements) throws SQLException {
        try (Connection connection = connect()) {
            return Sql.run(connection, statements);
        }
    }

    @Override
    public void close() {
        server.close();
        Programs.run(folder, "rm", "-r", folder.toString());
    }

    private String[] command(String executable, String... options) {
        Stream<String> shared = Stream.of(
                executable,
                "--no-defaults",
                "--basedir=" + program.resolveSibling("..").normalize(),
                "--datadir=" + folder.resolve("data"),
                "--user=" + System.getProperty("user.name"),
                "--innodb-log-file-size=8M",
                "--innodb-buffer-pool-size=16M");
        return Stream.concat(shared, Stream.of(options)).toArray(String[]::new);
    }
}
