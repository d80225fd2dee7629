package org.postrider.reports.sql;

import java.util.Map;
import java.util.regex.Pattern;
import org.postrider.model.settings.JdbcSettings;

/** What differs between databases: how they quote, and what their drivers need to be told. */
enum Dialect {
    MYSQL("'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|(?:#|--\\s)[^\\n]*+"),
    SQL_SERVER("'[^']*+'|\"[^\"]*+\"|\\[[^]]*+]|--[^\\n]*+"),
    STANDARD("'[^']*+'|\"[^\"]*+\"|`[^`]*+`|--[^\\n]*+|\\$\\$.*?\\$\\$");

    private final Pattern tokens;

    Dialect(String quotedOrComment) {
        tokens = Pattern.compile("(?sU)" + quotedOrComment + "|/\\*.*?\\*/|(?<![:\\w]):(?<name>[\\p{L}_]\\w*+)");
    }

    static Dialect of(JdbcSettings settings) {
        String url = settings.url().reveal();
        return url.startsWith("jdbc:mysql:") ? MYSQL : url.startsWith("jdbc:sqlserver:") ? SQL_SERVER : STANDARD;
    }

    /** Matches what may hide a colon, and a parameter, whose group is {@code name}. */
    Pattern tokens() {
        return tokens;
    }

    /** Connector/J holds a whole result in memory unless it is given this odd number. */
    int fetchSize() {
        return this == MYSQL ? Integer.MIN_VALUE : 1_000;
    }

    Map<String, String> driverProperties() {
        return this != MYSQL
                ? Map.of()
                : Map.of(
                        "tinyInt1isBit", "false",
                        "yearIsDateType", "false",
                        "zeroDateTimeBehavior", "CONVERT_TO_NULL",
                        "connectTimeout", "10000");
    }
}
