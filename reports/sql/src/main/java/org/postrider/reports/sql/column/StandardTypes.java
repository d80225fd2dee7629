package org.postrider.reports.sql.column;

import java.sql.SQLException;
import java.sql.Types;
import org.postrider.reports.api.Column;

/** The types that JDBC itself names. */
public final class StandardTypes implements ColumnTypes {
    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        return JdbcColumn.of(
                column.typeName().equals("UUID") ? Column.Type.GUID : type(column.jdbcType(), column.typeName()));
    }

    private static Column.Type type(int jdbcType, String name) {
        return switch (jdbcType) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> Column.Type.INTEGER;
            case Types.BIGINT -> name.contains("UNSIGNED") ? Column.Type.DECIMAL : Column.Type.INTEGER;
            case Types.DECIMAL, Types.NUMERIC -> Column.Type.DECIMAL;
            case Types.REAL -> Column.Type.REAL;
            case Types.FLOAT, Types.DOUBLE -> Column.Type.FLOAT;
            case Types.BIT, Types.BOOLEAN -> Column.Type.BOOLEAN;
            case Types.DATE -> name.equals("YEAR") ? Column.Type.INTEGER : Column.Type.DATE;
            case Types.TIME -> Column.Type.TIME;
            case Types.TIMESTAMP ->
                name.equals("TIMESTAMPTZ") ? Column.Type.DATETIME_WITH_OFFSET : Column.Type.DATETIME;
            case Types.TIMESTAMP_WITH_TIMEZONE -> Column.Type.DATETIME_WITH_OFFSET;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> Column.Type.BINARY;
            default -> Column.Type.TEXT;
        };
    }
}
