package org.postrider.importer.ssrs;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.importer.Draft;
import org.postrider.importer.ImportLog;
import org.postrider.importer.Names;
import org.postrider.importer.NextRunCheck;
import org.postrider.importer.Recurrences;
import org.postrider.importer.TableReader;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Trigger;
import org.postrider.model.text.Words;

/** The catalog's schedules, and what each is for. */
final class SsrsSchedules {
    static final int SNAPSHOT = 1;
    static final int HISTORY = 2;
    static final int EXPIRE_CACHE = 3;

    private static final int SUBSCRIPTION = 4;
    private static final int PAUSED = 2;
    private static final int LAST_STATE = 4;

    private final List<Row> links;
    private final Map<String, Known> byId = new TreeMap<>();
    /** The key is a subscription's id, or an action with a report's id. */
    private final Map<String, String> idsByUser = new HashMap<>();

    /** A private schedule has a name too, in case nothing is left to hold it. */
    private record Known(SharedSchedule named, boolean isShared, ImportLog.Entry entry) {}

    SsrsSchedules(TableReader tables, CatalogItems items, ZoneId zone, ImportLog log) {
        List<Row> rows = tables.distinctRows(SourceTable.SCHEDULE, "ScheduleID");
        Function<Row, String> names = Names.unique(
                rows,
                row -> isShared(row) ? Names.plain(row.text("Name")) : "",
                row -> ((isShared(row) ? Names.plain(row.text("Name")) : "Schedule") + " " + row.id("ScheduleID"))
                        .strip());
        for (Row row : rows) {
            String id = row.id("ScheduleID");
            ImportLog.Entry entry =
                    log.add(isShared(row) ? "Shared schedule" : "Private schedule", row.text("Name"), id);
            entry.attempt(() -> named(names.apply(row), row, zone, entry)).ifPresent(named -> {
                entry.note(Recurrences.describe(named.schedule())
                        + (named.disabled() ? "; paused, so it is disabled" : ""));
                byId.put(id, new Known(named, isShared(row), entry));
            });
            if (isShared(row) && tables.lacks(SourceTable.SCHEDULE, "State")) {
                entry.changed("The export does not say whether it is paused; if it is, disable it");
            }
            if (!row.id("EventData").isEmpty()) {
                idsByUser.putIfAbsent(row.id("EventData"), id);
            }
        }
        links = tables.rows(SourceTable.REPORT_SCHEDULE, "ScheduleID");
        links.forEach(link -> link(link, items, tables));
        Set<String> linked = links.stream().map(it -> it.id("ScheduleID")).collect(Collectors.toSet());
        rows.stream()
                .filter(row -> !linked.contains(row.id("ScheduleID")))
                .forEach(
                        row -> items.find(row.id("EventData"))
                                .ifPresent(
                                        item -> item.entry()
                                                .changed(
                                                        "Its schedule " + row.id("ScheduleID")
                                                                + " has no row in ReportSchedule, so its snapshot, history or cache is missing here; export that table again")));
    }

    private void link(Row link, CatalogItems items, TableReader tables) {
        if (!link.id("SubscriptionID").isEmpty()) {
            idsByUser.put(link.id("SubscriptionID"), link.id("ScheduleID"));
            return;
        }
        int action = link.within("ReportAction", 0, Integer.MAX_VALUE);
        Optional<CatalogItems.Item> item = items.find(link.id("ReportID"));
        if (item.isEmpty()) {
            tables.unmatched(SourceTable.REPORT_SCHEDULE, link, "ReportID", SourceTable.CATALOG);
        } else if (action == SUBSCRIPTION) {
            throw link.invalid("SubscriptionID", "it is empty in a subscription's row; export the table again");
        } else if (action < SNAPSHOT || action > EXPIRE_CACHE) {
            item.get()
                    .entry()
                    .changed("Its schedule " + link.id("ScheduleID") + " has the unknown ReportAction " + action
                            + ", so it does nothing here");
        } else {
            idsByUser.put(action + " " + item.get().id(), link.id("ScheduleID"));
        }
    }

