package org.postrider.schema.dialect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Protects the embedded database, which migrates by itself and whose changes of tables are not atomic. */
final class H2Upgrade {
    private static final Pattern COPY = Pattern.compile("(\\w+)_COPY_\\d+_\\d+");

    private H2Upgrade() {}

    /**
     * H2 changes a table by filling a copy, dropping the table and renaming the copy. So after a kill, a copy is whole
     * if its table is gone, and useless otherwise.
     */
    static void finishInterruptedChanges(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            Set<String> tables = new HashSet<>();
            try (ResultSet rows = statement.executeQuery(
                    "SELECT table_name FROM information_schema.tables WHERE table_schema = SCHEMA()")) {
                while (rows.next()) {
                    tables.add(rows.getString(1));
                }
            }
            for (String table : tables) {
                Matcher copy = COPY.matcher(table);
                if (copy.matches()) {
                    statement.execute(
                            tables.contains(copy.group(1))
                                    ? "DROP TABLE \"" + table + "\""
                                    : "ALTER TABLE \"" + table + "\" RENAME TO " + copy.group(1));
                }
            }
        }
    }

    /** A backup that is there already is from before an interrupted migration, and so must not be replaced. */
    static void backUpOnce(Connection connection, Path backup) throws SQLException, IOException {
        if (Files.exists(backup)) {
            return;
        }
        Path partial = backup.resolveSibling(backup.getFileName() + ".partial");
        try (PreparedStatement statement = connection.prepareStatement("BACKUP TO ?")) {
            statement.setString(1, partial.toAbsolutePath().toString());
            statement.execute();
        }
        Files.move(partial, backup, StandardCopyOption.ATOMIC_MOVE);
    }
}
