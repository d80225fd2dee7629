package org.postrider.reports.sql;

import java.util.Map;
import java.util.regex.Pattern;
import org.postrider.model.settings.JdbcSettings;

/** What differs between databases: how they quote, and what their drivers need to be told. */
enum Dialect {
    MYSQL(Quoting.MYSQL),
    /** The same SQL, through MariaDB's own driver. */
    MARIADB(Quoting.MYSQL),
    SQL_SERVER("'[^']*+'|\"[^\"]*+\"|\\[[^]]*+]|--[^\\n]*+"),
    POSTGRESQL(
            "(?<!\\w)[eE]'(?:[^'\\\\]++|\\\\.)*+'|'[^']*+'|\"[^\"]*+\"|--[^\\n]*+|(?<!\\w)(?<tag>\\$\\w*+\\$).*?\\k<tag>|\\?++"),
    STANDARD("'[^']*+'|\"[^\"]*+\"|`[^`]*+`|--[^\\n]*+|\\$\\$.*?\\$\\$");

    private final Pattern tokens;

    private static final class Quoting {
        static final String MYSQL = "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|(?:#|--\\s)[^\\n]*+";
    }

    Dialect(String quotedOrComment) {
        tokens = Pattern.compile("(?sU)" + quotedOrComment + "|/\\*.*?\\*/|(?<![:\\w]):(?<name>[\\p{L}_]\\w*+)");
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

    boolean isMySqlFamily() {
        return this == MYSQL || this == MARIADB;
    }

    /** Matches what may hide a colon, a parameter, whose group is {@code name}, and question marks that are operators. */
    Pattern tokens() {
        return tokens;
    }

    /** Connector/J holds a whole result in memory unless it is given this odd number. */
    int fetchSize() {
        return this == MYSQL ? Integer.MIN_VALUE : 1_000;
    }

    Map<String, String> driverProperties() {
        return !isMySqlFamily()
                ? Map.of()
                : Map.of(
                        "tinyInt1isBit", "false",
                        "yearIsDateType", "false",
                        "zeroDateTimeBehavior", "CONVERT_TO_NULL",
                        "connectTimeout", "10000");
    }
}
