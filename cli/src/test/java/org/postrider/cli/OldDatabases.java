package org.postrider.cli;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.postrider.importer.source.SourceTable;
import org.postrider.testing.Sql;
import org.postrider.testing.TestTsql;

/** An old installation as ReportServer and msdb on the T-SQL server, with the types that their columns have there. */
final class OldDatabases implements AutoCloseable {
    private static final Map<String, String> TYPES = Map.of(
            "uniqueidentifier", "\\w+(ID|_OID)|Link|job_id|schedule_uid",
            "image", "Content",
            "varbinary(85)", "owner_sid",
            "ntext", "Parameters?|Property|ExtensionSettings|MatchData|DataSettings|Value",
            "datetime", "StartDate|EndDate|NextRunTime",
            "bit", "Hidden",
            "tinyint", "enabled|on_(success|fail)_action",
            "nvarchar(max)", "command",
            "nvarchar(512)",
                    "(?i)\\w*name|path|description|locale|event\\w+|(delivery)?extension|taskmask|subsystem|server|email_address");

    final TestTsql catalog = TestTsql.create();
    final TestTsql msdb = TestTsql.create();

    OldDatabases() throws SQLException {}

    static String login(TestTsql database) {
        return "{url: '" + database.url() + "', user: '" + TestTsql.USER + "', password: '" + TestTsql.PASSWORD + "'}";
    }

    TestTsql of(SourceTable table) {
        return table.label().startsWith("sys") ? msdb : catalog;
    }

    /** Makes the tables, and gives an office the data sources {@code catalog} and {@code msdb}. */
    void load(OldInstallation old, Office office) throws SQLException {
        for (SourceTable table : SourceTable.values()) {
            try (Connection database = of(table).connect()) {
                load(table, old.rows(table), database);
            }
        }
        office.configure("dataSources", "{catalog: " + login(catalog) + ", msdb: " + login(msdb) + "}");
    }

    private static void load(SourceTable table, List<Map<String, String>> rows, Connection database)
            throws SQLException {
        List<String> columns = table.columns();
        Sql.run(
                database,
                columns.stream()
                        .map(it -> "[" + it + "] " + type(it) + " NULL")
                        .collect(Collectors.joining(", ", "CREATE TABLE dbo.[" + table.label() + "] (", ")")));
        String values = columns.stream()
                .map(it -> type(it).equals("datetime") ? "CONVERT(datetime, ?, 121)" : "CAST(? AS " + type(it) + ")")
                .collect(Collectors.joining(", "));
        try (PreparedStatement insert =
                database.prepareStatement("INSERT INTO dbo.[" + table.label() + "] VALUES (" + values + ")")) {
            for (Map<String, String> row : rows) {
                for (int i = 0; i < columns.size(); i++) {
                    String value = row.getOrDefault(columns.get(i), "");
                    if (type(columns.get(i)).matches("image|varbinary.*")) {
                        insert.setBytes(
                                i + 1, value.isEmpty() ? null : HexFormat.of().parseHex(value.substring(2)));
                    } else {
                        insert.setString(i + 1, value.isEmpty() ? null : value);
                    }
                }
                insert.executeUpdate();
            }
        }
    }

    private static String type(String column) {
        return TYPES.entrySet().stream()
                .filter(it -> column.matches(it.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("int");
    }

    @Override
    public void close() throws SQLException {
        try (catalog) {
            msdb.close();
        }
    }
}
