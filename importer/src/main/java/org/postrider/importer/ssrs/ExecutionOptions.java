package org.postrider.importer.ssrs;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.postrider.importer.ImportLog;
import org.postrider.importer.TableReader;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.CachePolicy;
import org.postrider.model.definition.HistoryPolicy;
import org.postrider.model.definition.Retention;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SnapshotPolicy;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Words;

/** Imports how the server ran each report: from a snapshot or a cache, with a history, and within what time. */
final class ExecutionOptions {
    private static final Retention UNLIMITED = new Retention.Younger(Duration.ofDays(3_650));
    private static final int SITES_LIMIT = -2;
    private static final int MODE = 3;
    private static final int FROM_SNAPSHOT = 2;
    private static final int AFTER_MINUTES = 1;

    private final SsrsSchedules schedules;
    private final Map<String, Row> caches = new HashMap<>();
    private Optional<Integer> sitesLimit = Optional.empty();

    ExecutionOptions(TableReader tables, CatalogItems items, SsrsSchedules schedules, ImportLog log) {
        this.schedules = schedules;
        for (Row row : tables.distinctRows(SourceTable.CACHE_POLICY, "ReportID")) {
            caches.put(row.id("ReportID"), row);
            if (items.find(row.id("ReportID")).isEmpty()) {
                tables.unmatched(SourceTable.CACHE_POLICY, row, "ReportID", SourceTable.CATALOG);
            }
        }
        items.ofType(CatalogItems.SHARED_DATA_SET).stream()
                .filter(set -> caches.containsKey(set.id()))
                .forEach(set -> set.entry().changed("It has no cache here, so each report runs its query"));
        tables.rows(SourceTable.SITE_SETTINGS, "Name").forEach(row -> siteSetting(row, log));
    }

    /** {@code isFollowed} says that a subscription runs after each of its snapshots. */
    ReusePolicy reuse(CatalogItems.Item item, boolean isFollowed) {
        boolean hasHistory = schedules.has(SsrsSchedules.HISTORY, item.id());
        HistoryPolicy history = hasHistory
                ? new HistoryPolicy(
                        schedules.ofReport(SsrsSchedules.HISTORY, item).orElse(null),
                        limit(item).orElse(UNLIMITED))
                : null;
        if (hasHistory) {
            item.entry().note("The snapshots that it has so far stay on the report server");
        }
        boolean isScheduled = schedules.has(SsrsSchedules.SNAPSHOT, item.id());
        int flags = item.row().small("ExecutionFlag");
        if (!isFollowed && !isScheduled && (flags & MODE) != FROM_SNAPSHOT) {
            return new ReusePolicy(null, history, cache(item).orElse(null));
        }
        if (!isScheduled) {
            item.entry().changed("Its snapshot has no schedule, and the old one stays behind; fire one to take it");
        }
        if ((flags & ~MODE) != 0) {
            item.entry()
                    .changed("Its ExecutionFlag " + flags
                            + " has options for its history; if each snapshot is to be kept, give snapshot a `keep`");
        }
        boolean keepsSeveral = !hasHistory && item.row().small("SnapshotLimit") > 0;
        return new ReusePolicy(
                new SnapshotPolicy(
                        schedules.ofReport(SsrsSchedules.SNAPSHOT, item).orElse(null),
                        limit(item).filter(it -> keepsSeveral).orElse(new Retention.Newest(1))),
                history,
                null);
    }

    /**
     * Returns a report's own timeout. The site's is only mentioned, since here it would replace the limits of every
     * report's queries.
     */
    static Optional<Duration> timeout(CatalogItems.Item item) {
        return Optional.of(item.row().xml("Property").word("ReportTimeout"))
                .filter(it -> !it.isEmpty())
                .map(Words::parseInteger)
                .filter(seconds -> seconds > 0)
                .map(Duration::ofSeconds);
    }

    private Optional<Retention> limit(CatalogItems.Item item) {
        int own = item.row().small("SnapshotLimit");
        boolean isSites = own == SITES_LIMIT || item.row().text("SnapshotLimit").isBlank();
        return (isSites ? sitesLimit : Optional.of(own)).filter(it -> it > 0).map(Retention.Newest::new);
    }

    private Optional<CachePolicy> cache(CatalogItems.Item item) {
        Row cache = caches.get(item.id());
        Duration lifetime = cache != null && cache.small("ExpirationFlags") == AFTER_MINUTES
                ? Duration.ofMinutes(cache.within("CacheExpiration", 0, Integer.MAX_VALUE))
                : Duration.ZERO;
        ScheduleUse expireOn =
                schedules.ofReport(SsrsSchedules.EXPIRE_CACHE, item).orElse(null);
        if (lifetime.isZero() && expireOn == null) {
            if (cache != null) {
                item.entry().changed("Its cache has no end in the export, so it has no cache");
            }
            return Optional.empty();
        }
        return Optional.of(new CachePolicy(lifetime.isZero() ? null : lifetime, expireOn, null));
    }

    private void siteSetting(Row row, ImportLog log) {
        String name = row.text("Name").strip();
        if (name.equals("SystemSnapshotLimit")) {
            ImportLog.Entry entry = log.add("Setting", name, "");
            sitesLimit = entry.attempt(() -> row.small("Value"));
            entry.note("It is the `keep` of each history that has no limit of its own");
        } else if (name.equals("SystemReportTimeout")) {
            ImportLog.Entry entry = log.add("Setting", name, "");
            entry.attempt(() -> row.small("Value"))
                    .filter(seconds -> seconds > 0)
                    .ifPresent(seconds -> entry.leftOut("The server stopped any report after "
                            + Durations.format(Duration.ofSeconds(seconds))
                            + ". Here only one with a `timeout` is stopped"));
        }
    }
}
