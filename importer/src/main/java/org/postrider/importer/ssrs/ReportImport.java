package org.postrider.importer.ssrs;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.config.yaml.TextFile;
import org.postrider.importer.Draft;
import org.postrider.importer.Names;
import org.postrider.importer.Reading;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.CachePolicy;
import org.postrider.model.definition.HistoryPolicy;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.Retention;
import org.postrider.model.definition.Reuse;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SnapshotPolicy;
import org.postrider.model.settings.RdlOutline;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.data.Outlines;
import org.postrider.reports.rdl.design.Finding;
import org.postrider.reports.rdl.design.Project;
import org.postrider.reports.rdl.design.ReportParameter;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.parse.Element;
import org.postrider.reports.rdl.parse.ProjectReader;

/** Makes reports of the catalog's reports and linked reports. */
final class ReportImport {
    private static final String SERVER = "ssrs";
    private static final int MOST_NAMED = 3;
    private static final Retention UNLIMITED = new Retention.Younger(Duration.ofDays(3_650));

    private final CatalogItems items;
    private final People people;
    private final SsrsSchedules schedules;
    private final DataSourceNames dataSources;
    private final SsrsOptions options;
    private final Draft draft;
    private final Map<String, Row> caches = new HashMap<>();

    /** Where a report's content comes from. */
    private record Content(
            ReportSource source,
            List<Parameter> parameters,
            Set<String> withDefaults,
            List<CatalogItems.Item> subreports,
            boolean isWhole) {}

    ReportImport(
            Reading tables,
            CatalogItems items,
            People people,
            SsrsSchedules schedules,
            DataSourceNames dataSources,
            SsrsOptions options,
            Draft draft) {
        this.items = items;
        this.people = people;
        this.schedules = schedules;
        this.dataSources = dataSources;
        this.options = options;
        this.draft = draft;
        tables.each(SourceTable.CACHE_POLICY, row -> caches.put(row.id("ReportID"), row));
    }

    /** By their items' ids. */
    Map<String, ImportedReport> run(List<Row> subscriptions) {
        Set<String> followed = subscriptions.stream()
                .filter(SubscriptionImport::followsSnapshot)
                .map(it -> it.id("Report_OID"))
                .collect(Collectors.toSet());
        List<CatalogItems.Item> all = items.ofType(CatalogItems.REPORT, CatalogItems.LINKED_REPORT);
        Function<CatalogItems.Item, String> paths =
                Names.unique(all, it -> Names.plain(it.path().replaceFirst("^/", "")), CatalogItems.Item::id);
        Function<CatalogItems.Item, String> names = Names.unique(all, it -> Names.plain(it.name()), paths);
        Map<String, ImportedReport> reports = new LinkedHashMap<>();
        for (CatalogItems.Item item : all) {
            draft.progress("Read " + reports.size() + " of " + Words.count(all.size(), "report"));
            item.entry()
                    .attempt(() -> report(item, names.apply(item), followed.contains(item.id())))
                    .ifPresent(it -> reports.put(item.id(), it));
        }
        return reports;
    }

    private ImportedReport report(CatalogItems.Item item, String name, boolean isFollowed) {
        CatalogItems.Item base = item.type() == CatalogItems.REPORT
                ? item
                : items.find(item.row().id("LinkSourceID"))
                        .filter(it -> it.type() == CatalogItems.REPORT)
                        .orElseThrow(() -> new InvalidValueException(
                                "the report that it is linked to is not in the catalog; delete it, or link it again"));
        List<Element> onServer = item.row().xml("Parameter").all("Parameter");
        Content content = content(item, base, onServer);
        List<Parameter> parameters = content.parameters().stream()
                .map(it -> withServersDefault(it, onServer))
                .toList();
        boolean isRemote = content.source() instanceof ReportSource.Ssrs;
        Reuse reuse = reuse(item, isFollowed);
        if (isRemote && !reuse.equals(Reuse.NONE)) {
            item.entry().changed("Its snapshots and cache stay on the report server");
        }
        item.entry().becomes(name);
        var report = new Report(
                name,
                name.equals(item.name()) ? null : item.name(),
                content.source(),
                isRemote
                        ? parameters
                        : parameters.stream()
                                .filter(it -> !content.parameters().contains(it))
                                .toList(),
                people.viewers(item, content.subreports()),
                null,
                isRemote ? Reuse.NONE : reuse,
                List.of(item.id()));
        Set<String> withDefaults = Stream.concat(
                        content.withDefaults().stream(),
                        parameters.stream()
                                .filter(it -> it.defaultValue() != null)
                                .map(Parameter::name))
                .collect(Collectors.toSet());
        return new ImportedReport(item, report, parameters, withDefaults, content.isWhole());
    }

