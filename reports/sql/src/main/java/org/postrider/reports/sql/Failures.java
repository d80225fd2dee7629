package org.postrider.reports.sql;

import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientConnectionException;
import java.sql.SQLTransientException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.sql.dialect.ErrorAdvice;

/** Puts a driver's exceptions into words, and tells those that waiting may mend from those that it cannot. */
record Failures(Source source) {
    /**
     * These states mean a lost or refused connection, a deadlock, exhausted resources, or a server that is starting or
     * stopping.
     */
    private static final Pattern TEMPORARY_STATES = Pattern.compile("08.*|40.*|53.*|57P0.|HYT0.");

    private static final ErrorAdvice ALLOW_WRITING = new ErrorAdvice(
            "if it needs temporary tables, give the data source readOnly: false; if its writes should last, reportsWrite: true",
            true);

    ReportException of(SQLException thrown) {
        // The pool's own time-out says less than the failure behind it.
        SQLException e =
                thrown instanceof SQLTransientConnectionException && thrown.getCause() instanceof SQLException cause
                        ? cause
                        : thrown;
        String state = String.valueOf(e.getSQLState());
        Optional<ErrorAdvice> cure = state.equals("25006") && source.settings().readOnly()
                ? Optional.of(ALLOW_WRITING)
                : source.dialect().cure(e, source.settings());
        String said = source.settings()
                .redact(state.startsWith("08") ? unreachable(e) : String.valueOf(e.getMessage()))
                .replaceAll("\\s+", " ")
                .strip();
        String message = cure.map(it -> said.replaceFirst("\\.$", "") + "; " + it.advice())
                .orElse(said);
        boolean temporary = e instanceof SQLTransientException
                || e instanceof SQLRecoverableException
                || TEMPORARY_STATES.matcher(state).matches()
                || source.dialect().isTemporary(e);
        return cure.map(it -> !it.needsPerson()).orElse(temporary)
                ? ReportException.temporary(about(message), e)
                : ReportException.permanent(about(message), e);
    }

    String about(String message) {
        return "data source " + source.name() + ": " + message;
    }

    private String unreachable(SQLException e) {
        Throwable innermost = ErrorAdvice.causes(e).reduce(e, (outer, inner) -> inner);
        return "no connection to " + source.settings().address() + ": " + innermost.getMessage();
    }
}
