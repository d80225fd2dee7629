package org.postrider.testing;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs SQL as somebody at a client would. */
public final class Sql {
    private Sql() {}

    /** Returns the last statement's rows as text. */
    public static List<List<@Nullable String>> run(Connection connection, String... statements) throws SQLException {
        List<List<@Nullable String>> rows = List.of();
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                rows = statement.execute(sql) ? read(statement.getResultSet()) : List.of();
            }
        }
        return rows;
    }

    private static List<List<@Nullable String>> read(ResultSet result) throws SQLException {
        List<List<@Nullable String>> rows = new ArrayList<>();
        while (result.next()) {
            List<@Nullable String> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                row.add(result.getString(column));
            }
            rows.add(row);
        }
        return rows;
    }
}
