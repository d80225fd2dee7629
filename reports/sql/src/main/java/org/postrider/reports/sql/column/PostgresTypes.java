package org.postrider.reports.sql.column;

import java.sql.SQLException;
import org.postrider.reports.api.Column.Type;

/** The types of PostgreSQL. */
public final class PostgresTypes implements ColumnTypes {
    private final StandardTypes standard = new StandardTypes();

    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        return switch (column.typeName()) {
            case "MONEY", "BIT" -> JdbcColumn.of(Type.TEXT);
            default -> standard.of(column);
        };
    }
}
