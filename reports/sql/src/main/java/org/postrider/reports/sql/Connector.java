package org.postrider.reports.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.postrider.reports.sql.dialect.Dialect;

/** Lends out connections to a data source, and takes them back. */
interface Connector {
    Source source();

    Connection connect() throws SQLException;

    /** A connection that is not clean is never used again. */
    void giveBack(Connection connection, boolean isClean) throws SQLException;

    /** Returns why connecting has failed behind the scenes, while {@link #connect} waits for it to succeed. */
    default Optional<SQLException> lastFailure() {
        return Optional.empty();
    }

    /** Opens a connection for one use, so that nothing which is set on it can reach a report. */
    record Direct(Source source, Dialect.Purpose purpose) implements Connector {
        @Override
        public Connection connect() throws SQLException {
            return source.connect(purpose);
        }

        @Override
        public void giveBack(Connection connection, boolean isClean) throws SQLException {
            connection.close();
        }
    }
}
