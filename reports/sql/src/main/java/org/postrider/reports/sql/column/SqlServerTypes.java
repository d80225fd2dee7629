package org.postrider.reports.sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;

/** The types of SQL Server. Those that it keeps as .NET objects become the text that their ToString gives. */
public final class SqlServerTypes implements ColumnTypes {
    private final StandardTypes standard = new StandardTypes();

    private interface Decoder {
        String text(byte[] bytes) throws SQLException;
    }

    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        return switch (column.typeName()) {
            case "DATETIMEOFFSET" -> JdbcColumn.of(Column.Type.DATETIME_WITH_OFFSET);
            case "UNIQUEIDENTIFIER" -> JdbcColumn.of(Column.Type.GUID);
            case "SQL_VARIANT" -> JdbcColumn.of(Column.Type.VARIANT);
            case "HIERARCHYID" -> decoded(HierarchyIds::path);
            case "GEOGRAPHY" -> decoded(SpatialText::geography);
            case "GEOMETRY" -> decoded(SpatialText::geometry);
            case "VECTOR" -> new JdbcColumn(Column.Type.TEXT, SqlServerTypes::vector);
            default -> standard.of(column);
        };
    }

    private static JdbcColumn decoded(Decoder decoder) {
        return new JdbcColumn(Column.Type.TEXT, (result, column) -> {
            byte[] bytes = result.getBytes(column);
            return bytes == null ? null : decoder.text(bytes);
        });
    }

    private static @Nullable Object vector(ResultSet result, int column) throws SQLException {
        Object[] numbers = result.getObject(column) instanceof microsoft.sql.Vector vector ? vector.getData() : null;
        return numbers == null ? null : Arrays.toString(numbers);
    }
}
