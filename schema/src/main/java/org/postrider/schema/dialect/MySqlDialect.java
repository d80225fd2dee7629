package org.postrider.schema.dialect;

import com.zaxxer.hikari.HikariConfig;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The dialect of MySQL and MariaDB, through Connector/J. */
public final class MySqlDialect extends MySqlSyntax {
    private static final Logger LOG = LoggerFactory.getLogger(MySqlDialect.class);

    /** The system's errors 28 and 122 are a full disk and a used-up quota. */
    private static final Pattern NO_ROOM = Pattern.compile("(?i)(errno|errcode|error):? (28|122)\\b");

    /** Without a further privilege, an account sees its own sessions, and those are the daemons'. */
    private static final String HELD_COMMIT = """
            SELECT COALESCE(state, '') FROM information_schema.processlist
             WHERE db = DATABASE() AND LOWER(info) = 'commit' AND time >= 5
             ORDER BY time DESC LIMIT 1
            """;

    /** MySQL repeats this line every ten minutes while it waits. */
    private static final String LOGGED_FULL_DISK = """
            SELECT data FROM performance_schema.error_log
             WHERE logged > NOW() - INTERVAL 11 MINUTE AND data LIKE 'Disk is full%'
             ORDER BY logged DESC LIMIT 1
            """;

    @Override
    public void configure(HikariConfig pool, String url) {
        // By its URL, the pool would load every driver there is, which takes longer than connecting.
        pool.setDataSourceClassName(PrimaryDataSource.class.getName());
        pool.addDataSourceProperty("url", url);
        // The short wait_timeout makes the server release the locks of a node that froze in mid-transaction.
        pool.setConnectionInitSql("SET time_zone = '+00:00', wait_timeout = 60, innodb_lock_wait_timeout = 10");
        pool.addDataSourceProperty("rewriteBatchedStatements", "true");
        pool.addDataSourceProperty("useLocalSessionState", "true");
        // The driver would otherwise parse the same few short statements for every delivery.
        pool.addDataSourceProperty("cachePrepStmts", "true");
        pool.addDataSourceProperty("prepStmtCacheSize", "100");
        pool.addDataSourceProperty("prepStmtCacheSqlLimit", "1000");
        pool.addDataSourceProperty("connectTimeout", "5000");
        pool.addDataSourceProperty("socketTimeout", "60000");
    }

    @Override
    public void allowLongStatements(HikariConfig pool) {
        pool.getDataSourceProperties().remove("socketTimeout");
        pool.setConnectionInitSql(null);
    }

    @Override
    public Fault classify(SQLException e) {
        return switch (e.getErrorCode()) {
            case 1205 -> Fault.LOCK_TIMEOUT;
            case 1213 -> Fault.DEADLOCK;
            // These are too many connections, a shutdown, a killed query or session, and an idle session's end.
            case 1040, 1053, 1317, 1927, 4031 -> Fault.UNREACHABLE;
            case 1290, 1836 -> Fault.READ_ONLY;
            // A member that loses its group, or its place as the primary, goes offline or rolls commits back.
            case 3032, 3100, 3101, 3796, 3797, 3798 -> Fault.READ_ONLY;
            // InnoDB says that a table is full when its file cannot grow.
            case 1021, 1114, 3675 -> Fault.DISK_FULL;
            // These report a failed write of any kind, with the system's reason.
            case 3, 14, 1004, 1005, 1026, 1030, 1180 -> Causes.mention(e, NO_ROOM) ? Fault.DISK_FULL : Fault.OTHER;
            // For an account that does not exist, MySQL picks a way of logging in at random, and may lack it.
            case 1045, 1524 -> Fault.WRONG_LOGIN;
            case 1044, 1142, 1370 -> Fault.NOT_GRANTED;
            case 1046, 1049 -> Fault.NO_DATABASE;
            default -> Fault.byStandard(e);
        };
    }

    @Override
    public Optional<String> explainStall(Connection connection) throws SQLException {
        return firstValue(connection, HELD_COMMIT)
                .map(
                        state -> loggedFullDisk(connection)
                                .map(line -> "has a full disk, and holds every commit until there is room: " + line)
                                .orElse(
                                        "has held a commit for over 5 seconds (" + state
                                                + "), as it does when the disk of its binary log is full; check its free space and its error log"));
    }

    @Override
    public String clockQuery() {
        return "SELECT UTC_TIMESTAMP(6)";
    }

    @Override
    public String migrationFolder() {
        return "mysql";
    }

    @Override
    public void prepareUpgrade(Connection connection, int target) {
        // Each change of a table is atomic, and the backup is the administrator's.
    }

    @Override
    public Map<String, String> migrationPlaceholders() {
        return Map.of(
                "utc_now", "UTC_TIMESTAMP(6)",
                "by_primary_key", usingPrimaryKey(),
                "table_options", "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin");
    }

    @Override
    public String usingIndex(String index) {
        return "FORCE INDEX (" + index + ")";
    }

    /** For {@code IN (…)} MySQL may otherwise scan a small table, and wait for rows that others have locked. */
    @Override
    public String usingPrimaryKey() {
        return usingIndex("PRIMARY");
    }

    /** MySQL sorts if the clause names a column that the query holds to NULL. */
    @Override
    public String inIndexOrder(String fixed, String rest) {
        return "ORDER BY " + rest;
    }

    @Override
    public String joiningInOrder() {
        return "STRAIGHT_JOIN";
    }

    /** Only the form for several tables takes a hint. Unquoted, MariaDB reads {@code DELETE history} as a keyword. */
    @Override
    public String deleteByIds(String table, String ids) {
        return "DELETE `" + table + "` FROM " + table + " " + usingPrimaryKey() + " WHERE id IN " + ids;
    }

    private static Optional<String> loggedFullDisk(Connection connection) {
        try {
            return firstValue(connection, LOGGED_FULL_DISK);
        } catch (SQLException e) {
            LOG.debug("The error log needs a grant, and MariaDB has no such table: {}", e.getMessage());
            return Optional.empty();
        }
    }

    private static Optional<String> firstValue(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            return rows.next() ? Optional.of(rows.getString(1)) : Optional.empty();
        }
    }
}
