package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.sql.text.Argument;
import org.postrider.reports.sql.text.QueryText;

/** One statement of a query, with its values. */
public interface Command {
    int FETCH_SIZE = 1_000;

    /** A text that is sent as Unicode, whatever the url says of texts. */
    record Unicode(String text) {}

    /**
     * Sends it, and returns whether its first result has rows.
     *
     * @param started is handed the statement before it runs, to cancel it by, to read it and to close it
     */
    boolean execute(Connection connection, Consumer<Statement> started) throws SQLException;

    static Command plain(String sql) {
        return (connection, started) -> {
            Statement statement = connection.createStatement();
            started.accept(statement);
            return statement.execute(sql);
        };
    }

    static Command prepared(String sql, List<@Nullable Object> values, int fetchSize) {
        return (connection, started) -> {
            PreparedStatement statement = connection.prepareStatement(sql);
            started.accept(statement);
            statement.setFetchSize(fetchSize);
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i) instanceof Unicode unicode) {
                    statement.setNString(i + 1, unicode.text());
                } else {
                    statement.setObject(i + 1, values.get(i));
                }
            }
            return statement.execute();
        };
    }

    /** Writes the query with a question mark for each value, as every driver takes it. */
    static Command withMarks(QueryText text, int fetchSize, UnaryOperator<Object> forDriver) {
        List<@Nullable Object> values = new ArrayList<>();
        String sql = text.rewrite(token -> {
            Argument argument = text.arguments().get(token);
            if (argument == null) {
                return token.text();
            }
            argument.values().forEach(value -> values.add(value == null ? null : forDriver.apply(value)));
            return marks(argument.values().size());
        });
        return prepared(sql, values, fetchSize);
    }

    static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }
}
