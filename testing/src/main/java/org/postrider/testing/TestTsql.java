package org.postrider.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A database of one test's own, on the T-SQL server that the environment names. Closing drops it. */
public final class TestTsql implements AutoCloseable {
    private static final String URL_VARIABLE = "POSTRIDER_TEST_TSQL_URL";

    public static final String USER = requireNonNullElse(System.getenv("POSTRIDER_TEST_TSQL_USER"), "sa");
    public static final String PASSWORD = requireNonNullElse(System.getenv("POSTRIDER_TEST_TSQL_PASSWORD"), "");

    private final String server;
    private final String name = "test_" + UUID.randomUUID().toString().substring(0, 8);

    private TestTsql(String server) throws SQLException {
        this.server = server;
        run(server, "CREATE DATABASE " + name);
    }

    /** Skips the calling test, and says why, if no server is named. */
    public static TestTsql create() throws SQLException {
        String url = System.getenv(URL_VARIABLE);
        assumeTrue(
                url != null,
                "This test needs SQL Server; set " + URL_VARIABLE
                        + ", POSTRIDER_TEST_TSQL_USER and POSTRIDER_TEST_TSQL_PASSWORD");
        return new TestTsql(requireNonNull(url));
    }

    public String name() {
        return name;
    }

    public String url() {
        return server + ";databaseName=" + name;
    }

    /** The caller closes the connection. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), USER, PASSWORD);
    }

    /** Runs the batches in one session, and returns the last one's rows as text. */
    public List<List<@Nullable String>> sql(String... batches) throws SQLException {
        return run(url(), batches);
    }

    /** Babelfish speaks T-SQL, but lacks some of SQL Server's features and ignores a cancel. */
    public boolean isBabelfish() throws SQLException {
        return String.valueOf(sql("SELECT @@VERSION")).contains("Babelfish");
    }

    /** A database with sessions cannot be dropped, and a stopped statement can outlive its test. */
    @Override
    public void close() throws SQLException {
        String sessions =
                "SELECT session_id FROM sys.dm_exec_sessions WHERE session_id IS NOT NULL AND database_id = DB_ID('"
                        + name + "')";
        for (List<@Nullable String> session : run(server, sessions)) {
            run(server, "BEGIN TRY KILL " + session.get(0) + " END TRY BEGIN CATCH PRINT 'It has ended.' END CATCH");
        }
        run(server, "DROP DATABASE " + name);
    }

    private static List<List<@Nullable String>> run(String url, String... batches) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, USER, PASSWORD)) {
            return Sql.run(connection, batches);
        }
    }
}
