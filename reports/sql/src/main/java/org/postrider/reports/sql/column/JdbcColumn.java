package org.postrider.reports.sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;

/** A column's type, and the getter that reads it without loss and without the JVM's zone. */
public record JdbcColumn(Column.Type type, Getter getter) {
    /** Some databases let a column that is declared as a UUID hold any text. */
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** Reads one value of the current row. */
    public interface Getter {
        @Nullable
        Object get(ResultSet result, int column) throws SQLException;
    }

    /** Makes a column that is read in the usual way for its type. */
    static JdbcColumn of(Column.Type type) {
        return new JdbcColumn(
                type,
                switch (type) {
                    case TEXT -> ResultSet::getString;
                    case INTEGER -> ResultSet::getLong;
                    case DECIMAL -> ResultSet::getBigDecimal;
                    case FLOAT -> ResultSet::getDouble;
                    case REAL -> (result, column) -> widened(result.getFloat(column));
                    case BOOLEAN -> ResultSet::getBoolean;
                    case DATE -> (result, column) -> result.getObject(column, LocalDate.class);
                    case DATETIME -> (result, column) -> result.getObject(column, LocalDateTime.class);
                    case DATETIME_WITH_OFFSET, INSTANT ->
                        (result, column) -> result.getObject(column, OffsetDateTime.class);
                    case TIME, DURATION -> parsing(Intervals::read);
                    case GUID -> parsing(text -> GUID.matcher(text).matches() ? UUID.fromString(text) : text);
                    case BINARY -> ResultSet::getBytes;
                    case VARIANT -> Variants::read;
                });
    }

    /** Returns a getter that makes a value of the database's text. */
    static Getter parsing(Function<String, Object> parser) {
        return (result, column) -> {
            String text = result.getString(column);
            return text == null ? null : parser.apply(text);
        };
    }

    /** Goes through the digits, or 0.1 would widen to 0.10000000149011612. */
    static Double widened(float single) {
        return Double.valueOf(Float.toString(single));
    }
}
