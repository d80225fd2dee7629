package org.postrider.reports.sql.column;

import com.microsoft.sqlserver.jdbc.Geography;
import com.microsoft.sqlserver.jdbc.Geometry;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** Writes SQL Server's spatial values as well-known text, spaced as the server spaces it. */
final class SpatialText {
    /** The driver writes a whole coordinate as an int, and so puts these in the place of any that is larger. */
    private static final Pattern CUT = Pattern.compile("[( ](2147483647|-2147483648)[ ,)]");

    private SpatialText() {}

    static String geography(byte[] bytes) throws SQLException {
        return spaced(Geography.deserialize(bytes).asTextZM());
    }

    static String geometry(byte[] bytes) throws SQLException {
        return spaced(Geometry.deserialize(bytes).asTextZM());
    }

    private static String spaced(String text) throws SQLException {
        if (CUT.matcher(text).find()) {
            throw new SQLDataException(
                    "a shape has a coordinate that is too large for the driver; select its ToString()");
        }
        return text.replaceAll("(?<=[A-Z])\\(", " (");
    }
}
