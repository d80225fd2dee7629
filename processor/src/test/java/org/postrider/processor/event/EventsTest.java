package org.postrider.processor.event;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.DENIED;
import static org.postrider.queue.value.Status.DUPLICATE;
import static org.postrider.queue.value.Status.REJECTED;
import static org.postrider.queue.value.Status.SKIPPED;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewEvent;
import org.postrider.testing.Sql;

class EventsTest extends WithProcessor {
    private static final String BY_DAY = """
            users: {ana: {}}
            schedules: {mornings: {cron: "0 7 * * *", zone: Pacific/Auckland}, unused: {every: 1h, zone: UTC}}
            reports:
              day:
                dataSource: shop
                query: SELECT CAST(:day AS DATE) AS d, CAST(:note AS CHAR(9)) AS n
                parameters: {day: {type: date, default: "{{yesterday}}"}, note: {default: "123456789"}}
            subscriptions:
              daily: {report: day, owner: ana, schedule: mornings, deliver: {via: out, name: "{{due:MMdd-HHmm}}"}}
            """;

    @Test
    void badAndRepeatedEventsAreRecordedAndBlockNothing() {
        office.apply(BY_DAY);
        office.sql("""
                INSERT INTO event_queue (event_type, event_data, parameters, dedupe_key) VALUES
                  ('subscription', 'dialy', NULL, NULL), ('subscripton', 'daily', NULL, NULL), (NULL, NULL, NULL, NULL),
                  ('subscription', REPEAT('x', 100000), NULL, NULL), ('subscription', 'daily', '{oops', 'k'),
                  ('subscription', 'daily', '{"dya": 1}', NULL), ('subscription', 'daily', '{"day": "soon"}', NULL),
                  ('subscription', 'daily', '{"day": null}', NULL), ('subscription', 'daily', '[1]', NULL),
                  ('subscription', 'daily', REPEAT(' [', 600000), NULL),
                  ('subscription', 'daily', NULL, 'k'), ('TIMEDSUBSCRIPTION', 'daily', NULL, 'k')""");

        office.process();

        assertThat(office.statuses())
                .hasSize(12)
                .endsWith(DELIVERED, DUPLICATE)
                .filteredOn(REJECTED::equals)
                .hasSize(10);
        assertThat(office.history().stream().map(HistoryRecord::message).collect(joining("\n")))
                .contains(
                        "try daily",
                        "try subscription",
                        "event_type is empty",
                        "is not JSON",
                        "try day",
                        "is not a date",
                        "is null",
                        "not a JSON object",
                        "is longer than");
        assertThat(office.sql("SELECT * FROM event_queue")).isEmpty();
    }

    @Test
    void placeholdersComeFromTheDueTimeAndFiredValuesStayText() {
        office.apply(BY_DAY);
        office.sql("""
                INSERT INTO event_queue (event_type, event_data, due, parameters)
                VALUES ('SharedSchedule', 'mornings', '2026-12-31 18:00:00', '{"note": "{{today}}"}')""");

        office.pass("3d");

        assertThat(office.files()).containsExactly(entry("0101-0700.csv", "d,n 2026-12-31,{{today}}"));
        assertThat(office.last().origin().due().toOffsetDateTime()).hasToString("2027-01-01T07:00+13:00");
        assertThat(office.sql("SELECT subscription, channel, status, attempts FROM delivery_history"))
                .containsExactly(List.of("daily", "out", "delivered", "1"));
    }

    @Test
    void aTimeThatTheServersZoneLacksIsKeptExactly() {
        office.apply(BY_DAY);
        office.queue(NewEvent.of(new Action(EventType.SUBSCRIPTION, "daily"), Instant.parse("2027-03-28T01:30:00Z")));
        office.process();

        assertThat(office.last().origin().due().toInstant()).isEqualTo("2027-03-28T01:30:00Z");
    }

    @Test
    void notBeforeDelaysOnlyItsOwnEvent() {
        office.apply(BY_DAY);
        office.sql(
                "INSERT INTO event_queue (event_type, event_data, not_before) VALUES ('subscription', 'daily', '2027-01-04 08:00:00')",
                "CALL add_event('schedule', 'unused')");

        office.pass("59m");
        assertThat(office.statuses()).containsExactly(SKIPPED);
        office.pass("1m");
        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED);
    }

    @Test
    void anEventCountsFromItsCallersCommitEvenIfLaterOnesHaveRun() throws SQLException {
        office.apply(BY_DAY);
        try (Connection caller = office.store().connections().getConnection()) {
            Sql.run(caller, "CALL add_event('subscription', 'daily')");
            caller.rollback();
            Sql.run(caller, "CALL add_event('subscription', 'daily')");
            office.fire("daily");
            office.process();
            assertThat(office.statuses()).containsExactly(DELIVERED);
            caller.commit();
        }
        office.process();

        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
    }

    @Test
    void permissionIsCheckedWhenTheEventIsProcessedAndNoQueryRunsWithoutIt() {
        office.subscribe("daily: deliver: [{via: out}, {via: mail, to: a@example.com}]");
        office.fire("daily");
        office.shop("DROP TABLE sales");

        office.apply("users: {ana: {groups: [sales]}}");
        office.process();

        assertThat(office.statuses()).containsExactly(DENIED);
        assertThat(office.last().message())
                .isEqualTo("the owner \"ana\" may not view report \"sales\", whose viewers are [finance]");
    }

    @Test
    void withOneWorkerABacklogIsDeliveredInOrder() {
        office.configure("processor", "{workers: 1}");
        office.subscribe(Stream.of("a", "b", "c")
                .map(it -> it + ": deliver: {via: mail, to: a@example.com, subject: '{{subscription}}'}")
                .toArray(String[]::new));

        office.fire("c", "c", "a", "b", "a", "c");
        office.process();

        assertThat(office.subjects()).containsExactly("c", "c", "a", "b", "a", "c");
    }

    @Test
    void oneSubscriptionsRunsTakeTurnsHoweverManyWorkersThereAre() {
        office.subscribe("a: deliver: {via: mail, to: a@example.com, subject: '{{due:mm}}'}");
        for (int minute = 0; minute < 10; minute++) {
            office.fire("a");
            clock.advance(Duration.ofMinutes(1));
        }
        office.process();

        assertThat(office.subjects()).hasSize(10).isSorted();
    }
}
