package org.postrider.bench.speed;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.postrider.testing.TestMySql;

/** A streaming JDBC loop into FastCSV, and nothing else. */
public final class BareCsv {
    private BareCsv() {}

    /** Takes the URL, the query and the file. */
    public static void main(String[] arguments) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection(arguments[0], TestMySql.USER, TestMySql.PASSWORD);
                PreparedStatement query = connection.prepareStatement(arguments[1])) {
            query.setFetchSize(Integer.MIN_VALUE);
            write(query, Files.newOutputStream(Path.of(arguments[2])));
        }
    }

    static byte[] of(PreparedStatement query) throws IOException, SQLException {
        var out = new ByteArrayOutputStream();
        write(query, out);
        return out.toByteArray();
    }

    private static void write(PreparedStatement query, OutputStream out) throws IOException, SQLException {
        try (ResultSet rows = query.executeQuery();
                CsvWriter csv = CsvWriter.builder().build(out)) {
            String[] cells = new String[rows.getMetaData().getColumnCount()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = rows.getMetaData().getColumnLabel(i + 1);
            }
            csv.writeRecord(cells);
            while (rows.next()) {
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = rows.getString(i + 1);
                }
                csv.writeRecord(cells);
            }
        }
    }
}
