package org.postrider.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.DENIED;
import static org.postrider.queue.value.Status.DONE;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.REJECTED;

import java.time.Duration;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.postrider.queue.value.Status;

class SnapshotsTest extends OnEachStore {
    @Test
    void aSnapshotIsServedUntilItIsRefreshedAndARefreshRunsItsFollowers() {
        stock("snapshot: {}", "follower: {report: stock, owner: ana, onSnapshot: true, deliver: {via: out}}");
        step(1, "fire snapshot stock");
        step(2, "fire subscription follower");
        step(3, "fire ReportExecutionUpdateSchedule stock");

        assertThat(office.files().values()).containsExactly("total 1.00", "total 1.00", "total 3.00");
        assertThat(office.statuses()).containsExactly(DONE, DELIVERED, DELIVERED, DONE, DELIVERED);
        assertThat(office.history().get(2).message()).endsWith("from the snapshot of 2027-01-04T07:01:00Z");
    }

    @Test
    void aFailedRefreshKeepsTheLastGoodSnapshotAndDeliversNothingAsNew() {
        stock("snapshot: {}", "follower: {report: stock, owner: ana, onSnapshot: true, deliver: {via: out}}");
        step(1, "fire snapshot stock");
        office.shop("DROP TABLE sales");

        office.run("fire snapshot stock");
        office.process();
        assertThat(office.statuses()).containsExactly(DONE, DELIVERED, FAILED);

        office.fire("follower");
        office.process();
        assertThat(office.files().values()).containsExactly("total 1.00", "total 1.00");
    }

    @Test
    void aSubscriptionOnTheSnapshotsOwnScheduleGetsTheNewOne() {
        stock(
                "snapshot: {schedule: hourly}",
                "reader: {report: stock, owner: ana, schedule: hourly, deliver: {via: out}}");
        step(1, "fire snapshot stock");
        step(2, "fire schedule hourly");
        pass("1s");

        assertThat(office.files().values()).containsExactly("total 2.00");
        assertThat(office.last().message()).contains("from the snapshot");
    }

    @Test
    void aSnapshotPastTheLimitFailsAsSoonAsItGetsThere() {
        office.configure("history", "{maxSnapshotSize: 10}");
        office.apply(Office.SALES.replace("viewers:", "snapshot: {keep: 1}, viewers:"));

        office.run("fire snapshot sales");
        office.process();

        assertThat(office.last().status()).isEqualTo(Status.FAILED);
        assertThat(office.last().message()).startsWith("after 1 row it has more than history.maxSnapshotSize");
    }

    @Test
    void aSnapshotIsNeverServedForOtherParameters() {
        stock("snapshot: {}", "reader: {report: stock, owner: ana, deliver: {via: out, name: '{{param.country}}'}}");
        step(1, "fire snapshot stock");
        step(2, "fire subscription reader --param country=France");

        assertThat(office.files()).containsExactly(entry("France.csv", "total 2.00"));
        assertThat(office.last().message()).contains("queried live");
    }

    @Test
    void aRunForAnEarlierPeriodIsNotServedTodaysSnapshot() {
        office.apply("""
                users: {ana: {}}
                reports: {day: {dataSource: shop, query: "SELECT CAST(:day AS DATE) AS d", parameters: {day: {type: date, default: "{{yesterday}}"}}, snapshot: {}}}
                subscriptions: {reader: {report: day, owner: ana, deliver: {via: out}}}
                """);
        step(1, "fire snapshot day");
        step(2, "fire subscription reader --due 2026-11-10");

        assertThat(office.files().values()).containsExactly("d 2026-11-09");
    }

