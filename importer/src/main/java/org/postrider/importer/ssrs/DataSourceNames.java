package org.postrider.importer.ssrs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.postrider.importer.Draft;
import org.postrider.importer.ImportLog;
import org.postrider.importer.Names;
import org.postrider.importer.StarterConfig;
import org.postrider.importer.TableReader;
import org.postrider.importer.connection.Connection;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.settings.RdlOutline;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.parse.Element;
import org.postrider.reports.rdl.parse.Xml;

/** Says which configured data source stands for each of the catalog's, and adds it to the starter configuration. */
final class DataSourceNames {
    private static final String CONNECTION = "ConnectionProperties/ConnectString";

    private final StarterConfig config;
    private final List<CatalogItems.Item> shared;
    private final Map<String, String> sharedById = new HashMap<>();
    private final Map<String, List<Row>> byOwner = new HashMap<>();

    /** This maps the names that the saved shared data sets use to the configured data sources. */
    private final Map<String, String> ofDataSets = new HashMap<>();

    DataSourceNames(TableReader tables, CatalogItems items, Draft draft) {
        config = draft.config();
        for (Row row : tables.rows(SourceTable.DATA_SOURCE, "Name")) {
            String item = row.id("ItemID");
            if (!item.isEmpty() && items.find(item).isEmpty()) {
                tables.unmatched(SourceTable.DATA_SOURCE, row, "ItemID", SourceTable.CATALOG);
            }
            if (!row.id("Link").isEmpty() && items.find(row.id("Link")).isEmpty()) {
                tables.unmatched(SourceTable.DATA_SOURCE, row, "Link", SourceTable.CATALOG);
            }
            byOwner.computeIfAbsent(item.isEmpty() ? row.id("SubscriptionID") : item, it -> new ArrayList<>())
                    .add(row);
        }
        shared = items.ofType(CatalogItems.DATA_SOURCE);
        Function<CatalogItems.Item, String> names = Names.unique(
                shared, it -> Names.plain(it.name()), it -> Names.plain(it.name()) + "-" + Names.mark(it.id()));
        for (CatalogItems.Item item : shared) {
            String name = names.apply(item);
            sharedById.put(item.id(), name);
            item.entry()
                    .becomes(name)
                    .changed("Its connection and login are encrypted; fill them in, in postrider.yaml");
            config.dataSource(
                    name, Connections.of(item.definition(), first(item.id()), item.entry()), item.entry()::changed);
        }
    }

    /**
     * Returns the configured data source for one of a report's own names. {@code parts} are the report and its
     * subreports, whose texts are among {@code files}.
     */
    String of(List<CatalogItems.Item> parts, String own, Map<String, String> files, ImportLog.Entry entry) {
        Optional<Element> declared = declarations(files, own).findFirst();
        if (declared.isEmpty() && ofDataSets.containsKey(own)) {
            return ofDataSets.getOrDefault(own, own);
        }
        Optional<Row> row = rows(parts, own).findFirst();
        String reference = declared.map(it -> it.word("DataSourceReference")).orElse(own);
        return bound(row, reference, entry).orElseGet(() -> {
            Connection connection = Connections.of(declared.map(it -> it.child("ConnectionProperties")), row, entry);
            // Reports that embed the same connection share one data source.
            String text = connection.text().startsWith("=") ? "" : connection.text();
            String mark = Names.mark(text.isEmpty() ? parts.get(0).id() : text.toLowerCase(Locale.ROOT));
            return embedded(Names.slug(own) + "-" + mark, connection, entry);
        });
    }

