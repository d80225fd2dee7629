package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.SQLException;

/**
 * Keeps a rehearsal's writes from lasting on SQL Server, which cannot be told to refuse a COMMIT. Only the outermost
 * COMMIT counts there, so the transaction is nested deeply. After a ROLLBACK, the next statement begins a new one.
 */
final class SqlServerRehearsal extends RollbackTransaction {
    private static final int DEPTH = 100;

    SqlServerRehearsal(Connection connection) throws SQLException {
        super(connection);
        nest();
    }

    @Override
    public boolean wasEnded() throws SQLException {
        boolean ended = Sql.hasRows(connection, "SELECT 1 WHERE @@TRANCOUNT < " + DEPTH / 10);
        nest();
        return ended;
    }

    private void nest() throws SQLException {
        Sql.run(connection, "WHILE @@TRANCOUNT < " + DEPTH + " BEGIN TRANSACTION");
    }
}
