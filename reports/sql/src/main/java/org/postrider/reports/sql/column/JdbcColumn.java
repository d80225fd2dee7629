package org.postrider.reports.sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;

/** A column's type, and the getter that reads it without loss and without the JVM's zone. */
public record JdbcColumn(Column.Type type, Getter getter) {
    /** Reads one value of the current row. */
    public interface Getter {
        @Nullable
        Object get(ResultSet result, int column) throws SQLException;
    }

    /** A column that JDBC's own getter for its type reads rightly. */
    static JdbcColumn of(Column.Type type) {
        return new JdbcColumn(
                type,
                switch (type) {
                    case TEXT -> ResultSet::getString;
                    case INTEGER -> ResultSet::getLong;
                    case DECIMAL -> ResultSet::getBigDecimal;
                    case FLOAT -> ResultSet::getDouble;
                    case BOOLEAN -> ResultSet::getBoolean;
                    case DATE -> (result, column) -> result.getObject(column, LocalDate.class);
                    case DATETIME -> (result, column) -> result.getObject(column, LocalDateTime.class);
                    case DATETIME_WITH_OFFSET -> (result, column) -> result.getObject(column, OffsetDateTime.class);
                    case BINARY -> ResultSet::getBytes;
                });
    }
}
