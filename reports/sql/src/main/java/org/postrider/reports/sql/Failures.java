package org.postrider.reports.sql;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientConnectionException;
import java.sql.SQLTransientException;
import java.util.Set;
import java.util.regex.Pattern;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.reports.api.ReportException;

/** Puts a driver's exceptions into words, and tells those that waiting may mend from those that it cannot. */
record Failures(String dataSource, JdbcSettings settings) {
    /** Lost or refused connections, deadlocks, exhausted resources, and a server that is starting or stopping. */
    private static final Pattern TEMPORARY_STATES = Pattern.compile("08.*|40.*|53.*|57P0.|HYT0.");

    /** MySQL's and H2's codes for the same, where the state says only "general error". */
    private static final Set<Integer> TEMPORARY_CODES =
            Set.of(1040, 1053, 1203, 1205, 1226, 1412, 4031, 90020, 90067, 90121);

    ReportException of(SQLException thrown) {
        // The pool's own time-out says less than the failure behind it.
        SQLException e =
                thrown instanceof SQLTransientConnectionException && thrown.getCause() instanceof SQLException cause
                        ? cause
                        : thrown;
        String said = String.valueOf(e.getMessage());

        String state = requireNonNullElse(e.getSQLState(), "");
        String message = "data source " + dataSource + ": "
                + settings.redact(state.startsWith("08") ? unreachable(e) : said)
                        .replaceAll("\\s+", " ")
                + (state.equals("25006") ? "; if it needs temporary tables, give the data source readOnly: false" : "");
        boolean temporary = e instanceof SQLTransientException
                || e instanceof SQLRecoverableException
                || TEMPORARY_STATES.matcher(state).matches()
                || TEMPORARY_CODES.contains(e.getErrorCode());
        return temporary ? ReportException.temporary(message, e) : ReportException.permanent(message, e);
    }

    private String unreachable(Throwable e) {
        Throwable cause = e.getCause();
        return cause != null ? unreachable(cause) : "no connection to " + settings.address() + ": " + e.getMessage();
    }
}
