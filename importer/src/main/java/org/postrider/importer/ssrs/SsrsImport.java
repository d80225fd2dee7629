package org.postrider.importer.ssrs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.postrider.importer.Draft;
import org.postrider.importer.Reading;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.Source;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.Definition;
import org.postrider.model.text.Words;

/** Imports reports with their subscriptions, schedules and owners. */
public final class SsrsImport {
    private SsrsImport() {}

    public static void run(Source source, SsrsOptions options, Draft draft) {
        var tables = new Reading(source, draft);
        var items = new CatalogItems(tables, draft);
        var people = new People(tables, draft.account());
        var schedules = new SsrsSchedules(tables, options.zone(), draft.account());
        var dataSources = new DataSourceNames(tables, items, draft);
        List<Row> rows = tables.distinctRows(SourceTable.SUBSCRIPTIONS, "SubscriptionID");
        Map<String, ImportedReport> reports =
                new ReportImport(tables, items, people, schedules, dataSources, options, draft).run(rows);
        Map<String, List<Draft.Made>> subscriptions =
                new SubscriptionImport(reports, people, schedules, dataSources, options, draft).run(rows);

        draft.write(draft.definitions().resolve("users.yaml"), people.owners());
        Path schedulesFile = draft.definitions().resolve("schedules.yaml");
        draft.write(schedulesFile, schedules.shared());
        List<Definition> written = new ArrayList<>();
        int done = 0;
        for (ImportedReport report : reports.values()) {
            draft.progress("Checked " + done++ + " of " + Words.count(reports.size(), "report")
                    + ", with their subscriptions");
            List<Draft.Made> own = Stream.concat(
                            Stream.of(report.made()),
                            subscriptions.getOrDefault(report.item().id(), List.of()).stream())
                    .toList();
            draft.write(items.file(report.item(), ".yaml"), own).forEach(it -> written.add(it.definition()));
        }
        draft.write(draft.definitions().resolve("unused-schedules.yaml"), schedules.unusedBy(written));
        draft.account()
                .remark(
                        "These subscriptions send as soon as they are applied and the daemons run. Start in a `sandbox`, while SSRS still sends.");
    }
}
