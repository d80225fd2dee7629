package org.postrider.importer.ssrs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.postrider.importer.Account;
import org.postrider.importer.Draft;
import org.postrider.importer.Names;
import org.postrider.importer.source.Row;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.parse.Element;

/** Makes subscriptions of the catalog's standard and data-driven ones, and of its plans to refresh a cache. */
final class SubscriptionImport {
    private static final int DISABLED = 128;

    private final Map<String, ImportedReport> reports;
    private final People people;
    private final SsrsSchedules schedules;
    private final DataSourceNames dataSources;
    private final SsrsOptions options;
    private final Draft draft;

    SubscriptionImport(
            Map<String, ImportedReport> reports,
            People people,
            SsrsSchedules schedules,
            DataSourceNames dataSources,
            SsrsOptions options,
            Draft draft) {
        this.reports = reports;
        this.people = people;
        this.schedules = schedules;
        this.dataSources = dataSources;
        this.options = options;
        this.draft = draft;
    }

    static boolean followsSnapshot(Row row) {
        return row.text("EventType").strip().equalsIgnoreCase("SnapshotUpdated");
    }

    /** By their reports' ids. */
    Map<String, List<Draft.Made>> run(List<Row> rows) {
        Function<Row, String> names = Names.unique(
                rows,
                this::slug,
                row -> (slug(row) + "-" + Names.mark(row.id("SubscriptionID"))).replaceFirst("^-", ""));
        Map<String, List<Draft.Made>> made = new HashMap<>();
        int done = 0;
        for (Row row : rows) {
            draft.progress("Read " + done++ + " of " + Words.count(rows.size(), "subscription"));
            Account.Entry entry =
                    draft.account().add("Subscription", row.text("Description"), row.id("SubscriptionID"));
            entry.attempt(() -> subscription(row, names.apply(row), entry.becomes(names.apply(row))))
                    .ifPresent(it -> made.computeIfAbsent(row.id("Report_OID"), id -> new ArrayList<>())
                            .add(new Draft.Made(it, entry)));
        }
        return made;
    }

    private String slug(Row row) {
        String own = Names.slug(row.text("Description"));
        return own.isEmpty()
                ? Optional.ofNullable(reports.get(row.id("Report_OID")))
                        .map(it -> Names.slug(it.item().name()))
                        .orElse("")
                : own;
    }

    private Subscription subscription(Row row, String name, Account.Entry entry) {
        ImportedReport report = Optional.ofNullable(reports.get(row.id("Report_OID")))
                .orElseThrow(() -> new InvalidValueException("its report " + row.id("Report_OID")
                        + " is left out, or is not in the catalog; see to that first"));
        Culture culture = Culture.of(row.text("Locale").strip()).orElse(Culture.USUAL);
        Element data = row.xml("DataSettings");
        List<String> holds = new ArrayList<>();
        long flags = row.number("InactiveFlags");
        if ((flags & ~DISABLED) != 0) {
            holds.add("SSRS has marked it as broken (InactiveFlags " + flags + ")");
        }
        if (!report.isWhole()) {
            holds.add("its report would show placeholders");
        }
        boolean onSnapshot = followsSnapshot(row) && report.report().reuse().snapshot() != null;
        if (followsSnapshot(row) && !onSnapshot) {
            holds.add("it ran after snapshots that stay on the report server; give it a schedule");
        }
        ScheduleUse schedule = followsSnapshot(row)
                ? null
                : schedules.ofSubscription(row, entry).orElse(null);
        Map<String, Value> parameters =
                parameters(new StoredValues(row.xml("Parameters"), data), report, culture, holds);
        Delivery delivery = new DeliveryImport(
                        new StoredValues(row.xml("ExtensionSettings"), data),
                        report,
                        culture,
                        options,
                        draft.config(),
                        entry,
                        holds)
                .of(row.text("DeliveryExtension").strip());
        ReportSource.Sql forEach = data.children().isEmpty()
                ? null
                : query(data, dataSources.ofSubscription(row.id("SubscriptionID"), name, entry));
        String owner = people.owner(row.id("OwnerID"));
        List<String> viewers = report.report().viewers();
        if (viewers != null && !viewers.contains(owner)) {
            entry.changed("Its runs are denied until its owner " + owner
                    + " is given one of the report's viewers as a group in users.yaml: " + String.join(", ", viewers));
        }
        holds.forEach(why -> entry.changed("It is disabled, because " + why));
        if ((flags & DISABLED) != 0) {
            entry.note("It is disabled, as it was");
        }
        return new Subscription(
                name,
                List.of(report.report().name()),
                owner,
                schedule,
                onSnapshot,
                schedule == null ? options.zone() : null,
                null,
                parameters,
                null,
                forEach,
                false,
                null,
                List.of(delivery),
                flags != 0 || !holds.isEmpty(),
                List.of(row.id("SubscriptionID")));
    }

    private static Map<String, Value> parameters(
            StoredValues stored, ImportedReport report, Culture culture, List<String> holds) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (String name : stored.names()) {
            Optional<Parameter> declared = report.parameter(name);
            Optional<String> column = stored.placeholder(name);
            List<String> constants = stored.constants(name).stream()
                    .filter(it -> !it.isEmpty()
                            || declared.filter(known -> known.type() == ParameterType.TEXT)
                                    .isPresent())
                    .toList();
            if (declared.isEmpty()) {
                holds.add("it sets " + name + ", which the report no longer has");
            } else if (column.isPresent()) {
                values.put(name, Value.of(column.get()));
            } else if (!constants.isEmpty()) {
                values.put(name, ParameterTexts.value(declared.get(), constants, culture));
            } else if (report.withDefaults().contains(name)) {
                holds.add("it sets " + name
                        + " to NULL, and here the report's default would be used; take that default out");
            }
        }
        return values;
    }

    private static ReportSource.Sql query(Element data, String dataSource) {
        String text = data.word("Query/CommandText");
        return new ReportSource.Sql(
                dataSource, data.word("Query/CommandType").equalsIgnoreCase("StoredProcedure") ? "EXEC " + text : text);
    }
}
