package org.postrider.reports.sql.column;

import java.math.BigDecimal;
import java.sql.SQLException;
import org.postrider.reports.api.Column.Type;

/** The types of MySQL and MariaDB, through either driver. */
public final class MySqlTypes implements ColumnTypes {
    private final StandardTypes standard = new StandardTypes();

    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        if (column.typeName().equals("BIT") && column.precision() == Long.SIZE) {
            return new JdbcColumn(
                    Type.DECIMAL, (result, index) -> new BigDecimal(Long.toUnsignedString(result.getLong(index))));
        }
        JdbcColumn usual = standard.of(column);
        return usual.type() == Type.BOOLEAN ? JdbcColumn.of(Type.INTEGER) : usual;
    }
}
