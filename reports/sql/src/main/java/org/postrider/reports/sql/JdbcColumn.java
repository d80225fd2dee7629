package org.postrider.reports.sql;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;

/** A column, and the getter that reads it without loss and without the JVM's zone. */
record JdbcColumn(Column column, Getter getter) {
    private static final int SQL_SERVER_DATETIMEOFFSET = -155;

    interface Getter {
        @Nullable
        Object get(ResultSet result, int column) throws SQLException;
    }

    static List<JdbcColumn> of(ResultSetMetaData result, Dialect dialect) throws SQLException {
        List<JdbcColumn> columns = new ArrayList<>();
        for (int i = 1; i <= result.getColumnCount(); i++) {
            String name = result.getColumnTypeName(i).toUpperCase(Locale.ROOT);
            // PostgreSQL's driver announces a number for money and a truth value for bits, and can then give neither.
            boolean onlyText = dialect == Dialect.POSTGRESQL && (name.equals("MONEY") || name.equals("BIT"));
            if (dialect.isMySqlFamily() && name.equals("BIT") && result.getPrecision(i) == Long.SIZE) {
                columns.add(new JdbcColumn(
                        new Column(result.getColumnLabel(i), Column.Type.DECIMAL), JdbcColumn::sixtyFourBits));
                continue;
            }
            Column.Type type = onlyText ? Column.Type.TEXT : type(result.getColumnType(i), name, dialect);
            Getter getter = result.getColumnType(i) == Types.REAL ? JdbcColumn::singlePrecision : getter(type);
            columns.add(new JdbcColumn(new Column(result.getColumnLabel(i), type), getter));
        }
        return columns;
    }

    private static Column.Type type(int jdbcType, String name, Dialect dialect) {
        return switch (jdbcType) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> Column.Type.INTEGER;
            case Types.BIGINT -> name.contains("UNSIGNED") ? Column.Type.DECIMAL : Column.Type.INTEGER;
            case Types.DECIMAL, Types.NUMERIC -> Column.Type.DECIMAL;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Column.Type.FLOAT;
            case Types.BIT, Types.BOOLEAN -> dialect.isMySqlFamily() ? Column.Type.INTEGER : Column.Type.BOOLEAN;
            case Types.DATE -> name.equals("YEAR") ? Column.Type.INTEGER : Column.Type.DATE;
            case Types.TIMESTAMP ->
                name.equals("TIMESTAMPTZ") ? Column.Type.DATETIME_WITH_OFFSET : Column.Type.DATETIME;
            case Types.TIMESTAMP_WITH_TIMEZONE, SQL_SERVER_DATETIMEOFFSET -> Column.Type.DATETIME_WITH_OFFSET;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
                name.equals("UUID") ? Column.Type.TEXT : Column.Type.BINARY;
            default -> Column.Type.TEXT;
        };
    }

    private static Getter getter(Column.Type type) {
        return switch (type) {
            case TEXT -> ResultSet::getString;
            case INTEGER -> ResultSet::getLong;
            case DECIMAL -> ResultSet::getBigDecimal;
            case FLOAT -> ResultSet::getDouble;
            case BOOLEAN -> ResultSet::getBoolean;
            case DATE -> (result, column) -> result.getObject(column, LocalDate.class);
            case DATETIME -> (result, column) -> result.getObject(column, LocalDateTime.class);
            case DATETIME_WITH_OFFSET -> (result, column) -> result.getObject(column, OffsetDateTime.class);
            case BINARY -> ResultSet::getBytes;
        };
    }

    /** Through its digits, or 0.1 would widen to 0.10000000149011612. */
    private static Object singlePrecision(ResultSet result, int column) throws SQLException {
        return Double.parseDouble(Float.toString(result.getFloat(column)));
    }

    private static Object sixtyFourBits(ResultSet result, int column) throws SQLException {
        return new BigDecimal(Long.toUnsignedString(result.getLong(column)));
    }
}