    @Test
    void aCachedQueryThatFailsFailsThoseWhoWaitedButNotThoseWhoComeLater() {
        office.configure("processor", "{workers: 1}");
        stock("cache: {for: 1h}", "reader: {report: stock, owner: ana, deliver: {via: out}}");
        office.run("pause channel out");
        office.fire("reader");
        office.process();
        office.shop("ALTER TABLE sales RENAME TO away");
        clock.advance(Duration.ofMinutes(1));
        office.run("fire refresh-cache stock");
        office.process();

        office.shop("ALTER TABLE away RENAME TO sales");
        step(1, "resume channel out");
        step(2, "fire subscription reader");

        assertThat(office.statuses()).containsExactly(FAILED, FAILED, DELIVERED);
    }

    @Test
    void theHistoryKeepsSoManyAndAnOldOneRendersAsItWas() {
        stock("history: {keep: 2}", "reader: {report: stock, owner: ana, deliver: {via: out}}");
        IntStream.rangeClosed(1, 3).forEach(level -> step(level, "fire history stock"));
        step(4, "fire subscription reader");

        assertThat(office.json("list snapshots --report stock").findValuesAsString("id"))
                .containsExactly("3", "2");
        assertThat(office.run("render stock --snapshot 2 --option bom=false --out -"))
                .isEqualTo("total\r\n2.00\r\n");
        assertThat(office.attempt("render stock --snapshot 1 --out -").exit()).isEqualTo(2);
        assertThat(office.files().values()).containsExactly("total 4.00");
    }

    @Test
    void aCacheEndsWithItsTimeAnEventOrANewVersionAndIsKeptByParameters() {
        String reader = "reader: {report: stock, owner: ana, deliver: {via: out}}";
        stock("cache: {for: 1h}", reader);
        step(1, "fire subscription reader");
        step(2, "fire subscription reader");
        step(3, "fire subscription reader --param country=France");
        clock.advance(Duration.ofHours(1));
        step(4, "fire subscription reader");
        step(5, "fire expire-cache stock");
        step(6, "fire subscription reader");
        step(7, "fire refresh-cache stock");
        step(8, "fire subscription reader");
        stock("cache: {for: 2h}", reader);
        step(9, "fire subscription reader");

        assertThat(office.files().values().stream()
                        .map(text -> text.substring(6, 7))
                        .collect(joining()))
                .isEqualTo("1134679");
    }

    @Test
    void fiftySubscriptionsShareOneQueryAndEachOwnerIsStillChecked() {
        office.apply("""
                users: {ana: {}, bo: {}}
                schedules: {hourly: {every: 1h, zone: UTC}}
                reports: {stock: {dataSource: shop, query: SELECT UUID(), viewers: [ana], cache: {for: 1h}}}
                subscriptions:
                """
                + IntStream.rangeClosed(0, 50)
                        .mapToObj(n ->
                                "  s%d: {report: stock, owner: %s, schedule: hourly, deliver: {via: out, name: s%d}}\n"
                                        .formatted(n, n == 0 ? "bo" : "ana", n))
                        .collect(joining()));

        office.run("fire schedule hourly");
        office.process();

        assertThat(office.files()).hasSize(50);
        assertThat(Set.copyOf(office.files().values())).hasSize(1);
        assertThat(office.statuses()).containsOnlyOnce(DENIED);
    }

    @Test
    void anEventForWhatAReportLacksIsRejected() {
        office.apply(Office.SALES);
        office.sql("CALL add_event('snapshot', 'sales')", "CALL add_event('RefreshCache', 'sales')");
        office.process();

        assertThat(office.statuses()).containsExactly(REJECTED, REJECTED);
    }

    private void stock(String reuse, String subscription) {
        office.apply("""
                users: {ana: {}}
                schedules: {hourly: {every: 1h, zone: UTC}}
                reports:
                  stock: {dataSource: shop, query: "SELECT total FROM sales WHERE country = :country", parameters: {country: {default: USA}}, %s}
                subscriptions:
                  %s
                """.formatted(reuse, subscription));
    }

    /** A minute later, the data have a new level and a command is run. */
    private void step(int level, String command) {
        clock.advance(Duration.ofMinutes(1));
        office.shop("UPDATE sales SET total = " + level);
        office.run(command);
        office.process();
    }
}