    private Content content(CatalogItems.Item item, CatalogItems.Item base, List<Element> onServer) {
        Path file = items.file(base, ".rdl");
        Project project;
        try {
            if (!base.problem().isEmpty()) {
                throw new InvalidValueException(base.problem());
            }
            project = ProjectReader.read(String.valueOf(file.getFileName()), TextFile.read(file), items.folderOf(base));
        } catch (InvalidValueException e) {
            if (options.server().isEmpty()) {
                throw e;
            }
            return remote(
                    item,
                    onServer.stream().map(ReportImport::declared).toList(),
                    onServer.stream()
                            .filter(it -> it.flag("DynamicDefaultValue"))
                            .map(it -> it.word("Name"))
                            .collect(Collectors.toSet()),
                    List.of(),
                    String.valueOf(e.getMessage()));
        }
        RdlOutline outline = Outlines.of(project);
        Set<String> withDefaults = project.main().parameters().stream()
                .filter(ReportImport::hasDefault)
                .map(ReportParameter::name)
                .collect(Collectors.toSet());
        String problems = project.problems().stream()
                        .limit(MOST_NAMED)
                        .map(Finding::toString)
                        .collect(Collectors.joining("; "))
                + (project.problems().size() > MOST_NAMED ? "; and more, which `postrider rdl check` lists" : "");
        List<CatalogItems.Item> subreports =
                items.subreports(base, outline.files().keySet());
        List<CatalogItems.Item> parts =
                Stream.concat(Stream.of(base), subreports.stream()).toList();
        for (String own : outline.dataSources()) {
            if (dataSources.differ(parts, own, outline.files())) {
                String why = "it and its subreports use the name " + own
                        + " for different data sources; rename one in its file";
                if (options.server().isEmpty()) {
                    throw new InvalidValueException(why);
                }
                return remote(item, outline.parameters(), withDefaults, subreports, why);
            }
        }
        if (!problems.isEmpty() && options.server().isPresent()) {
            return remote(item, outline.parameters(), withDefaults, subreports, problems);
        }
        if (!problems.isEmpty()) {
            item.entry()
                    .changed("It shows placeholders, and its subscriptions are disabled: " + problems
                            + ". Change the report, or import with --server");
        }
        if (!project.notes().isEmpty()) {
            item.entry().note("It may look different; `postrider rdl check` says where");
        }
        Map<String, String> sources = outline.dataSources().stream()
                .collect(Collectors.toMap(own -> own, own -> dataSources.of(base, own, outline.files())));
        String path = Objects.requireNonNull(items.file(item, ".yaml").getParent())
                .relativize(file)
                .toString();
        return new Content(
                new ReportSource.Rdl(path, Map.of(), sources, !problems.isEmpty()),
                outline.parameters(),
                withDefaults,
                subreports,
                problems.isEmpty());
    }

    private static boolean hasDefault(ReportParameter parameter) {
        return parameter.defaults() != null
                && !(parameter.defaults() instanceof ReportParameter.Listed listed
                        && listed.choices().stream()
                                .allMatch(it -> it.value().expression().equals(Expression.Literal.NOTHING)));
    }

    /** The server has the defaults and the valid values, so it is left to judge what is missing. */
    private Content remote(
            CatalogItems.Item item,
            List<Parameter> parameters,
            Set<String> withDefaults,
            List<CatalogItems.Item> subreports,
            String why) {
        draft.config().reportServer(SERVER, options.server().orElseThrow());
        item.entry().changed("The report server goes on rendering it, with one login for all owners: " + why);
        return new Content(
                new ReportSource.Ssrs(SERVER, item.path()),
                parameters.stream()
                        .map(it -> new Parameter(it.name(), it.type(), it.multiple(), null, true))
                        .toList(),
                withDefaults,
                subreports,
                true);
    }

    private static Parameter declared(Element parameter) {
        ParameterType type = switch (parameter.word("Type")) {
            case "Integer" -> ParameterType.INTEGER;
            case "Float" -> ParameterType.DECIMAL;
            case "Boolean" -> ParameterType.BOOLEAN;
            case "DateTime" -> ParameterType.DATETIME;
            default -> ParameterType.TEXT;
        };
        return new Parameter(parameter.word("Name"), type, parameter.flag("MultiValue"), null, true);
    }

    private static Parameter withServersDefault(Parameter parameter, List<Element> onServer) {
        List<String> texts = onServer.stream()
                .filter(it -> it.word("Name").equals(parameter.name()) && !it.flag("DynamicDefaultValue"))
                .flatMap(it -> it.all("DefaultValues/Value").stream())
                .filter(it -> !it.attribute("nil").equalsIgnoreCase("true"))
                .map(Element::text)
                .toList();
        return texts.isEmpty()
                ? parameter
                : new Parameter(
                        parameter.name(),
                        parameter.type(),
                        parameter.multiple(),
                        ParameterTexts.value(parameter, texts, Culture.USUAL),
                        parameter.optional());
    }

    private Reuse reuse(CatalogItems.Item item, boolean isFollowed) {
        int limit = item.row().small("SnapshotLimit");
        Retention keep = limit > 0 ? new Retention.Newest(limit) : UNLIMITED;
        HistoryPolicy history = schedules.has(SsrsSchedules.HISTORY, item.id())
                ? new HistoryPolicy(
                        schedules.ofReport(SsrsSchedules.HISTORY, item).orElse(null), keep)
                : null;
        if (history != null) {
            item.entry().note("The snapshots that it has so far stay on the report server");
        }
        if (isFollowed || schedules.has(SsrsSchedules.SNAPSHOT, item.id())) {
            return new Reuse(
                    new SnapshotPolicy(
                            schedules.ofReport(SsrsSchedules.SNAPSHOT, item).orElse(null),
                            history == null && limit > 0 ? keep : new Retention.Newest(1)),
                    history,
                    null);
        }
        Row cache = caches.get(item.id());
        Duration lifetime = cache != null && cache.small("ExpirationFlags") == 1 && cache.small("CacheExpiration") > 0
                ? Duration.ofMinutes(cache.small("CacheExpiration"))
                : null;
        ScheduleUse expireOn =
                schedules.ofReport(SsrsSchedules.EXPIRE_CACHE, item).orElse(null);
        if (cache != null && lifetime == null && expireOn == null) {
            item.entry().changed("Its cache has no end in the export, so it has no cache");
        }
        return new Reuse(
                null, history, lifetime == null && expireOn == null ? null : new CachePolicy(lifetime, expireOn, null));
    }
}
