package org.postrider.schema;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import org.postrider.schema.dialect.Dialect;

/** Has the pool drop a connection on every error that means its database has gone. It knows only some by itself. */
final class ConnectionEviction implements SQLExceptionOverride {
    private final Dialect dialect;

    ConnectionEviction(Dialect dialect) {
        this.dialect = dialect;
    }

    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException e) {
        return dialect.classify(e).spoilsConnection()
                ? SQLExceptionOverride.Override.MUST_EVICT
                : SQLExceptionOverride.Override.CONTINUE_EVICT;
    }
}
