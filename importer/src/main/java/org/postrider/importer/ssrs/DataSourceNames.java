package org.postrider.importer.ssrs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.importer.Account;
import org.postrider.importer.Draft;
import org.postrider.importer.Names;
import org.postrider.importer.Reading;
import org.postrider.importer.StarterConfig;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.reports.rdl.design.Place;
import org.postrider.reports.rdl.parse.Element;
import org.postrider.reports.rdl.parse.Xml;

/** Says which configured data source stands for each of the catalog's, and adds it to the starter configuration. */
final class DataSourceNames {
    private static final String CONNECTION = "ConnectionProperties/ConnectString";

    private final CatalogItems items;
    private final StarterConfig config;
    private final Map<String, String> sharedById = new HashMap<>();
    private final Map<String, List<Row>> byOwner = new HashMap<>();

    DataSourceNames(Reading tables, CatalogItems items, Draft draft) {
        this.items = items;
        config = draft.config();
        tables.rows(SourceTable.DATA_SOURCE, "Name")
                .forEach(row -> byOwner.computeIfAbsent(
                                row.id("ItemID").isEmpty() ? row.id("SubscriptionID") : row.id("ItemID"),
                                it -> new ArrayList<>())
                        .add(row));
        List<CatalogItems.Item> shared = items.ofType(CatalogItems.DATA_SOURCE);
        Function<CatalogItems.Item, String> names = Names.unique(
                shared, it -> Names.plain(it.name()), it -> Names.plain(it.name()) + "-" + Names.mark(it.id()));
        for (CatalogItems.Item item : shared) {
            sharedById.put(item.id(), names.apply(item));
            config.dataSource(names.apply(item), item.connection());
            item.entry()
                    .becomes(names.apply(item))
                    .changed("Its connection and login are encrypted; fill them in, in postrider.yaml");
            byOwner.getOrDefault(item.id(), List.of()).forEach(row -> remark(row, item.entry()));
        }
    }

    /** For one of a report's own names, which may be that of a subreport or shared data set among {@code files}. */
    String of(CatalogItems.Item report, String own, Map<String, String> files) {
        Set<String> fileNames = files.keySet().stream()
                .map(it -> it.replaceAll(".*/|\\.\\w+$", "").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        Stream<CatalogItems.Item> parts = files.size() == 1
                ? Stream.empty()
                : items.ofType(CatalogItems.REPORT).stream()
                        .filter(it -> fileNames.contains(it.name().toLowerCase(Locale.ROOT)));
        Optional<Row> row = rows(Stream.concat(Stream.of(report), parts), own).findFirst();
        Optional<Element> declared = declarations(files, own).findFirst();
        String reference = declared.map(it -> it.word("DataSourceReference")).orElse(own);
        Optional<String> shared = row.isPresent()
                        && (!row.get().id("Link").isEmpty()
                                || !row.get().text("Extension").isEmpty())
                ? linked(row.get())
                : named(reference);
        if (shared.isPresent()) {
            return shared.get();
        }
        // Reports that embed the same connection share one data source.
        String connection = declared.map(it -> it.word(CONNECTION))
                .filter(it -> !it.startsWith("="))
                .orElse("");
        String name = Names.slug(own) + "-"
                + Names.mark(connection.isEmpty() ? report.id() : connection.toLowerCase(Locale.ROOT));
        row.ifPresent(it -> remark(it, report.entry()));
        return embedded(name, connection, report.entry());
    }

    /** Whether a report and its subreports mean different databases by one name, which a definition cannot say. */
    boolean differ(List<CatalogItems.Item> reports, String own, Map<String, String> files) {
        Stream<String> links = rows(reports.stream(), own).map(row -> row.id("Link"));
        Stream<String> connections = declarations(files, own)
                .map(it -> it.word(CONNECTION).toLowerCase(Locale.ROOT))
                .filter(it -> !it.isEmpty());
        return links.distinct().count() > 1 || connections.distinct().count() > 1;
    }

    String ofSubscription(String id, String name, Account.Entry entry) {
        return byOwner.getOrDefault(id, List.of()).stream()
                .findFirst()
                .flatMap(this::linked)
                .orElseGet(() -> embedded(name + "-recipients", "", entry));
    }

    private Stream<Row> rows(Stream<CatalogItems.Item> reports, String own) {
        return reports.flatMap(it -> byOwner.getOrDefault(it.id(), List.of()).stream())
                .filter(it -> it.text("Name").equalsIgnoreCase(own));
    }

    private static Stream<Element> declarations(Map<String, String> files, String own) {
        return files.values().stream()
                .flatMap(text -> Xml.read(text, new Place("", 1, "")).all("DataSources/DataSource").stream())
                .filter(it -> it.attribute("Name").equalsIgnoreCase(own));
    }

    private String embedded(String name, String connection, Account.Entry entry) {
        config.dataSource(name, connection);
        entry.changed("Its own data source is " + name + " in postrider.yaml; fill that in");
        return name;
    }

    private Optional<String> linked(Row row) {
        return Optional.ofNullable(sharedById.get(row.id("Link")));
    }

    private Optional<String> named(String reference) {
        List<CatalogItems.Item> fitting = items.ofType(CatalogItems.DATA_SOURCE).stream()
                .filter(it -> it.path().equalsIgnoreCase(reference) || it.name().equalsIgnoreCase(reference))
                .toList();
        return fitting.size() == 1
                ? Optional.ofNullable(sharedById.get(fitting.get(0).id()))
                : Optional.empty();
    }

    private static void remark(Row row, Account.Entry entry) {
        String extension = row.text("Extension").strip();
        if (!extension.matches("(?i)|SQL|SQLAZURE")) {
            entry.changed("Its provider is " + extension + ", so give it that database's JDBC url");
        }
        if (!extension.isEmpty() && row.text("CredentialRetrieval").strip().matches("[13]")) {
            entry.changed(
                    "It used each viewer's own login, and has one for all here; check that nobody sees more by that");
        }
    }
}
