package org.postrider.reports.sql;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.sql.dialect.Dialect;
import org.postrider.reports.sql.dialect.RollbackTransaction;
import org.postrider.reports.sql.text.Effects;
import org.postrider.reports.sql.text.QueryText;

/** A query's writes are rolled back, and its record says so. That is the rule for every rehearsal, and without {@code reportsWrite}. */
final class RolledBackTransaction implements Transaction {
    private static final int MOST_PROCEDURES = 50;
    private static final int MOST_NAMED = 5;

    private final HeldConnection connection;
    private final Source source;
    private final Dialect dialect;
    private final RollbackTransaction.Reason reason;
    private @Nullable RollbackTransaction undo;
    private boolean isShared;
    private boolean hasWritten;

    RolledBackTransaction(HeldConnection connection, boolean isRehearsal) {
        this.connection = connection;
        source = connection.source();
        dialect = source.dialect();
        reason = RollbackTransaction.Reason.of(source.settings().readOnly(), isRehearsal);
    }

    @Override
    public Effects before(QueryText text) throws SQLException, ReportException {
        Effects effects = withProcedures(Effects.of(text.tokens(), dialect.lexer()));
        // With readOnly: false, a query that commits explicitly is allowed to.
        if (reason != RollbackTransaction.Reason.NO_REPORTS_WRITE && dialect.escapesUndo(reason, text, effects)) {
            throw reason.isRehearsal()
                    ? passedOver(null)
                    : ReportException.permanent(
                            about("the query would commit what it writes, and this data source only reads;"
                                    + " if that is meant, give it reportsWrite: true"),
                            null);
        }
        if (undo == null) {
            undo = dialect.beginUndone(connection.jdbc(), reason, effects);
        }
        isShared |= source.settings().reportsWrite() && text.query().sharesTransaction();
        return effects;
    }

    @Override
    public List<String> after(Effects effects) throws SQLException {
        List<String> written = requireNonNull(undo).written(effects);
        boolean wouldCommit = source.settings().reportsWrite();
        List<String> notes = new ArrayList<>();
        if (undo.wasEnded()) {
            notes.add(about("the query's SQL ended this rehearsal's transaction itself: after a ROLLBACK its rows may"
                    + " differ from a real run's, and after a COMMIT some of its writes may have stayed"));
        } else if (!written.isEmpty()) {
            boolean mayHaveCommitted = !reason.isRehearsal()
                    && (effects.has(Effects.Trait.COMMITS) || effects.has(Effects.Trait.CHANGES_SCHEMA));
            notes.add(about("what the query wrote to " + some(written) + " was rolled back"
                    + (mayHaveCommitted ? ", unless its SQL committed it" : "")
                    + (wouldCommit
                            ? ", because this is a rehearsal"
                            : "; to keep it, as SSRS does, give the data source reportsWrite: true")));
        } else if (wouldCommit && effects.mayWrite()) {
            notes.add(about("whatever the query wrote was rolled back, because this is a rehearsal"));
        }
        hasWritten |= wouldCommit && !notes.isEmpty();
        if (hasWritten && !isShared) {
            undo.dropTemporaryTables(effects);
        }
        return notes;
    }

    @Override
    public void failed(SQLException error, Results results) throws ReportException {
        if (undo != null && undo.refused(error)) {
            throw passedOver(error);
        }
    }

    @Override
    public boolean goesOn() {
        return isShared || hasWritten;
    }

    @Override
    public void end() throws SQLException {
        requireNonNull(undo).rollBack();
    }

    /** Follows the query's calls into the procedures whose text this login may read. */
    private Effects withProcedures(Effects ofQuery) throws SQLException {
        Effects effects = ofQuery;
        Set<String> tried = new HashSet<>();
        while (tried.size() < MOST_PROCEDURES) {
            Optional<String> name = effects.procedures().stream()
                    .filter(it -> !tried.contains(it))
                    .findFirst();
            if (name.isEmpty()) {
                break;
            }
            tried.add(name.get());
            Optional<String> text = dialect.procedureText(connection.jdbc(), name.get());
            if (text.isPresent()) {
                effects = effects.withProcedure(name.get(), text.get(), dialect.lexer());
            }
        }
        return effects;
    }

    private ReportException passedOver(@Nullable SQLException cause) {
        return ReportException.passedOver(
                about("the query was passed over, because this is a rehearsal and its writes could not be rolled back"),
                cause);
    }

    private String about(String message) {
        return new Failures(source).about(message);
    }

    private static String some(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())))
                + (names.size() > MOST_NAMED ? " and others" : "");
    }
}
