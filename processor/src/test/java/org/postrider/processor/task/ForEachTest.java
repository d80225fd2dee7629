package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.SKIPPED;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.processor.event.EventService;
import org.postrider.processor.fixture.Installation;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.testing.ScriptedSmtp;

class ForEachTest extends WithProcessor {
    @BeforeEach
    void define() {
        office.shop(
                "CREATE TABLE people (id INT, place VARCHAR(20), least VARCHAR(9), email VARCHAR(40), kind VARCHAR(9))");
        office.apply(Installation.SALES + """
                  own:
                    dataSource: shop
                    query: SELECT country, UUID() AS run FROM sales WHERE total > :least ORDER BY total DESC LIMIT 1
                    parameters: {least: integer}
                subscriptions:
                  other: {report: sales, owner: ana, deliver: {via: mail, to: other@example.com}}
                  each:
                    report: own
                    owner: ana
                    forEach: {dataSource: shop, query: SELECT * FROM people ORDER BY id}
                    parameters: {least: "{{row.least}}"}
                    deliver: {via: out, format: "{{row.KIND}}", path: "{{row.place}}", name: "{{row.id}}"}
                  mails:
                    report: own
                    owner: ana
                    forEach: {dataSource: shop, query: SELECT * FROM people ORDER BY id}
                    parameters: {least: "{{row.least}}"}
                    deliver: {via: mail, to: "{{row.email}}"}
                """);
    }

    @Test
    void eachRowGetsItsOwnReportAndRowsWithTheSameParametersShareAQuery() {
        people("1, 'a', '1', NULL, 'csv'", "2, 'b', '1', NULL, 'JSON'", "3, 'a', '999', NULL, 'csv'");
        run("each");

        assertThat(office.files())
                .containsOnlyKeys("a/1.csv", "b/2.json", "a/3.csv")
                .containsEntry("a/3.csv", "country,run");
        assertThat(office.files().get("b/2.json"))
                .contains(office.files().get("a/1.csv").split("USA,", -1)[1]);
    }

    @Test
    void aBadRowFailsAlone() {
        people(
                "1, 'a', 'many', NULL, 'csv'",
                "2, '../outside', '1', NULL, 'csv'",
                "3, 'a', '1', NULL, 'doc'",
                "4, 'a', '1', NULL, 'csv'");
        run("each");

        assertThat(office.statuses()).containsExactly(FAILED, FAILED, FAILED, DELIVERED);
        assertThat(office.history().get(0).message()).startsWith("row 1: parameter least: \"many\" is not");
        assertThat(office.files()).containsOnlyKeys("a/4.csv");
        assertThat(office.folder.resolve("outside")).doesNotExist();
    }

    @Test
    void aRowNeverReplacesAnotherRowsFile() throws IOException {
        office.apply(Files.readString(office.folder.resolve("definitions.yaml"))
                .replace(
                        "path: \"{{row.place}}\", name: \"{{row.id}}\"",
                        "name: \"{{row.place}}\", writeMode: overwrite"));
        people("1, 'A/B', '1', NULL, 'csv'", "2, 'A:B', '999', NULL, 'csv'");

        run("each");

        assertThat(office.statuses()).containsExactly(DELIVERED, FAILED);
        assertThat(office.last().message())
                .startsWith("row 2: it would replace")
                .contains("A_B.csv, which is row 1's");
        assertThat(office.files().get("A_B.csv")).contains("USA");
    }

    @Test
    void rowsAreFixedWhenTheRunStarts() {
        people("1, 'a', '1', 'a@example.com', 'csv'");
        office.smtp.answer(ScriptedSmtp.MESSAGE, "451 busy");
        run("mails");
        office.shop("DELETE FROM people");
        office.smtp.acceptEverything();
        office.pass("15m");
        run("mails");

        assertThat(office.statuses()).containsExactly(DELIVERED, SKIPPED);
    }

    @Test
    void parametersThatWouldFloodTheHistoryAreRefusedBeforeAnyRowIsStored() {
        people(IntStream.range(0, 120)
                .mapToObj(n -> n + ", 'a', '1', NULL, 'csv'")
                .toArray(String[]::new));
        office.sql(
                "INSERT INTO event_queue (event_type, event_data, parameters) VALUES ('subscription', 'each', CONCAT('{', REPEAT(' ', 900000), '}'))");

        office.process();

        assertThat(office.history())
                .singleElement()
                .satisfies(record ->
                        assertThat(record.message()).contains("once for each of 120 rows, come to more than 100"));
    }

    @Test
    void aLongRunGivesWayToOtherSubscriptions() {
        office.configure("processor", "{workers: 2}");
        people(IntStream.range(0, 200)
                .mapToObj(n -> n + ", 'a', '1', 'p@example.com', 'csv'")
                .toArray(String[]::new));
        var events = new EventService(office.store(), office.taskContext().planner(), false);
        var fired = new AtomicBoolean();
        office.smtp.afterKeeping(() -> {
            if (!fired.getAndSet(true)) {
                office.fire("other");
                events.step();
            }
        });

        run("mails");

        assertThat(office.smtp.asked()).hasSize(201);
        assertThat(office.smtp.asked().subList(0, 150)).contains("other@example.com");
    }

    private void people(String... rows) {
        office.shop("INSERT INTO people VALUES (" + String.join("), (", rows) + ")");
    }

    private void run(String subscription) {
        office.fire(subscription);
        office.process();
    }
}
