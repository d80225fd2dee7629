package org.postrider.reports.sql;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;

/** Runs statements for what they do, and not for what they return. */
final class Script {
    private Script() {}

    /** Returns how many rows they changed. It closes the stopper. */
    static long run(
            Connection connection,
            List<String> batches,
            Stopper stopper,
            @Nullable Duration timeout,
            Cancellation cancellation)
            throws SQLException, ReportException {
        long changed = 0;
        try (Statement statement = connection.createStatement();
                stopper) {
            statement.setEscapeProcessing(false);
            stopper.watch(statement, "it", "its", timeout, cancellation);
            for (String batch : batches) {
                stopper.throwIfStopped();
                // A later statement's error shows only when the results before it have been passed.
                for (boolean isRows = statement.execute(batch);
                        isRows || statement.getUpdateCount() != -1;
                        isRows = statement.getMoreResults()) {
                    changed += isRows ? passOver(statement) : statement.getUpdateCount();
                }
            }
        } catch (SQLException e) {
            stopper.throwIfStopped();
            throw e;
        }
        stopper.throwIfStopped();
        return changed;
    }

    /** SQL Server reports an error in a SELECT at the row where it happens. */
    private static int passOver(Statement statement) throws SQLException {
        try (ResultSet rows = statement.getResultSet()) {
            boolean hasMore = true;
            while (hasMore) {
                hasMore = rows.next();
            }
        }
        return 0;
    }
}
