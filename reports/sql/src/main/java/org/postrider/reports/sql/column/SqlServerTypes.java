package org.postrider.reports.sql.column;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;

/** The types of SQL Server. Those that it keeps as .NET objects become the text that their ToString gives. */
public final class SqlServerTypes implements ColumnTypes {
    private static final Set<String> LARGE =
            Set.of("VARCHAR", "NVARCHAR", "VARBINARY", "TEXT", "NTEXT", "IMAGE", "XML");
    private static final int LONGEST_PLAIN_VALUE = 8_000;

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
            default -> isLarge(column) ? streamed(standard.of(column)) : standard.of(column);
        };
    }

    private static boolean isLarge(DriverColumn column) throws SQLException {
        return LARGE.contains(column.typeName()) && column.precision() > LONGEST_PLAIN_VALUE;
    }

    /** For the usual getters, the driver makes room for a whole value before it reads any, which no limit could stop. */
    private static JdbcColumn streamed(JdbcColumn usual) {
        return new JdbcColumn(usual.type(), (result, column) -> {
            try {
                return usual.type() == Column.Type.BINARY
                        ? bytes(result.getBinaryStream(column))
                        : text(result.getCharacterStream(column));
            } catch (IOException e) {
                throw new SQLException(e.getMessage(), "08S01", e);
            }
        });
    }

    private static byte @Nullable [] bytes(@Nullable InputStream stream) throws IOException {
        return stream == null ? null : stream.readAllBytes();
    }

    private static @Nullable String text(@Nullable Reader reader) throws IOException {
        if (reader == null) {
            return null;
        }
        var text = new StringWriter();
        reader.transferTo(text);
        return text.toString();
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
