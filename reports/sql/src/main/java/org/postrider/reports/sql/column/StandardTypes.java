package org.postrider.reports.sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.postrider.reports.api.Column.Type;

/** The types that JDBC itself names. */
public final class StandardTypes implements ColumnTypes {
    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        String name = column.typeName();
        if (column.jdbcType() == Types.REAL) {
            return new JdbcColumn(Type.FLOAT, StandardTypes::singlePrecision);
        }
        return JdbcColumn.of(
                switch (column.jdbcType()) {
                    case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> Type.INTEGER;
                    case Types.BIGINT -> name.contains("UNSIGNED") ? Type.DECIMAL : Type.INTEGER;
                    case Types.DECIMAL, Types.NUMERIC -> Type.DECIMAL;
                    case Types.FLOAT, Types.DOUBLE -> Type.FLOAT;
                    case Types.BIT, Types.BOOLEAN -> Type.BOOLEAN;
                    case Types.DATE -> name.equals("YEAR") ? Type.INTEGER : Type.DATE;
                    case Types.TIMESTAMP -> name.equals("TIMESTAMPTZ") ? Type.DATETIME_WITH_OFFSET : Type.DATETIME;
                    case Types.TIMESTAMP_WITH_TIMEZONE -> Type.DATETIME_WITH_OFFSET;
                    case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
                        name.equals("UUID") ? Type.TEXT : Type.BINARY;
                    default -> Type.TEXT;
                });
    }

    /** Through its digits, or 0.1 would widen to 0.10000000149011612. */
    private static Object singlePrecision(ResultSet result, int column) throws SQLException {
        return Double.parseDouble(Float.toString(result.getFloat(column)));
    }
}
