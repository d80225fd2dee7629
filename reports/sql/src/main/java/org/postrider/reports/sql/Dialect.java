package org.postrider.reports.sql;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.reports.sql.column.ColumnTypes;
import org.postrider.reports.sql.column.MySqlTypes;
import org.postrider.reports.sql.column.PostgresTypes;
import org.postrider.reports.sql.column.SqlServerTypes;
import org.postrider.reports.sql.column.StandardTypes;

/** What differs between databases: how they quote, and what their drivers need to be told. */
enum Dialect {
    MYSQL(Quoting.MYSQL),
    /** The same SQL, through MariaDB's own driver. */
    MARIADB(Quoting.MYSQL),
    SQL_SERVER("'[^']*+'|\"[^\"]*+\"|\\[[^]]*+]|--[^\\n]*+"),
    POSTGRESQL(
            "(?<!\\w)[eE]'(?:[^'\\\\]++|\\\\.)*+'|'[^']*+'|\"[^\"]*+\"|--[^\\n]*+|(?<!\\w)(?<tag>\\$\\w*+\\$).*?\\k<tag>|\\?++"),
    STANDARD("'[^']*+'|\"[^\"]*+\"|`[^`]*+`|--[^\\n]*+|\\$\\$.*?\\$\\$");

    private static final Pattern SELECT =
            Pattern.compile("(?is)(?:[\\s(]|(?:--|#)[^\\n]*+|/\\*.*?\\*/)*+(?:SELECT|WITH)\\b");

    private static final Pattern ASSIGNMENT = Pattern.compile("(?i):=|\\bINTO\\s*+@");

    private final Pattern tokens;
    private final Pattern rdlTokens;

    private static final class Quoting {
        static final String MYSQL = "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|(?:#|--\\s)[^\\n]*+";
    }

    Dialect(String quotedOrComment) {
        String hiding = "(?sU)" + quotedOrComment + "|/\\*.*?\\*/";
        tokens = Pattern.compile(hiding + "|(?<![:\\w]):(?<name>[\\p{L}_]\\w*+)");
        rdlTokens = Pattern.compile(hiding + "|(?<![@:\\w])[@:](?<name>\\w++)|\\?");
    }

    static Dialect of(JdbcSettings settings) {
        return switch (settings.url().reveal().split(":", 3)[1]) {
            case "mysql" -> MYSQL;
            case "mariadb" -> MARIADB;
            case "postgresql" -> POSTGRESQL;
            case "sqlserver" -> SQL_SERVER;
            default -> STANDARD;
        };
    }

    ColumnTypes types() {
        return switch (this) {
            case MYSQL, MARIADB -> new MySqlTypes();
            case SQL_SERVER -> new SqlServerTypes();
            case POSTGRESQL -> new PostgresTypes();
            case STANDARD -> new StandardTypes();
        };
    }

    boolean isMySqlFamily() {
        return this == MYSQL || this == MARIADB;
    }

    /** Matches what may hide a colon, a parameter, whose group is {@code name}, and question marks that are operators. */
    Pattern tokens() {
        return tokens;
    }

    /** The same for the query of an RDL file. */
    Pattern rdlTokens() {
        return rdlTokens;
    }

    /** A script in the parts that are sent one by one. SQL Server's tools, but not the server, know lines of GO. */
    List<String> batches(String script) {
        return this == SQL_SERVER
                ? Stream.of(script.split("(?im)^\\h*GO\\h*;?\\h*$", -1))
                        .filter(it -> !it.isBlank())
                        .toList()
                : List.of(script);
    }

    /** Connector/J holds a whole result in memory unless it is given this odd number. */
    int fetchSize() {
        return this == MYSQL ? Integer.MIN_VALUE : 1_000;
    }

    /**
     * For each new connection. Connector/J takes MariaDB for a MySQL that is too old to be told "read-only". A slow format
     * leaves the server waiting to write, for which that driver would otherwise send two statements with each query.
     * PostgreSQL's driver gives the session this machine's zone.
     */
    List<String> setUp(boolean readOnly) {
        return switch (this) {
            case MYSQL, MARIADB ->
                List.of("SET net_write_timeout = 600", "SET SESSION TRANSACTION READ " + (readOnly ? "ONLY" : "WRITE"));
            case POSTGRESQL -> List.of("SET TIME ZONE 'UTC'", "SET default_transaction_read_only = " + readOnly);
            case SQL_SERVER, STANDARD -> List.of();
        };
    }

    /** Whether a query can do without a transaction around it if nothing may be written, which saves a round trip. */
    boolean standsAlone(String sql) {
        return isMySqlFamily() && SELECT.matcher(sql).lookingAt();
    }

    /** Whether a query may leave variables or temporary tables that outlive a rollback, for the next report to meet. */
    boolean mayLeaveState(String sql) {
        return isMySqlFamily()
                && (!SELECT.matcher(sql).lookingAt() || ASSIGNMENT.matcher(sql).find());
    }

    Map<String, String> driverProperties() {
        if (this == POSTGRESQL) {
            // Otherwise some types change their text once a query has run five times.
            return Map.of("binaryTransfer", "false");
        }
        return !isMySqlFamily()
                ? Map.of()
                : Map.of(
                        "tinyInt1isBit",
                        "false",
                        "yearIsDateType",
                        "false",
                        "zeroDateTimeBehavior",
                        "CONVERT_TO_NULL",
                        "netTimeoutForStreamingResults",
                        "0",
                        "useLocalSessionState",
                        "true",
                        "connectTimeout",
                        "10000");
    }
}
