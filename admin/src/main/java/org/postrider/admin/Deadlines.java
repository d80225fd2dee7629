package org.postrider.admin;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.postrider.model.definition.Deadline;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.Trigger;
import org.postrider.model.placeholder.RunFacts;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.Times;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.Timetables;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.Finding;
import org.postrider.schema.value.StoredCatalog;

/** Finds the subscriptions that have not been delivered by their deadline, even if their run never began. */
final class Deadlines {
    private static final int RUNS_CONSULTED = 2_000;
    private static final Duration SCHEDULED_COUNT_FOR = Duration.ofDays(400);
    private static final Duration FIRED_COUNT_FOR = Duration.ofDays(7);

    private final Tables tables;
    private final StoredCatalog catalog;

    Deadlines(Tables tables) {
        this.tables = tables;
        catalog = tables.catalog();
    }

    /** A subscription that needs something unreadable has a finding of another kind. */
    List<Finding> breaches() {
        return catalog.mentioning(Kind.SUBSCRIPTION, "deadline").stream()
                .map(Subscription.class::cast)
                .filter(it -> !it.disabled() && catalog.damage(it.key()).isEmpty())
                .flatMap(it -> Optional.ofNullable(it.deadline()).flatMap(deadline -> breach(it, deadline)).stream())
                .toList();
    }

    /** Only the latest due time whose deadline has passed counts, and any whole run for it or a later one ends the breach. */
    private Optional<Finding> breach(Subscription subscription, Deadline deadline) {
        ZoneId zone = RunFacts.of(subscription, catalog, tables.now()).due().getZone();
        Predicate<Instant> hasPassed =
                due -> !deadline.of(due.atZone(zone)).toInstant().isAfter(tables.now());
        Instant upTo =
                tables.now().minus(deadline instanceof Deadline.AfterDue after ? after.duration() : Duration.ZERO);
        Optional<Instant> scheduled = Timetables.of(subscription, catalog)
                .flatMap(timed -> lastScheduled(timed, upTo, hasPassed)
                        .filter(due -> hadSameTriggers(subscription.key(), due)
                                && hadSameTriggers(timed.action().key(), due)));
        List<HistoryRecord> records = HistorySearch.in(tables)
                .standingOf(subscription.name(), scheduled.orElse(upTo.minus(FIRED_COUNT_FOR)), RUNS_CONSULTED);
        Stream<Instant> recorded = records.stream()
                .filter(it -> it.status() != Status.REJECTED)
                .map(it -> it.stretch().last())
                .filter(hasPassed);
        return Stream.concat(recorded, scheduled.stream())
                .max(Comparator.naturalOrder())
                .filter(due -> !isSeenTo(due, records))
                .map(due -> {
                    String state = state(due, records);
                    String message = subscription.name() + ", due " + Times.iso(due.atZone(zone))
                            + ", was not delivered by its deadline of " + Times.iso(deadline.of(due.atZone(zone)))
                            + ": " + state;
                    return new Finding(
                            Finding.Kind.DEADLINE,
                            "the deadline of " + subscription.name(),
                            "a deadline",
                            message,
                            subscription.owner());
                });
    }

    /** Tells whether it was due at that time by the definitions of that time too. An edit to anything else changes nothing. */
    private boolean hadSameTriggers(Key key, Instant due) {
        DefinitionVersion version = catalog.version(key).orElseThrow();
        return version.appliedAt().isBefore(due)
                || tables.definitions()
                        .before(version, due)
                        .filter(then -> then.triggers().equals(catalog.get(key).triggers()))
                        .isPresent();
    }

    private Optional<Instant> lastScheduled(Trigger.Timed timed, Instant upTo, Predicate<Instant> hasPassed) {
        Timetable timetable = Timetables.stored(timed, tables);
        Instant since = upTo.minus(SCHEDULED_COUNT_FOR);
        Optional<Instant> due = timetable.lastBetween(since, upTo);
        while (due.isPresent() && !hasPassed.test(due.get())) {
            due = timetable.lastBetween(since, due.get().minusNanos(1));
        }
        return due;
    }

    private static boolean isSeenTo(Instant due, List<HistoryRecord> records) {
        return records.stream()
                .filter(record -> !record.stretch().last().isBefore(due))
                .collect(groupingBy(record -> List.of(
                        record.stretch().last(),
                        requireNonNullElse(record.origin().eventId(), 0L))))
                .values()
                .stream()
                .anyMatch(run -> run.stream().allMatch(Deadlines::isSeenTo));
    }

    /** Delivered; or not, but because the definition or a person said so. A pause says only "not now". */
    private static boolean isSeenTo(HistoryRecord record) {
        return record.status() == Status.DELIVERED
                || record.status() == Status.CANCELLED
                || record.dismissedAt() != null
                || (record.status() == Status.SKIPPED && record.pauseId() == null);
    }

    private static String state(Instant due, List<HistoryRecord> records) {
        return records.stream()
                .filter(record -> record.stretch().last().equals(due) && !isSeenTo(record))
                .findFirst()
                .map(record -> "record " + record.id() + " is "
                        + record.status().label() + (record.message().isEmpty() ? "" : " (" + record.message() + ")"))
                .orElse("its run has not begun");
    }
}
