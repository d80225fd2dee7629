package org.postrider.reports.sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;

/**
 * A column as the driver describes it.
 *
 * @param index from 1
 */
public record DriverColumn(ResultSet result, int index) {
    String label() throws SQLException {
        return result.getMetaData().getColumnLabel(index);
    }

    /** Returns the database's own name of the type, in upper case. */
    String typeName() throws SQLException {
        return result.getMetaData().getColumnTypeName(index).toUpperCase(Locale.ROOT);
    }

    /** Returns one of {@link java.sql.Types}. */
    int jdbcType() throws SQLException {
        return result.getMetaData().getColumnType(index);
    }

    int precision() throws SQLException {
        return result.getMetaData().getPrecision(index);
    }
}
