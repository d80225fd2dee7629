package org.postrider.testing;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An empty database of one test's own, on the server that {@code bin/test} started. Closing drops it. */
public final class TestMySql implements AutoCloseable {
    public static final String USER = "postrider_test";
    public static final String PASSWORD = "test-password";

    private static final String PORT_VARIABLE = "POSTRIDER_TEST_MYSQL_PORT";

    private final String server;
    private final String name = "test_" + UUID.randomUUID().toString().replace("-", "");

    private TestMySql(String port) {
        server = "jdbc:mysql://127.0.0.1:" + port + "/";
        run(server, "CREATE DATABASE " + name);
    }

    /** Skips the calling test, and says why, if there is no server. */
    public static TestMySql create() {
        String port = System.getenv(PORT_VARIABLE);
        assumeTrue(port != null, "This test needs MySQL; bin/test starts one and sets " + PORT_VARIABLE);
        return new TestMySql(requireNonNull(port));
    }

    public static TestMySql on(int port) {
        return new TestMySql(Integer.toString(port));
    }

    public String name() {
        return name;
    }

    public String url() {
        return server + name;
    }

    /** With every privilege. The caller closes it. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), USER, PASSWORD);
    }

    /** Runs the statements in one session, and returns the last one's rows as text. */
    public List<List<@Nullable String>> sql(String... statements) {
        return run(url(), statements);
    }

    @Override
    public void close() {
        run(server, "DROP DATABASE " + name);
    }

    private static List<List<@Nullable String>> run(String url, String... statements) {
        try (Connection connection = DriverManager.getConnection(url, USER, PASSWORD)) {
            return Sql.run(connection, statements);
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
