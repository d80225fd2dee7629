package org.postrider.reports.sql.column;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Types;
import org.postrider.reports.api.Column;

/** The types of MySQL and MariaDB, through either driver. */
public final class MySqlTypes implements ColumnTypes {
    private final StandardTypes standard = new StandardTypes();

    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        if (column.typeName().equals("BIT") && column.precision() == Long.SIZE) {
            return new JdbcColumn(
                    Column.Type.DECIMAL,
                    (result, index) -> new BigDecimal(Long.toUnsignedString(result.getLong(index))));
        }
        return switch (column.jdbcType()) {
            case Types.BIT, Types.BOOLEAN -> JdbcColumn.of(Column.Type.INTEGER);
            // A TIME reaches from -838 to 838 hours.
            case Types.TIME -> JdbcColumn.of(Column.Type.DURATION);
            default -> standard.of(column);
        };
    }
}
