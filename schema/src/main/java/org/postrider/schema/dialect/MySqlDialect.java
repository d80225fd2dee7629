package org.postrider.schema.dialect;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import java.util.Map;

/** MySQL and MariaDB, through Connector/J. */
public final class MySqlDialect extends MySqlSyntax {
    @Override
    public void configure(HikariConfig pool, String url) {
        // By its URL, the pool would load every driver there is, which takes longer than connecting.
        pool.setDataSourceClassName("com.mysql.cj.jdbc.MysqlDataSource");
        pool.addDataSourceProperty("url", url);
        // The short wait_timeout makes the server release the locks of a node that froze in mid-transaction.
        pool.setConnectionInitSql("SET time_zone = '+00:00', wait_timeout = 60, innodb_lock_wait_timeout = 10");
        pool.addDataSourceProperty("rewriteBatchedStatements", "true");
        pool.addDataSourceProperty("useLocalSessionState", "true");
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
            case 1205, 1213 -> Fault.CONTENTION;
            // These are too many connections, a shutdown, a killed query or session, and an idle session's end.
            case 1040, 1053, 1317, 1927, 4031 -> Fault.UNREACHABLE;
            case 1290, 1836 -> Fault.READ_ONLY;
            // For an account that does not exist, MySQL picks a way of logging in at random, and may lack it.
            case 1045, 1524 -> Fault.WRONG_LOGIN;
            case 1044, 1142, 1370 -> Fault.NOT_GRANTED;
            case 1046, 1049 -> Fault.NO_DATABASE;
            default -> Fault.byStandard(e);
        };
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
    public Map<String, String> migrationPlaceholders() {
        return Map.of(
                "utc_now", "UTC_TIMESTAMP(6)",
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

    /** Only the form for several tables takes a hint. Unquoted, MariaDB reads {@code DELETE history} as a keyword. */
    @Override
    public String deleteByIds(String table, String ids) {
        return "DELETE `" + table + "` FROM " + table + " " + usingPrimaryKey() + " WHERE id IN " + ids;
    }
}
