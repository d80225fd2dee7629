package org.postrider.queue.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.schema.fixture.WithStore;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.table.Tables;

class HistoryQueryTest extends WithStore {
    private static final int PAGE = 51;
    /** A search that grew with the history would read many times as much. */
    private static final int MOST_ROWS_READ = 5_000;

    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

    private int records;

    /** A filter, and a plain condition that says the same. */
    private record Search(HistoryFilter filter, String sql) {}

    /**
     * Record n is due n minutes after the start, but for a backfill among the newest. Each of 100 subscriptions has
     * its own report, one of ten owners and one of two channels. The first third went by a channel that is gone.
     */
    private void addRecords(int thousands) {
        records = thousands * 1_000;
        database.sql(
                "CREATE TABLE thousand (n INT PRIMARY KEY)",
                "INSERT INTO thousand VALUES "
                        + IntStream.range(0, 1_000).mapToObj(n -> "(" + n + ")").collect(joining(",")),
                """
                INSERT INTO history (event_id, event_type, event_data, subscription, report, owner, channel, due, last_due,
                                     due_count, zone, status, message, created_at)
                SELECT n, 'TimedSubscription', name, name,
                       CASE WHEN MOD(n, 997) != 0 THEN CONCAT('r', MOD(n, 100)) END,
                       CASE WHEN MOD(n, 997) != 0 THEN CONCAT('u', MOD(n, 10)) END,
                       CASE WHEN n < %1$d / 3 THEN 'gone' WHEN MOD(n, 1501) = 0 THEN 'rare' ELSE CONCAT('c', MOD(n, 2)) END,
                       due, due, 1, 'UTC',
                       CASE WHEN MOD(n, 997) = 0 THEN 'missed' WHEN MOD(n, 1001) = 7 THEN 'failed' ELSE 'delivered' END, '', due
                  FROM (SELECT n, CONCAT('s', MOD(n, 100)) AS name,
                               TIMESTAMPADD(MINUTE, CASE WHEN n = %1$d - 1500 THEN 5 ELSE n END, TIMESTAMP '2026-01-01 00:00:00') AS due
                          FROM (SELECT a.n * 1000 + b.n + 1 AS n FROM thousand a, thousand b WHERE a.n < %1$d / 1000) numbers) numbered
                 ORDER BY n
                """.formatted(records),
                """
                INSERT INTO recipient SELECT id, 0, address, address, status, ''
                  FROM (SELECT id, status, CASE WHEN MOD(id, 2) = 1 THEN 'all' ELSE CONCAT('p', MOD(id, 2000)) END AS address FROM history) addressed
                """,
                """
                INSERT INTO debt SELECT id, '', '', '', CASE WHEN id < 2000 THEN 'old' ELSE 'new' END, status, '', id, 0, 1, due, due
                  FROM history WHERE status = 'failed'
                """,
                kind == StoreKind.MYSQL ? "ANALYZE TABLE history, recipient, debt" : "ANALYZE");
        extendSpans();
    }

    @Test
    @Tag("long")
    void everyFilterFindsWhatAPlainQueryFindsAndReadsFewRowsOnItsFirstAndLaterPages() {
        addRecords(kind == StoreKind.MYSQL ? 40 : 4);
        var softly = new SoftAssertions();

        for (Search search : searches()) {
            List<Long> expected =
                    database.sql("SELECT id FROM history WHERE " + search.sql() + " ORDER BY id DESC").stream()
                            .map(row -> Long.valueOf(row.get(0)))
                            .toList();
            for (long below : List.of(Long.MAX_VALUE, records / 5L)) {
                store.execute(tables -> {
                    long before = rowsRead(tables);
                    List<HistoryRecord> found = new HistoryQuery(tables, search.filter(), below).records(PAGE);
                    softly.assertThat(rowsRead(tables) - before)
                            .as("rows read below %d for %s", below, search.sql())
                            .isLessThan(MOST_ROWS_READ);
                    softly.assertThat(found.stream().map(HistoryRecord::id).toList())
                            .as("records below %d for %s", below, search.sql())
                            .isEqualTo(expected.stream()
                                    .filter(id -> id < below)
                                    .limit(PAGE)
                                    .toList());
                });
            }
        }
        softly.assertAll();
    }

