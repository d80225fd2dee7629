package org.postrider.schema.dialect;

import com.zaxxer.hikari.HikariConfig;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;

/** The embedded database, which is H2 in its MySQL mode. */
public final class H2Dialect extends MySqlSyntax {
    /** The URL of the database in a folder. The first process to open it serves the others. */
    public static String url(Path folder) {
        // Without WRITE_DELAY=0, a killed process loses commits that it has acknowledged.
        return "jdbc:h2:file:" + folder.resolve("postrider")
                + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;AUTO_SERVER=TRUE;LOCK_TIMEOUT=10000;TRACE_LEVEL_FILE=0";
    }

    @Override
    public void configure(HikariConfig pool, String url) {
        System.setProperty("h2.bindAddress", "127.0.0.1");
        pool.setJdbcUrl(url);
        pool.setConnectionInitSql("SET TIME ZONE 'UTC'");
        // The database is out of reach for a moment whenever another process opens or closes it.
        pool.setInitializationFailTimeout(10_000);
    }

    @Override
    public void allowLongStatements(HikariConfig pool) {
        // H2's statements have no time limit to lift.
    }

    @Override
    public Fault classify(SQLException e) {
        if (String.valueOf(e.getMessage()).contains("Lock file recently modified")) {
            return Fault.UNREACHABLE;
        }
        return switch (e.getErrorCode()) {
            case 40001, 50200, 90131 -> Fault.CONTENTION;
            // The process that hosted the database for the others has closed it.
            case 90020, 90067, 90098, 90121 -> Fault.UNREACHABLE;
            default -> Fault.byStandard(e);
        };
    }

    @Override
    public String clockQuery() {
        return "SELECT LOCALTIMESTAMP(6)";
    }

    @Override
    public String migrationFolder() {
        return "h2";
    }

    @Override
    public Map<String, String> migrationPlaceholders() {
        return Map.of(
                "utc_now", "CAST(LEFT(CAST(CURRENT_TIMESTAMP(9) AT TIME ZONE 'UTC' AS VARCHAR), 19) AS DATETIME)",
                "table_options", "");
    }

    @Override
    public String usingIndex(String index) {
        return "";
    }

    @Override
    public String usingPrimaryKey() {
        return "";
    }

    @Override
    public String deleteByIds(String table, String ids) {
        return "DELETE FROM " + table + " WHERE id IN " + ids;
    }
}
