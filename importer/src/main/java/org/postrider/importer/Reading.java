package org.postrider.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.Source;
import org.postrider.importer.source.SourceTable;

/** Reads an import's tables, and accounts for what cannot be read. */
public record Reading(Source source, Draft draft) {
    public void each(SourceTable table, Consumer<Row> each) {
        if (!source.read(table, each, draft.account().unreadable(table))) {
            draft.account()
                    .add("Table", table.label(), "")
                    .leftOut("The export has no " + table.label()
                            + ".csv, so what it holds is missing here; etc/ssrs/export.sql has the query for it");
        }
    }

    /** Sorted by its key. Of rows that have the same, the first counts, and the others are accounted for. */
    public List<Row> distinctRows(SourceTable table, String key) {
        Map<String, Row> byKey = new TreeMap<>();
        each(table, row -> {
            if (byKey.putIfAbsent(row.id(key), row) != null) {
                draft.account()
                        .add("Repeated row", table.label(), row.id(key))
                        .leftOut(row.place() + ": its id stands twice in the export");
            }
        });
        return List.copyOf(byKey.values());
    }

    /** Sorted by a column, so that the source's order does not matter. */
    public List<Row> rows(SourceTable table, String key) {
        List<Row> rows = new ArrayList<>();
        each(table, rows::add);
        return rows.stream()
                .map(row -> Map.entry(row.id(key), row))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }
}