    @Test
    void aRecordThatCommitsAfterThoseAboveItIsFoundByItsDueTime() {
        addRecords(3);
        database.sql(
                "CREATE TABLE late AS SELECT * FROM history WHERE id = 2500",
                "DELETE FROM history WHERE id = 2500",
                "UPDATE history SET id = 3001 WHERE id = 3000",
                "UPDATE history SET id = 3000 WHERE id = 1",
                "UPDATE history SET created_at = '2027-01-04 07:00:00'",
                "DELETE FROM history_span");
        extendSpans();
        database.sql(
                "UPDATE late SET due = '2020-01-01', last_due = '2020-01-01'",
                "INSERT INTO history SELECT * FROM late");
        HistoryFilter early = HistoryFilter.builder().until(START).build();

        assertThat(ids(early)).containsExactly(2_500L);

        clock.advance(Duration.ofHours(1));
        extendSpans();
        assertThat(database.sql("SELECT last_id FROM history_span")).hasSize(3);
        assertThat(ids(early)).containsExactly(2_500L);
    }

    @Test
    void theHoursOfADayCountItsRecordsWhereverTheirIdsAre() {
        addRecords(4);

        List<HistoryFigures.HourCount> hours =
                store.transaction(tables -> HistoryFigures.in(tables).byHour(minute(1_990), minute(3_430)));

        // One of that day's ids went to the backfill.
        assertThat(hours.stream().mapToLong(HistoryFigures.HourCount::count).sum())
                .isEqualTo(24 * 60 - 1);
    }

    @Test
    void aSpanIsPrunedOnlyOnceAllItsRecordsAre() {
        addRecords(3);
        database.sql("DELETE FROM history WHERE id <= 2000 AND id != 7");

        store.execute(tables -> HistorySpans.in(tables).prune(tables.now(), 10));

        assertThat(database.sql("SELECT last_id FROM history_span ORDER BY 1"))
                .containsExactly(List.of("1000"), List.of("3000"));
        assertThat(ids(HistoryFilter.builder().until(minute(2_001)).build())).containsExactly(2_001L, 7L);
    }

