package org.postrider.reports.sql.column;

import java.sql.SQLException;
import org.postrider.reports.api.Column.Type;

/** The types of SQL Server. */
public final class SqlServerTypes implements ColumnTypes {
    private final StandardTypes standard = new StandardTypes();

    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        return column.typeName().equals("DATETIMEOFFSET")
                ? JdbcColumn.of(Type.DATETIME_WITH_OFFSET)
                : standard.of(column);
    }
}