    /**
     * Returns the name by which a shared data set must refer to its data source. No report means another data source by
     * that name.
     */
    String ofDataSet(CatalogItems.Item set, String reference) {
        Optional<Row> row = first(set.id());
        String name = bound(row, reference, set.entry())
                .orElseGet(() -> embedded(
                        Names.slug(reference.replaceFirst(".*/", "")) + "-" + Names.mark(set.id()),
                        Connections.of(Optional.empty(), row, set.entry()),
                        set.entry()));
        boolean isTaken = byOwner.values().stream()
                .flatMap(List::stream)
                .anyMatch(it ->
                        it.text("Name").equalsIgnoreCase(name) && !linked(it).equals(Optional.of(name)));
        String own = isTaken ? name + "-" + Names.mark(name) : name;
        ofDataSets.put(own, name);
        return own;
    }

    /** Tells whether a report's parts mean different databases by one name, which a definition cannot say. */
    boolean differ(List<CatalogItems.Item> parts, String own, Map<String, String> files) {
        Stream<String> links = rows(parts, own).map(row -> row.id("Link"));
        List<String> connections = declarations(files, own)
                .map(it -> it.word(CONNECTION).toLowerCase(Locale.ROOT))
                .filter(it -> !it.isEmpty()
                        && rows(parts, own).allMatch(row -> row.id("Link").isEmpty()))
                .distinct()
                .toList();
        boolean isAlsoShared = !connections.isEmpty()
                && roots(files)
                        .map(it -> it.word("DataSet/Query/DataSourceReference").replaceFirst(".*/", ""))
                        .anyMatch(own::equalsIgnoreCase);
        return links.distinct().count() > 1 || connections.size() > 1 || isAlsoShared;
    }

    String ofSubscription(String id, String name, ImportLog.Entry entry) {
        return first(id)
                .flatMap(this::linked)
                .orElseGet(() ->
                        embedded(name + "-recipients", Connections.of(Optional.empty(), first(id), entry), entry));
    }

    /**
     * Returns the shared data source that a row links to. Only where the row says nothing does the file's reference
     * count.
     */
    private Optional<String> bound(Optional<Row> row, String reference, ImportLog.Entry entry) {
        if (row.filter(it -> !it.id("Link").isEmpty() || !it.text("Extension").isEmpty())
                .isPresent()) {
            return row.flatMap(this::linked);
        }
        List<CatalogItems.Item> exact = shared.stream()
                .filter(it -> it.path().equalsIgnoreCase(reference))
                .toList();
        List<CatalogItems.Item> fitting = !exact.isEmpty()
                ? exact
                : shared.stream()
                        .filter(it -> it.name().equalsIgnoreCase(reference.replaceFirst(".*/", "")))
                        .toList();
        if (fitting.size() != 1) {
            return Optional.empty();
        }
        if (row.isPresent() || shared.size() > 1) {
            entry.changed("The table DataSource does not link it to "
                    + fitting.get(0).path() + ", which only its file names; check that on the old server");
        }
        return Optional.ofNullable(sharedById.get(fitting.get(0).id()));
    }

    private Optional<Row> first(String owner) {
        return byOwner.getOrDefault(owner, List.of()).stream().findFirst();
    }

    private Stream<Row> rows(List<CatalogItems.Item> reports, String own) {
        return reports.stream()
                .flatMap(it -> byOwner.getOrDefault(it.id(), List.of()).stream())
                .filter(it -> it.text("Name").equalsIgnoreCase(own));
    }

    private static Stream<Element> declarations(Map<String, String> files, String own) {
        return roots(files)
                .flatMap(root -> root.all("DataSources/DataSource").stream())
                .filter(it -> it.attribute("Name").equalsIgnoreCase(own));
    }

    private static Stream<Element> roots(Map<String, String> files) {
        return files.entrySet().stream()
                .filter(file -> !RdlOutline.Folder.isImage(file.getKey()))
                .map(file -> Xml.read(file.getValue(), new SourceLocation(file.getKey(), 1, "")));
    }

    private String embedded(String name, Connection connection, ImportLog.Entry entry) {
        entry.changed("Its own data source is " + name + " in postrider.yaml; fill that in");
        config.dataSource(name, connection, entry::changed);
        return name;
    }

    private Optional<String> linked(Row row) {
        return Optional.ofNullable(sharedById.get(row.id("Link")));
    }
}