    private List<Search> searches() {
        Set<Status> trouble = Set.of(Status.FAILED, Status.MISSED, Status.DENIED);
        String inTrouble = "status IN ('failed', 'missed')";
        Set<String> all = IntStream.range(0, 100).mapToObj(n -> "s" + n).collect(toSet());
        var seven = new HistoryFilter.OfReport("r7", Set.of("s7"));
        var owner = new HistoryFilter.Owner("u7", Set.of("s7", "s97"), null);
        String owned = "(owner = 'u7' OR owner IS NULL AND subscription IN ('s7', 's97'))";
        int half = records / 2;
        return List.of(
                search("TRUE", it -> it),
                search("id <= 3000", it -> it.maxId(3_000L)),
                search("id IN (5, 3000)", it -> it.ids(List.of(5L, 3_000L))),
                search("event_id IN (5, 4000)", it -> it.events(List.of(5L, 4_000L))),
                search("subscription = 's7'", it -> it.subscription("s7")),
                search("subscription = 'none'", it -> it.subscription("none")),
                search("event_type = 'Job'", it -> it.job("nightly")),
                search("event_data IN ('s7', 's8')", it -> it.names(Set.of("s7", "s8"))),
                search("event_data LIKE 's%'", it -> it.names(all)),
                search("FALSE", it -> it.names(Set.of())),
                search("status = 'delivered'", it -> it.statuses(Set.of(Status.DELIVERED))),
                search("status IN ('delivered', 'done')", it -> it.statuses(Set.of(Status.DELIVERED, Status.DONE))),
                search(inTrouble, it -> it.statuses(trouble)),
                search("status = 'cancelled'", it -> it.statuses(Set.of(Status.CANCELLED))),
                search("channel = 'c1'", it -> it.channel("c1")),
                search("channel = 'gone'", it -> it.channel("gone")),
                search("channel = 'rare'", it -> it.channel("rare")),
                search("channel = 'none'", it -> it.channel("none")),
                search("channel = 'c1' AND " + inTrouble, it -> it.channel("c1").statuses(trouble)),
                search(
                        "channel = 'c0' AND subscription = 's7'",
                        it -> it.channel("c0").subscription("s7")),
                search(
                        "channel = 'rare' AND status = 'delivered'",
                        it -> it.channel("rare").statuses(Set.of(Status.DELIVERED))),
                search("subscription = 's7'", it -> it.report(seven)),
                search("report = 'none'", it -> it.report(new HistoryFilter.OfReport("none", Set.of()))),
                search(
                        "subscription = 's7' AND " + inTrouble,
                        it -> it.report(seven).statuses(trouble)),
                search(sentTo("all"), it -> it.recipient("ALL")),
                search(sentTo("p8"), it -> it.recipient("p8")),
                search(sentTo("none"), it -> it.recipient("none")),
                search(
                        sentTo("all") + " AND " + inTrouble,
                        it -> it.recipient("all").statuses(trouble)),
                search(
                        sentTo("all") + " AND subscription = 's8'",
                        it -> it.recipient("all").subscription("s8")),
                search(
                        sentTo("all") + " AND channel = 'none'",
                        it -> it.recipient("all").channel("none")),
                search(
                        sentTo("all") + " AND " + due("<=", half),
                        it -> it.recipient("all").until(minute(half))),
                search("status = 'failed'", it -> it.owed(true)),
                search("status = 'failed' AND id < 2000", it -> it.cause("old")),
                search(
                        "status = 'failed' AND channel = 'c1'",
                        it -> it.owed(true).channel("c1")),
                search("status = 'queued'", it -> it.dataSource("shop")),
                search(due(">=", records - 10), it -> it.since(minute(records - 10))),
                search(due(">=", half), it -> it.since(minute(half))),
                search(due(">=", records + 1), it -> it.since(minute(records + 1))),
                search(due("<=", half), it -> it.until(minute(half))),
                search(due("<=", -1), it -> it.until(minute(-1))),
                search(
                        due(">=", 10) + " AND " + due("<=", half),
                        it -> it.since(minute(10)).until(minute(half))),
                search(
                        due(">=", half) + " AND " + due("<=", half + 9),
                        it -> it.since(minute(half)).until(minute(half + 9))),
                search(
                        due("<=", half) + " AND channel = 'c1'",
                        it -> it.until(minute(half)).channel("c1")),
                search(
                        due(">=", half) + " AND channel = 'gone'",
                        it -> it.since(minute(half)).channel("gone")),
                new Search(HistoryFilter.ALL.of(owner), owned),
                new Search(HistoryFilter.ALL.of(new HistoryFilter.Owner("idle", Set.of(), null)), "owner = 'idle'"),
                new Search(HistoryFilter.builder().statuses(trouble).build().of(owner), owned + " AND " + inTrouble),
                new Search(HistoryFilter.builder().report(seven).build().of(owner), owned + " AND subscription = 's7'"),
                new Search(
                        HistoryFilter.builder().until(minute(half)).build().of(owner),
                        owned + " AND " + due("<=", half)));
    }

    private static Search search(String sql, UnaryOperator<HistoryFilter.Builder> filter) {
        return new Search(filter.apply(HistoryFilter.builder()).build(), sql);
    }

    private static String sentTo(String address) {
        return "id IN (SELECT history_id FROM recipient WHERE folded = '" + address + "')";
    }

    private static String due(String comparison, int minute) {
        return "due " + comparison + " '" + Utc.text(minute(minute)) + "'";
    }

    private static Instant minute(int number) {
        return START.plus(Duration.ofMinutes(number));
    }

    private List<Long> ids(HistoryFilter filter) {
        return store.transaction(tables -> new HistoryQuery(tables, filter, Long.MAX_VALUE).ids(PAGE));
    }

    private void extendSpans() {
        int added;
        do {
            added = store.transaction(tables -> HistorySpans.in(tables).extend());
        } while (added > 0);
    }

    /** The embedded database does not count them. */
    private long rowsRead(Tables tables) {
        return kind != StoreKind.MYSQL
                ? 0
                : tables
                        .handle()
                        .createQuery("SHOW SESSION STATUS LIKE 'Handler_read%'")
                        .map((row, context) -> row.getLong(2))
                        .list()
                        .stream()
                        .mapToLong(Long::longValue)
                        .sum();
    }
}
