package org.postrider.admin;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.postrider.queue.table.HistoryFigures;
import org.postrider.queue.value.Status;
import org.postrider.schema.Store;

/**
 * Counts what became of the work that was due in the last 24 clock hours.
 *
 * @param hours oldest first; the last is the one that is running
 */
public record LastDaySummary(List<Hour> hours) {
    private static final int HOURS = 24;

    /**
     * The records that were due in one hour.
     *
     * @param passedOver skipped, cancelled or duplicates: not sent, because somebody said so
     * @param latest the longest that any took to arrive
     */
    public record Hour(Instant start, long arrived, long trouble, long underWay, long passedOver, Duration latest) {
        public long total() {
            return arrived + trouble + underWay + passedOver;
        }
    }

    public static LastDaySummary read(Store store, ZoneId zone) {
        return store.transaction(tables -> {
            Instant end = tables.now()
                    .atZone(zone)
                    .truncatedTo(ChronoUnit.HOURS)
                    .toInstant()
                    .plus(Duration.ofHours(1));
            Instant start = end.minus(Duration.ofHours(HOURS));
            List<HistoryFigures.HourCount> counts = HistoryFigures.in(tables).byHour(start, end);
            return new LastDaySummary(IntStream.range(0, HOURS)
                    .mapToObj(hour -> hour(
                            start.plus(Duration.ofHours(hour)),
                            counts.stream().filter(it -> it.hour() == hour).toList()))
                    .toList());
        });
    }

    public long sum(ToLongFunction<Hour> figure) {
        return hours.stream().mapToLong(figure).sum();
    }

    private static Hour hour(Instant start, List<HistoryFigures.HourCount> counts) {
        return new Hour(
                start,
                count(counts, Status::isSuccess),
                count(counts, Status::isTrouble),
                count(counts, it -> !it.isFinished()),
                count(counts, it -> it.isFinished() && !it.isSuccess() && !it.isTrouble()),
                counts.stream()
                        .filter(it -> it.status().isSuccess())
                        .map(HistoryFigures.HourCount::latest)
                        .max(Comparator.naturalOrder())
                        .orElse(Duration.ZERO));
    }

    private static long count(List<HistoryFigures.HourCount> counts, Predicate<Status> wanted) {
        return counts.stream()
                .filter(it -> wanted.test(it.status()))
                .mapToLong(HistoryFigures.HourCount::count)
                .sum();
    }
}
