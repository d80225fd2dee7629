package org.postrider.importer.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** Reads the tables over JDBC, with nothing but SELECT. */
public record DatabaseSource(DataSources databases, String dataSource) implements Source {
    @Override
    public boolean read(SourceTable table, Consumer<Row> each, Consumer<String> unreadable) {
        List<String> columns = table.columns();
        // Two of the catalog's names are words of some databases' SQL, which a table's alias makes plain names.
        String sql = "SELECT " + columns.stream().map(it -> "t." + it).collect(Collectors.joining(", ")) + " FROM "
                + table.label() + " t";
        try (Rows rows = databases.query(new Query(dataSource, sql, Map.of(), null))) {
            while (rows.next()) {
                Map<String, Object> values = new HashMap<>();
                for (int i = 0; i < columns.size(); i++) {
                    Object value = rows.value(i);
                    if (value != null) {
                        values.put(
                                columns.get(i).toLowerCase(Locale.ROOT),
                                value instanceof byte[] ? value : value.toString());
                    }
                }
                each.accept(new Row(table.label(), values, Set.of()));
            }
            return true;
        } catch (ReportException e) {
            throw new UncheckedIOException(new IOException(
                    "cannot read " + table.label() + ": " + e.getMessage()
                            + "; the data source must be the database that has this table, with a login that may read it",
                    e));
        }
    }
}
