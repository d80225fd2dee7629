package org.postrider.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A database of one test's own, on the server that {@code bin/test} started. Closing drops it, or hands it back to its {@link Stock}. */
public final class TestMySql implements AutoCloseable {
    public static final String USER = "postrider_test";
    public static final String PASSWORD = "test-password";

    /** Ends a URL. A TLS handshake takes more computing than most of what a test does with the connection. */
    public static final String WITHOUT_TLS = "?sslMode=DISABLED&allowPublicKeyRetrieval=true";

    private static final String PORT_VARIABLE = "POSTRIDER_TEST_MYSQL_PORT";

    private final String server;
    private final String name;
    private final Consumer<TestMySql> disposal;
    private final AtomicBoolean closed = new AtomicBoolean();

    private TestMySql(String port) {
        this(
                "jdbc:mysql://127.0.0.1:" + port + "/",
                "test_" + UUID.randomUUID().toString().replace("-", ""),
                it -> run(it.server, "DROP DATABASE " + it.name));
        run(server, "CREATE DATABASE " + name);
    }

    private TestMySql(String server, String name, Consumer<TestMySql> disposal) {
        this.server = server;
        this.name = name;
        this.disposal = disposal;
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

    /** The connection has every privilege. The caller closes it. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), USER, PASSWORD);
    }

    /** Runs the statements in one session, and returns the last one's rows as text. */
    public List<List<@Nullable String>> sql(String... statements) {
        return run(url(), statements);
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            disposal.accept(this);
        }
    }

    private static List<List<@Nullable String>> run(String url, String... statements) {
        try (Connection connection = DriverManager.getConnection(url + WITHOUT_TLS, USER, PASSWORD)) {
            return Sql.run(connection, statements);
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /**
     * Lends out databases that have all been prepared in one way. One that comes back is put as it was and lent again,
     * which costs a fraction of creating its tables. If more than rows and added tables have changed, it is dropped.
     */
    public static final class Stock {
        private final Consumer<TestMySql> preparation;
        private final Queue<Prepared> idle = new ConcurrentLinkedQueue<>();

        public Stock(Consumer<TestMySql> preparation) {
            this.preparation = preparation;
            Runtime.getRuntime().addShutdownHook(new Thread(() -> idle.forEach(it -> it.database.close())));
        }

        /** Skips the calling test, as {@link TestMySql#create} does. Closing hands it back. */
        public TestMySql take() {
            Prepared taken = requireNonNullElseGet(idle.poll(), this::prepare);
            return new TestMySql(taken.database.server, taken.database.name, it -> handBack(taken));
        }

        private Prepared prepare() {
            TestMySql database = create();
            preparation.accept(database);
            try {
                return new Prepared(database);
            } catch (SQLException e) {
                throw new IllegalStateException(e.getMessage(), e);
            }
        }

        private void handBack(Prepared taken) {
            try {
                if (taken.restore()) {
                    idle.add(taken);
                } else {
                    taken.database.close();
                }
            } catch (SQLException e) {
                throw new IllegalStateException(e.getMessage(), e);
            }
        }
    }

    /** A database, and what it held when it was new. */
    private static final class Prepared {
        private static final String NEXT_ID = " AUTO_INCREMENT=\\d+";
        private static final String PROGRAMS = """
                SELECT routine_name, routine_definition FROM information_schema.routines WHERE routine_schema = DATABASE()
                UNION ALL
                SELECT trigger_name, action_statement FROM information_schema.triggers WHERE trigger_schema = DATABASE()
                ORDER BY 1
                """;

        private record Table(String definition, List<List<@Nullable String>> rows) {}

        private final TestMySql database;
        private final Map<String, Table> tables = new HashMap<>();
        private final List<List<@Nullable String>> programs;

        Prepared(TestMySql database) throws SQLException {
            this.database = database;
            try (Connection connection = connect()) {
                for (String table : tablesIn(connection)) {
                    tables.put(table, new Table(definition(connection, table), rows(connection, table)));
                }
                programs = Sql.run(connection, PROGRAMS);
            }
        }

        /** Returns false if it cannot be made as it was, or somebody is still at work in it. */
        boolean restore() throws SQLException {
            try (Connection connection = connect()) {
                List<String> found = tablesIn(connection);
                if (!found.containsAll(tables.keySet())
                        || !Sql.run(connection, PROGRAMS).equals(programs)
                        || isInUse(connection)) {
                    return false;
                }
                Sql.run(connection, "SET foreign_key_checks = 0");
                for (String table : found) {
                    Table original = tables.get(table);
                    if (original == null) {
                        Sql.run(connection, "DROP TABLE IF EXISTS " + table, "DROP VIEW IF EXISTS " + table);
                    } else if (!restore(connection, table, original)) {
                        return false;
                    }
                }
                return true;
            }
        }

        private static boolean restore(Connection connection, String table, Table original) throws SQLException {
            String definition = definition(connection, table);
            if (!definition
                    .replaceFirst(NEXT_ID, "")
                    .equals(original.definition().replaceFirst(NEXT_ID, ""))) {
                return false;
            }
            if (!rows(connection, table).equals(original.rows())) {
                Sql.run(connection, "DELETE FROM " + table);
                for (List<@Nullable String> row : original.rows()) {
                    insert(connection, table, row);
                }
            }
            if (!definition.equals(original.definition())) {
                // The server raises this to the first id that is free.
                Sql.run(connection, "ALTER TABLE " + table + " AUTO_INCREMENT = 1");
            }
            return true;
        }

        private static void insert(Connection connection, String table, List<@Nullable String> row)
                throws SQLException {
            try (PreparedStatement insert = connection.prepareStatement("INSERT INTO " + table + " VALUES ("
                    + String.join(", ", Collections.nCopies(row.size(), "?")) + ")")) {
                for (int column = 0; column < row.size(); column++) {
                    insert.setString(column + 1, row.get(column));
                }
                insert.executeUpdate();
            }
        }

        private static boolean isInUse(Connection connection) throws SQLException {
            return !Sql.run(
                            connection,
                            "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()")
                    .isEmpty();
        }

        private static List<String> tablesIn(Connection connection) throws SQLException {
            return Sql.run(connection, "SHOW TABLES").stream()
                    .map(row -> "`" + row.get(0) + "`")
                    .toList();
        }

        private static String definition(Connection connection, String table) throws SQLException {
            List<@Nullable String> row =
                    Sql.run(connection, "SHOW CREATE TABLE " + table).get(0);
            // MySQL starts to name a table's tablespace once the table has been altered.
            return requireNonNull(row.get(1)).replaceFirst(" /\\*!\\d+ TABLESPACE \\S+ \\*/", "");
        }

        private static List<List<@Nullable String>> rows(Connection connection, String table) throws SQLException {
            return Sql.run(connection, "SELECT * FROM " + table);
        }

        private Connection connect() throws SQLException {
            return DriverManager.getConnection(database.url() + WITHOUT_TLS, USER, PASSWORD);
        }
    }
}
