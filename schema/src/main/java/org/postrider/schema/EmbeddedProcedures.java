package org.postrider.schema;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Implements for the embedded database what are stored procedures in MySQL. It calls these by name, so they cannot be
 * moved.
 */
public final class EmbeddedProcedures {
    private EmbeddedProcedures() {}

    public static void addEvent(Connection caller, @Nullable String type, @Nullable String data) throws SQLException {
        try (PreparedStatement insert =
                caller.prepareStatement("INSERT INTO event_queue (event_type, event_data) VALUES (?, ?)")) {
            insert.setString(1, type);
            insert.setString(2, data);
            insert.executeUpdate();
        }
    }
}
