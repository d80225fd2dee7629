package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.postrider.reports.sql.text.Effects;

/** Undoes a query's writes on PostgreSQL. */
final class PostgresRollback extends RollbackTransaction {
    /** These are the states of a procedure that commits, and of a statement that cannot run in a transaction. */
    private static final Set<String> REFUSALS = Set.of("2D000", "25001");

    private final Reason reason;

    PostgresRollback(Connection connection, Reason reason) throws SQLException {
        super(connection);
        this.reason = reason;
    }

    /** A transaction keeps a lock on each table that it has written to, also from inside a function. */
    @Override
    public List<String> written(Effects effects) throws SQLException {
        return reason.isReadOnly() ? List.of() : Sql.texts(connection, """
                SELECT DISTINCT c.relname
                  FROM pg_locks l JOIN pg_class c ON c.oid = l.relation
                 WHERE l.pid = pg_backend_pid() AND l.mode IN ('RowExclusiveLock', 'AccessExclusiveLock')
                   AND c.relkind IN ('r', 'p', 'm', 'f') AND c.relpersistence <> 't'
                   AND c.relnamespace <> 'pg_catalog'::regnamespace
                 ORDER BY 1
                """);
    }

    @Override
    public void dropTemporaryTables(Effects effects) throws SQLException {
        Sql.run(connection, "DISCARD TEMP");
    }

    @Override
    public boolean refused(SQLException error) {
        return reason == Reason.REHEARSAL && REFUSALS.contains(String.valueOf(error.getSQLState()));
    }
}
