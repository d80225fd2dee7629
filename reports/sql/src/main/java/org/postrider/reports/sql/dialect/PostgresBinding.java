package org.postrider.reports.sql.dialect;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.ParameterType;
import org.postrider.reports.sql.text.Argument;
import org.postrider.reports.sql.text.QueryText;
import org.postrider.reports.sql.text.Token;

/**
 * A statement as PostgreSQL's driver takes it. The driver numbers the question marks, and a parameter that comes again
 * is written by that number, so that the server knows the one in GROUP BY for the one that is selected.
 */
final class PostgresBinding {
    /** The type that a value is sent with. */
    enum Typing {
        OWN,
        /** Functions and dates take an integer where they take no bigint. */
        INTEGER,
        /** The server chooses the type. */
        NONE
    }

    private record Value(Object value, Typing typing) {}

    /** The driver takes no duration, and would widen a single-precision number. */
    private static final Map<Class<?>, String> CASTS = Map.of(Duration.class, "::interval", Float.class, "::real");

    private final QueryText text;
    private final Map<Token, Typing> typings;
    private final boolean repeatsNumbers;
    private final List<Value> values = new ArrayList<>();
    private final Map<String, String> numbers = new HashMap<>();
    private final Map<Token, Integer> positions = new LinkedHashMap<>();
    private final String sql;

    /** This is how much further on the server sees a token than it stands in the query. */
    private int shift;

    PostgresBinding(QueryText text, List<Token> statement, Map<Token, Typing> typings, boolean repeatsNumbers) {
        this.repeatsNumbers = repeatsNumbers;
        this.text = text;
        this.typings = typings;
        shift = 1 - statement.get(0).start();
        sql = text.rewrite(statement, this::replacement);
    }

    /** Returns where each parameter that has a value stands, as the server counts in its errors. */
    Map<Token, Integer> positions() {
        return positions;
    }

    PreparedStatement prepare(Connection connection) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i).value();
            switch (CASTS.containsKey(value.getClass())
                    ? Typing.NONE
                    : values.get(i).typing()) {
                case OWN -> statement.setObject(i + 1, value);
                case INTEGER -> statement.setObject(i + 1, value, Types.INTEGER);
                case NONE -> statement.setObject(i + 1, asText(value), Types.OTHER);
            }
        }
        return statement;
    }

    private String replacement(Token token) {
        Argument argument = text.arguments().get(token);
        if (argument == null) {
            // The driver would take a single one, which is an operator here, for a parameter.
            return token.is("?") ? "??" : token.text();
        }
        if (argument.nullType() != null || argument.values().stream().anyMatch(Objects::nonNull)) {
            positions.put(token, token.start() + shift);
        }
        Typing typing = typings.getOrDefault(token, Typing.OWN);
        String key = typing + " " + argument.name();
        String known = repeatsNumbers && typing != Typing.NONE ? numbers.get(key) : null;
        var marks = new StringJoiner(", ");
        var numbered = new StringJoiner(", ");
        for (Object value : known == null ? argument.values() : List.<Object>of()) {
            if (value == null) {
                marks.add(nullOf(argument.nullType(), typing));
                numbered.add(nullOf(argument.nullType(), typing));
            } else {
                values.add(new Value(value, typing));
                String cast = typing == Typing.NONE ? "" : CASTS.getOrDefault(value.getClass(), "");
                marks.add("?" + cast);
                numbered.add("$" + values.size() + cast);
            }
        }
        numbers.putIfAbsent(key, numbered.toString());
        shift += (known == null ? numbered.length() : known.length())
                - token.text().length();
        return known == null ? marks.toString() : known;
    }

    /** A bound NULL would need a type, which "IS NULL" does not give it. The word needs none, and can be given one. */
    private static String nullOf(@Nullable ParameterType type, Typing typing) {
        if (type == null || typing == Typing.NONE) {
            return "NULL";
        }
        return "NULL::"
                + switch (type) {
                    case TEXT -> "varchar";
                    case INTEGER -> typing == Typing.INTEGER ? "integer" : "bigint";
                    case DECIMAL -> "numeric";
                    case BOOLEAN -> "boolean";
                    case DATE -> "date";
                    case DATETIME -> "timestamp";
                };
    }

    /** A whole number must have no fraction, to fit an integer. */
    private static String asText(Object value) {
        return value instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : Argument.asText(value);
    }
}
