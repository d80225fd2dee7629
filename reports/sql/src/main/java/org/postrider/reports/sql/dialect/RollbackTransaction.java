package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.postrider.reports.sql.text.Effects;

/** A transaction that ends in a rollback, so that what its queries write does not last. */
public class RollbackTransaction {
    public enum Reason {
        /** The data source only reads. */
        READ_ONLY,
        /** The data source has {@code readOnly: false}, but not {@code reportsWrite}. */
        NO_REPORTS_WRITE,
        /** This is a rehearsal, on a data source that does not only read. */
        REHEARSAL,
        /** This is a rehearsal, on a data source that only reads. */
        READ_ONLY_REHEARSAL;

        public static Reason of(boolean readOnly, boolean isRehearsal) {
            if (readOnly) {
                return isRehearsal ? READ_ONLY_REHEARSAL : READ_ONLY;
            }
            return isRehearsal ? REHEARSAL : NO_REPORTS_WRITE;
        }

        public boolean isRehearsal() {
            return this == REHEARSAL || this == READ_ONLY_REHEARSAL;
        }

        boolean isReadOnly() {
            return this == READ_ONLY || this == READ_ONLY_REHEARSAL;
        }
    }

    final Connection connection;

    RollbackTransaction(Connection connection) throws SQLException {
        this(connection, false);
    }

    RollbackTransaction(Connection connection, boolean autoCommit) throws SQLException {
        this.connection = connection;
        connection.setAutoCommit(autoCommit);
    }

    /** Returns the names of the lasting objects that the last query has written to, as far as that can be seen. */
    public List<String> written(Effects effects) throws SQLException {
        return effects.has(Effects.Trait.COMMITS_OUTER_TRANSACTION) ? List.of() : effects.lasting();
    }

    /** Tells whether a rehearsal's last query has ended this transaction, which the database should have prevented. */
    public boolean wasEnded() throws SQLException {
        return false;
    }

    /** Tells whether an error is this transaction's refusal of something that could not be undone. */
    public boolean refused(SQLException error) {
        return false;
    }

    /** Lets a further query, which a real run would give a session of its own, make the same temporary tables. */
    public void dropTemporaryTables(Effects effects) throws SQLException {}

    public void rollBack() throws SQLException {
        if (!connection.getAutoCommit()) {
            connection.rollback();
        }
    }
}
