package org.postrider.importer.ssrs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.postrider.config.definitions.ReportFolder;
import org.postrider.importer.TableReader;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.parse.Element;
import org.postrider.reports.rdl.parse.Xml;

/**
 * Writes the server's bindings into the saved files. The server goes by its tables, and never again by the names with which
 * a report or a shared data set was published.
 */
final class SharedDataSets {
    private final CatalogItems items;
    private final DataSourceNames dataSources;
    private final boolean hasChoice;

    private SharedDataSets(CatalogItems items, DataSourceNames dataSources) {
        this.items = items;
        this.dataSources = dataSources;
        hasChoice = items.ofType(CatalogItems.SHARED_DATA_SET).size() > 1;
    }

    static void bind(TableReader tables, CatalogItems items, DataSourceNames dataSources) {
        var sets = new SharedDataSets(items, dataSources);
        List<Row> links = tables.rows(SourceTable.DATA_SETS, "Name");
        links.stream()
                .filter(it -> items.find(it.id("ItemID")).isEmpty())
                .forEach(it -> tables.unmatched(SourceTable.DATA_SETS, it, "ItemID", SourceTable.CATALOG));
        Map<String, List<Row>> byReport = links.stream().collect(Collectors.groupingBy(it -> it.id("ItemID")));
        items.ofType(CatalogItems.SHARED_DATA_SET)
                .forEach(set -> items.edit(set, ".rsd", text -> sets.withDataSource(set, text)));
        items.ofType(CatalogItems.REPORT)
                .forEach(report -> items.edit(
                        report,
                        ".rdl",
                        text -> sets.withDataSets(report, text, byReport.getOrDefault(report.id(), List.of()))));
    }

    private String withDataSource(CatalogItems.Item set, String text) {
        String reference = root(set, text).word("DataSet/Query/DataSourceReference");
        String name = dataSources.ofDataSet(set, reference);
        if (reference.replaceFirst(".*/", "").equals(name)) {
            return text;
        }
        set.entry()
                .note("Its file said " + reference + ", and now names " + name + ", to which the server has bound it");
        return replaced(text, "<(?:\\w+:)?DataSourceReference\\b[^>/]*>", name);
    }

    private String withDataSets(CatalogItems.Item report, String text, List<Row> links) {
        if (!text.contains("SharedDataSetReference")) {
            return text;
        }
        String bound = text;
        for (Element set : root(report, text).all("DataSets/DataSet")) {
            String name = set.attribute("Name");
            String reference = set.word("SharedDataSet/SharedDataSetReference");
            Optional<String> path = reference.isEmpty() ? Optional.empty() : boundPath(report, name, reference, links);
            if (path.isPresent()) {
                report.entry()
                        .note("Its data set " + name + " said " + reference + ", and now names " + path.get()
                                + ", to which the server has bound it");
                bound = replaced(
                        bound,
                        "<(?:\\w+:)?DataSet\\s[^>]*?\\bName\\s*=\\s*[\"']" + Pattern.quote(name)
                                + "[\"'].*?<(?:\\w+:)?SharedDataSetReference\\b[^>/]*>",
                        path.get());
            }
        }
        return bound;
    }

    /** Returns empty if the reference can stay. */
    private Optional<String> boundPath(CatalogItems.Item report, String name, String reference, List<Row> links) {
        String link = links.stream()
                .filter(it -> it.text("Name").equals(name))
                .map(it -> it.id("LinkID"))
                .findFirst()
                .orElse("");
        if (link.isEmpty()) {
            if (hasChoice) {
                report.entry()
                        .changed("The table DataSets does not bind its data set " + name + ", so it is " + reference
                                + ", as its file says; check that on the old server");
            }
            return Optional.empty();
        }
        CatalogItems.Item set = items.find(link)
                .filter(it -> it.type() == CatalogItems.SHARED_DATA_SET
                        && it.problem().isEmpty())
                .orElseThrow(() -> new InvalidValueException("its data set " + name + " is bound to " + link
                        + ", which is left out, or is not in the catalog; see to that first"));
        Path own = items.file(report, ".rdl");
        Path target = items.file(set, "");
        Optional<String> wanted = Optional.of(items.text(set, ".rsd"));
        var folder = new ReportFolder(own);
        if (folder.find(reference + ".rsd").equals(wanted)) {
            return Optional.empty();
        }
        // A server's path is looked for in the report's own folder first, where another file may have it.
        String absolute = "/" + items.root().relativize(target);
        return Optional.of(
                folder.find(absolute + ".rsd").equals(wanted)
                        ? absolute
                        : own.resolveSibling("").relativize(target).toString());
    }

    private static Element root(CatalogItems.Item item, String text) {
        return Xml.read(text, new SourceLocation(item.name(), 1, ""));
    }

    /** Replaces the text of the element whose start tag ends the pattern's first match outside comments. */
    private static String replaced(String xml, String start, String text) {
        Matcher found =
                Pattern.compile("(?s)<!--.*?-->|" + start + "([^<]*+)(?=</)").matcher(xml);
        while (found.find()) {
            if (found.group(1) != null) {
                return xml.substring(0, found.start(1))
                        + text.replace("&", "&amp;").replace("<", "&lt;")
                        + xml.substring(found.end(1));
            }
        }
        throw new InvalidValueException("its file cannot be bound to " + text + "; write that name into it by hand");
    }
}