    /**
     * Returns the links to subscriptions that ReportSchedule names and Subscriptions lacks, as happens when that file
     * is cut off.
     */
    List<Row> linksWithout(List<Row> subscriptions) {
        Set<String> ids =
                subscriptions.stream().map(it -> it.id("SubscriptionID")).collect(Collectors.toSet());
        return links.stream()
                .filter(it -> !it.id("SubscriptionID").isEmpty() && !ids.contains(it.id("SubscriptionID")))
                .toList();
    }

    boolean has(int action, String reportId) {
        return idsByUser.containsKey(action + " " + reportId);
    }

    Optional<ScheduleUse> ofReport(int action, CatalogItems.Item report) {
        return Optional.ofNullable(idsByUser.get(action + " " + report.id())).flatMap(id -> use(id, report.entry()));
    }

    Optional<ScheduleUse> ofSubscription(Row row, ImportLog.Entry entry) {
        return use(
                idsByUser.getOrDefault(
                        row.id("SubscriptionID"), Aliases.isGuid(row.text("MatchData")) ? row.id("MatchData") : ""),
                entry);
    }

    List<Draft.Made> shared() {
        return byId.values().stream()
                .filter(Known::isShared)
                .map(it ->
                        new Draft.Made(it.named(), it.entry().becomes(it.named().name())))
                .toList();
    }

    /**
     * Returns the private schedules that nothing holds. They are kept for whoever writes the missing subscription by
     * hand.
     */
    List<Draft.Made> unusedBy(List<Definition> written) {
        Map<String, Known> unused = new TreeMap<>(byId);
        unused.values().removeIf(Known::isShared);
        for (Definition definition : written) {
            definition.triggers().stream()
                    .flatMap(it -> it instanceof Trigger.Timed timed ? timed.aliases().stream() : Stream.empty())
                    .flatMap(id -> Stream.ofNullable(unused.remove(id)))
                    .forEach(known -> known.entry().becomes("in " + definition.key()));
        }
        unused.values()
                .forEach(
                        it -> it.entry()
                                .becomes(it.named().name())
                                .changed(
                                        "Nothing that is imported runs on it, so it is kept, disabled, in unused-schedules.yaml"));
        return unused.values().stream()
                .map(it -> new Draft.Made(
                        new SharedSchedule(
                                it.named().name(),
                                it.named().schedule(),
                                true,
                                it.named().aliases()),
                        it.entry()))
                .toList();
    }

    private Optional<ScheduleUse> use(String id, ImportLog.Entry user) {
        Known known = byId.get(id);
        if (known == null || (!known.isShared() && known.named().disabled())) {
            user.changed("Its schedule " + (known == null ? "is not in the export, or is left out" : "is paused")
                    + ", so that happens only when it is fired; give it one");
            return Optional.empty();
        }
        user.runsOn(known.entry());
        return Optional.of(
                known.isShared()
                        ? new ScheduleUse.Shared(known.named().name())
                        : new ScheduleUse.Private(known.named().schedule(), List.of(id)));
    }

    private static boolean isShared(Row row) {
        return row.id("Type").equals("0");
    }

    /** A paused schedule keeps the next run time that it had. */
    private static SharedSchedule named(String name, Row row, ZoneId zone, ImportLog.Entry entry) {
        if (!List.of("0", "1").contains(row.id("Type"))) {
            throw row.invalid("Type", Words.quote(row.text("Type")) + " is neither 0 nor 1; export the table again");
        }
        boolean isPaused = !row.text("State").isBlank() && row.within("State", 0, LAST_STATE) == PAUSED;
        Optional<LocalDateTime> nextRun = isPaused ? Optional.empty() : row.time("NextRunTime");
        return new SharedSchedule(
                name,
                NextRunCheck.checked(ScheduleRows.of(row, zone, entry), nextRun, entry),
                isPaused,
                List.of(row.id("ScheduleID")));
    }
}
