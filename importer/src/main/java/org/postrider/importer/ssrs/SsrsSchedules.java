package org.postrider.importer.ssrs;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Month;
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
import org.postrider.importer.Account;
import org.postrider.importer.Draft;
import org.postrider.importer.Names;
import org.postrider.importer.Reading;
import org.postrider.importer.Recurrences;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Trigger;
import org.postrider.model.schedule.DaysOfMonth;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.schedule.TimesOfDay;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** The catalog's schedules, and what each is for. */
final class SsrsSchedules {
    static final int SNAPSHOT = 1;
    static final int HISTORY = 2;
    static final int EXPIRE_CACHE = 3;

    private final ZoneId zone;
    private final Map<String, Known> byId = new TreeMap<>();
    /** By a subscription's id, or by an action and a report's id. */
    private final Map<String, String> idsByUser = new HashMap<>();

    /** A private one has a name too, in case nothing is left to hold it. */
    private record Known(SharedSchedule named, boolean isShared, Account.Entry entry) {}

    SsrsSchedules(Reading tables, ZoneId zone, Account account) {
        this.zone = zone;
        List<Row> rows = tables.distinctRows(SourceTable.SCHEDULE, "ScheduleID");
        Function<Row, String> names = Names.unique(
                rows,
                row -> isShared(row) ? Names.plain(row.text("Name")) : "",
                row -> ((isShared(row) ? Names.plain(row.text("Name")) : "Schedule") + " " + row.id("ScheduleID"))
                        .strip());
        for (Row row : rows) {
            String id = row.id("ScheduleID");
            Account.Entry entry =
                    account.add(isShared(row) ? "Shared schedule" : "Private schedule", row.text("Name"), id);
            entry.attempt(() -> new SharedSchedule(
                            names.apply(row), schedule(row, entry), row.small("State") == 2, List.of(id)))
                    .ifPresent(named -> {
                        entry.note(ScheduleText.describe(named.schedule())
                                + (named.disabled() ? "; paused, so it is disabled" : ""));
                        byId.put(id, new Known(named, isShared(row), entry));
                    });
            idsByUser.putIfAbsent(row.id("EventData"), id);
        }
        for (Row row : tables.rows(SourceTable.REPORT_SCHEDULE, "ScheduleID")) {
            idsByUser.put(
                    row.id("SubscriptionID").isEmpty()
                            ? row.text("ReportAction").strip() + " " + row.id("ReportID")
                            : row.id("SubscriptionID"),
                    row.id("ScheduleID"));
        }
    }

    boolean has(int action, String reportId) {
        return idsByUser.containsKey(action + " " + reportId);
    }

    Optional<ScheduleUse> ofReport(int action, CatalogItems.Item report) {
        return Optional.ofNullable(idsByUser.get(action + " " + report.id())).flatMap(id -> use(id, report.entry()));
    }

    Optional<ScheduleUse> ofSubscription(Row row, Account.Entry entry) {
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

    /** The private ones that nothing holds, kept for whoever writes the missing subscription by hand. */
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

    private Optional<ScheduleUse> use(String id, Account.Entry user) {
        Known known = byId.get(id);
        if (known == null || (!known.isShared() && known.named().disabled())) {
            user.changed("Its schedule " + (known == null ? "is not in the export, or is left out" : "is paused")
                    + ", so that happens only when it is fired; give it one");
            return Optional.empty();
        }
        return Optional.of(
                known.isShared()
                        ? new ScheduleUse.Shared(known.named().name())
                        : new ScheduleUse.Private(known.named().schedule(), List.of(id)));
    }

    private static boolean isShared(Row row) {
        return row.text("Type").strip().equals("0");
    }

    private Schedule schedule(Row row, Account.Entry entry) {
        LocalDateTime start = row.time("StartDate")
                .orElseThrow(() -> new InvalidValueException(row.place() + ": it has no StartDate"));
        var at = new TimesOfDay.Listed(List.of(start.toLocalTime()));
        Recurrence recurrence = switch (row.small("RecurrenceType")) {
            case 1 -> new Recurrence.Once(start);
            case 2 -> new Recurrence.Every(Duration.ofMinutes(row.small("MinutesInterval")), null);
            case 3 -> new Recurrence.Daily(row.small("DaysInterval"), at);
            case 4 -> Recurrences.weekly(row.small("WeeksInterval"), row.number("DaysOfWeek"), at, entry);
            case 5 ->
                new Recurrence.Monthly(
                        1,
                        months(row),
                        new DaysOfMonth.Numbered(Recurrences.bits(row.number("DaysOfMonth"), 31), false),
                        at);
            case 6 ->
                new Recurrence.Monthly(
                        1,
                        months(row),
                        new DaysOfMonth.ByWeek(
                                week(row),
                                Recurrences.weekdays(row.number("DaysOfWeek")).stream()
                                        .map(Recurrences::kind)
                                        .collect(Collectors.toSet())),
                        at);
            default ->
                throw new InvalidValueException(row.place() + ": its RecurrenceType "
                        + Words.quote(row.text("RecurrenceType")) + " is unknown; write the schedule by hand");
        };
        return Recurrences.schedule(recurrence, zone, start, row.time("EndDate").map(LocalDateTime::toLocalDate));
    }

    private static Set<Month> months(Row row) {
        Set<Integer> numbers = Recurrences.bits(row.number("Month"), 12);
        if (numbers.isEmpty()) {
            throw new InvalidValueException(row.place() + ": it names no month");
        }
        return numbers.size() == 12 ? Set.of() : numbers.stream().map(Month::of).collect(Collectors.toSet());
    }

    private static DaysOfMonth.Week week(Row row) {
        int week = row.small("MonthlyWeek");
        if (week < 1 || week > 5) {
            throw new InvalidValueException(row.place() + ": a month has no week " + week);
        }
        return List.of(DaysOfMonth.Week.values()).get(week - 1);
    }
}
