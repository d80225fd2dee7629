package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.postrider.reports.sql.text.Effects;

/** Undoes a query's writes on MySQL and MariaDB. */
sealed class MySqlRollback extends RollbackTransaction {
    private static final List<String> UNNAMED = List.of("the database");

    private MySqlRollback(Connection connection, boolean autoCommit) throws SQLException {
        super(connection, autoCommit);
    }

    static RollbackTransaction begin(Connection connection, Reason reason, Effects effects) throws SQLException {
        // A procedure whose text is not at hand could lift the session's read-only mode.
        if (reason == Reason.REHEARSAL
                || (reason.isRehearsal() && !effects.procedures().isEmpty())) {
            return new Rehearsal(connection, reason);
        }
        if (reason.isReadOnly()) {
            // The session refuses every write, so a SELECT can save the round trips of a transaction.
            return new RollbackTransaction(connection, !effects.has(Effects.Trait.IS_MORE_THAN_SELECT));
        }
        return new MySqlRollback(connection, false);
    }

    /** The session's counters see into any procedure or function, but do not tell temporary tables from others. */
    @Override
    public List<String> written(Effects effects) throws SQLException {
        boolean wrote = hasRun("'Com_insert', 'Com_insert_select', 'Com_update', 'Com_update_multi', 'Com_delete',"
                + " 'Com_delete_multi', 'Com_replace', 'Com_replace_select'");
        if (!wrote || hasRun("'Com_commit'")) {
            return List.of();
        }
        return effects.lasting().isEmpty() && !hasRun("'Com_create_table', 'Com_create_temporary_table'")
                ? UNNAMED
                : effects.lasting();
    }

    private boolean hasRun(String counters) throws SQLException {
        return Sql.hasRows(connection, "SHOW SESSION STATUS WHERE Variable_name IN (" + counters + ") AND Value > 0");
    }

    /** In an XA transaction the server refuses COMMIT, and all that commits by itself, as TRUNCATE does. */
    private static final class Rehearsal extends MySqlRollback {
        private static final Set<Integer> FORBIDDEN_IN_XA = Set.of(1399, 1400);
        private static final int READ_ONLY = 1792;

        private final Reason reason;
        private final String id = "'postrider-" + UUID.randomUUID() + "'";

        Rehearsal(Connection connection, Reason reason) throws SQLException {
            super(connection, true);
            this.reason = reason;
            // No rollback reaches a MyISAM table, so where there is one nothing may be written.
            if (Sql.hasRows(connection, """
                    SELECT 1
                      FROM information_schema.tables t JOIN information_schema.engines e ON e.engine = t.engine
                     WHERE e.transactions = 'NO'
                       AND t.table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema')
                     LIMIT 1
                    """)) {
                Sql.run(connection, "SET TRANSACTION READ ONLY");
            }
            // Since MySQL 8.0.29, an XA transaction may use temporary tables only with this variable off.
            if (Sql.hasRows(connection, "SHOW SESSION VARIABLES LIKE 'xa_detach_on_prepare'")) {
                Sql.run(connection, "SET SESSION xa_detach_on_prepare = OFF");
            }
            Sql.run(connection, "XA START " + id);
        }

        @Override
        public boolean refused(SQLException error) {
            return FORBIDDEN_IN_XA.contains(error.getErrorCode())
                    || (error.getErrorCode() == READ_ONLY && !reason.isReadOnly());
        }

        @Override
        public void dropTemporaryTables(Effects effects) throws SQLException {
            for (String table : effects.temporary()) {
                Sql.run(connection, "DROP TEMPORARY TABLE IF EXISTS `" + table.replace(".", "`.`") + "`");
            }
        }

        @Override
        public void rollBack() throws SQLException {
            Sql.run(connection, "XA END " + id, "XA ROLLBACK " + id);
        }
    }
}
