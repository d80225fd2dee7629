package org.postrider.schema.dialect;

import com.zaxxer.hikari.HikariConfig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The embedded database, which is H2 in its MySQL mode. */
public final class H2Dialect extends MySqlSyntax {
    private static final Pattern NO_ROOM = Pattern.compile("No space left on device|Disk quota exceeded");

    /** The errors below this are the standard's, and may quote a user's text. */
    private static final int FIRST_OWN_CODE = 50_000;

    /** A disk with less than this free cannot take another of H2's chunks. */
    private static final long LEAST_ROOM = 64 * 1024;

    private final Path folder;

    public H2Dialect(Path folder) {
        this.folder = folder;
    }

    /** The first process to open this URL serves the others. */
    public String url() {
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
        if (e.getErrorCode() >= FIRST_OWN_CODE && (Causes.mention(e, NO_ROOM) || isDiskFull())) {
            return Fault.DISK_FULL;
        }
        if (String.valueOf(e.getMessage()).contains("Lock file recently modified")) {
            return Fault.UNREACHABLE;
        }
        return switch (e.getErrorCode()) {
            case 50200 -> Fault.LOCK_TIMEOUT;
            case 40001, 90131 -> Fault.DEADLOCK;
            // The process that hosted the database for the others has closed it.
            case 90020, 90067, 90098, 90121 -> Fault.UNREACHABLE;
            default -> Fault.byStandard(e);
        };
    }

    /** H2 fails a write that it cannot make, and never waits for room. */
    @Override
    public Optional<String> explainStall(Connection connection) {
        return Optional.empty();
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
    public void prepareUpgrade(Connection connection, int target) throws SQLException, IOException {
        H2Upgrade.finishInterruptedChanges(connection);
        H2Upgrade.backUpOnce(connection, folder.resolve("before-schema-" + target + ".zip"));
    }

    @Override
    public Map<String, String> migrationPlaceholders() {
        return Map.of(
                "utc_now", "CAST(LEFT(CAST(CURRENT_TIMESTAMP(9) AT TIME ZONE 'UTC' AS VARCHAR), 19) AS DATETIME)",
                "by_primary_key", usingPrimaryKey(),
                "table_options", "");
    }

    @Override
    public String usingIndex(String index) {
        return "";
    }

    @Override
    public String inIndexOrder(String fixed, String rest) {
        return "ORDER BY " + fixed + ", " + rest;
    }

    @Override
    public String usingPrimaryKey() {
        return "";
    }

    @Override
    public String joiningInOrder() {
        return "";
    }

    @Override
    public String deleteByIds(String table, String ids) {
        return "DELETE FROM " + table + " WHERE id IN " + ids;
    }

    /** A process that another one serves learns only that its connection has broken. */
    private boolean isDiskFull() {
        File disk = folder.toFile();
        return disk.getTotalSpace() > 0 && disk.getUsableSpace() < LEAST_ROOM;
    }
}
