package org.postrider.reports.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.sql.dialect.Dialect;
import org.postrider.reports.sql.text.Effects;
import org.postrider.reports.sql.text.QueryText;

/** A query's writes last, as under SSRS. It runs as in a plain session, unless its report asks for one transaction. */
final class CommittedTransaction implements Transaction {
    private final HeldConnection connection;
    private final Dialect dialect;
    private boolean isShared;
    private boolean mayHaveBegunAnother;

    CommittedTransaction(HeldConnection connection) {
        this.connection = connection;
        dialect = connection.source().dialect();
    }

    @Override
    public Effects before(QueryText text) throws SQLException {
        Effects effects = Effects.of(text.tokens(), dialect.lexer());
        isShared |= text.query().sharesTransaction();
        mayHaveBegunAnother |= effects.has(Effects.Trait.IS_MORE_THAN_SELECT);
        connection.jdbc().setAutoCommit(!isShared && !dialect.needsTransactionToStream(text));
        return effects;
    }

    @Override
    public List<String> after(Effects effects) {
        return List.of();
    }

    @Override
    public void failed(SQLException error, Results results) throws SQLException {
        if (!isShared) {
            results.outlast(error);
        }
    }

    @Override
    public boolean goesOn() {
        return isShared;
    }

    @Override
    public void end() throws SQLException, ReportException {
        Connection jdbc = connection.jdbc();
        if (!jdbc.getAutoCommit()) {
            jdbc.commit();
            jdbc.setAutoCommit(true);
        }
        if (mayHaveBegunAnother && dialect.hasOpenTransaction(jdbc)) {
            throw ReportException.permanent(new Failures(connection.source()).about(LEFT_OPEN), null);
        }
    }
}
