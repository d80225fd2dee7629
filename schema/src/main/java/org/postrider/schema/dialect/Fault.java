package org.postrider.schema.dialect;

import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientConnectionException;

/** Says what a database's error means, whatever its code. */
public enum Fault {
    /** The transaction has lost a deadlock or a like conflict. */
    DEADLOCK,
    /** Another session has held a lock for as long as a statement waits. */
    LOCK_TIMEOUT,
    /** The server is down, shutting down or out of connections, or this connection has ended. */
    UNREACHABLE,
    /** The server answers but takes no writes, as a replica or a former primary does. */
    READ_ONLY,
    /** There is no room for what was to be written. */
    DISK_FULL,
    /** The server gives no error, but finishes no commit. */
    STALLED,
    WRONG_LOGIN,
    NOT_GRANTED,
    NO_DATABASE,
    NO_TABLE,
    OTHER;

    /** Tells whether the same work may succeed later without a change to Postrider's settings. */
    public boolean isTemporary() {
        return isContention() || isOutage();
    }

    /** Tells whether another transaction was in the way, so that this one can simply be repeated. */
    public boolean isContention() {
        return this == DEADLOCK || this == LOCK_TIMEOUT;
    }

    /** Tells whether the fault holds up everybody's work, and not just one transaction. */
    public boolean isOutage() {
        return spoilsConnection() || this == DISK_FULL || this == STALLED;
    }

    /** Tells whether a new connection may do better than the one that failed. */
    public boolean spoilsConnection() {
        return this == UNREACHABLE || this == READ_ONLY;
    }

    /** Goes by what JDBC and the SQL standard say, for an error whose code a dialect does not know. */
    static Fault byStandard(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        if (e instanceof SQLTransientConnectionException
                || e instanceof SQLRecoverableException
                || state.startsWith("08")) {
            return UNREACHABLE;
        }
        return state.startsWith("42S0") ? NO_TABLE : OTHER;
    }
}
