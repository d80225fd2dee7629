package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.OneBoxReport;
import org.postrider.testing.TestClock;

/** Reports whose queries write, on MySQL. The procedure {@code unsent} marks the orders that it returns as sent. */
class ReportsWriteTest {
    private Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, StoreKind.MYSQL, new TestClock("2027-01-04T07:00:00Z"));
        office.shop(
                "CREATE TABLE orders (id INT, sent INT)",
                "INSERT INTO orders VALUES (1, 0), (2, 0)",
                "CREATE PROCEDURE unsent() BEGIN SELECT id FROM orders WHERE sent = 0; UPDATE orders SET sent = 1; END",
                "CREATE PROCEDURE commits() BEGIN CALL unsent(); COMMIT; END");
        shopHas("reportsWrite: true");
        office.apply(Office.SALES + """
                  unsent: {dataSource: shop, query: CALL unsent()}
                  cached: {dataSource: shop, query: CALL unsent(), cache: {for: 1h}}
                  commits: {dataSource: shop, query: CALL commits()}
                subscriptions:
                  report: {report: unsent, owner: ana, deliver: {via: out, format: [csv, json], name: unsent}}
                  cached: {report: cached, owner: ana, deliver: {via: out}}
                  commits: {report: commits, owner: ana, deliver: {via: out}}
                  each: {report: sales, owner: ana, forEach: {dataSource: shop, query: CALL unsent()}, deliver: {via: out, name: "{{row.id}}"}}
                  each-commits: {report: sales, owner: ana, forEach: {dataSource: shop, query: CALL commits()}, deliver: {via: out, name: "{{row.id}}"}}
                """);
    }

    @AfterEach
    void close() throws IOException {
        if (office != null) {
            office.close();
        }
    }

    @Test
    void aReportMarksItsRowsOnceForAllItsFormats() {
        run("report");

        assertThat(sent()).isEqualTo(2);
        assertThat(office.files().get("unsent.csv")).contains("1", "2");
        assertThat(office.files().get("unsent.json")).contains("1", "2");
        assertThat(office.last().message()).doesNotContain("rolled back");
    }

    @Test
    void theRowsOfAForEachAreSentOnce() {
        run("each");
        run("each");

        assertThat(office.statuses()).containsExactly(Status.DELIVERED, Status.DELIVERED, Status.SKIPPED);
    }

    @Test
    void aRetryThatMayMissMarkedRowsSaysSo() {
        office.shop("DROP PROCEDURE unsent", """
                CREATE PROCEDURE unsent() BEGIN
                  UPDATE orders SET sent = 1 WHERE sent = 0 LIMIT 1;
                  IF ROW_COUNT() > 0 THEN SIGNAL SQLSTATE '40001'; END IF;
                  SELECT id FROM orders WHERE sent = 0;
                END""");
        office.run("fire subscription report");
        run("each");
        office.clock.advance(Duration.ofMinutes(15));
        office.process();

        assertThat(office.statuses()).containsExactly(Status.DELIVERED, Status.SKIPPED);
        assertThat(office.history())
                .allSatisfy(record -> assertThat(record.message()).contains("an earlier attempt may have committed"));
    }

    @Test
    void aSampleMarksNothingAndSaysSo() {
        run("report --to me@example.com");
        run("each --to me@example.com");

        assertThat(sent()).isZero();
        assertThat(office.history()).hasSize(3).allSatisfy(record -> {
            assertThat(record.status()).isEqualTo(Status.DELIVERED);
            assertThat(record.message()).contains("wrote to orders was rolled back, because this is a rehearsal");
        });
    }

    @Test
    void aSampleLeavesNothingInTheCacheForARealRunToTake() {
        run("cached");
        office.shop("UPDATE orders SET sent = 0");
        office.clock.advance(Duration.ofHours(2));
        run("cached --to me@example.com");
        run("cached");

        assertThat(sent()).isEqualTo(2);
    }

    @Test
    void aDryRunMarksNothingAndSaysSo() {
        assertThat(office.run("fire subscription each --dry-run")).contains("2.csv", "rolled back");
        assertThat(office.run("fire subscription each-commits --dry-run")).contains("passed over");
        assertThat(sent()).isZero();
    }

    @Test
    void aSandboxRollsBackWhatItCanAndPassesOverTheRest() {
        office.configure("sandbox", "{folder: rehearsal}");
        run("report");
        run("commits");

        assertThat(sent()).isZero();
        assertThat(office.statuses()).containsExactly(Status.DELIVERED, Status.SKIPPED);
        assertThat(office.history().get(0).message()).contains("rolled back");
        assertThat(office.last().message()).contains("passed over");
    }

    @Test
    void withoutTheKeyTheRecordAndRenderWarnThatNothingWasMarked() {
        shopHas("readOnly: false");
        run("each");

        assertThat(office.last().message()).contains("wrote to orders was rolled back", "reportsWrite: true");
        assertThat(office.attempt("render unsent --out " + office.folder.resolve("unsent.csv"))
                        .err())
                .contains("warning: data source shop: what the query wrote to orders was rolled back");
        assertThat(sent()).isZero();
    }

    @Test
    void anRdlsDataSetsCommitInOrderAndTogetherIfItsSourceSaysSo() {
        assertThat(render("true", "SELECT * FROM nothing").exit()).isNotZero();
        assertThat(sent()).isZero();

        assertThat(render("true", "SELECT SUM(sent) AS said FROM orders").out()).contains("2");
        assertThat(sent()).isEqualTo(2);

        assertThat(render("false", "SELECT * FROM nothing").exit()).isNotZero();
        assertThat(sent()).isEqualTo(4);
    }

    @Test
    void aSourceCannotBothWriteAndOnlyRead() {
        shopHas("reportsWrite: true, readOnly: true");

        assertThat(office.attempt("doctor").toString()).contains("take readOnly or reportsWrite out");
    }

    private Office.Result render(String transaction, String second) {
        String xml = OneBoxReport.showing("=Fields!said.Value")
                .xml()
                .replace("SELECT 1 AS said", second)
                .replace("</DataSource>", "<Transaction>" + transaction + "</Transaction></DataSource>")
                .replace("<List Name=\"Each\">", "<List Name=\"Each\"><DataSetName>Rows</DataSetName>")
                .replace("<DataSets>", """
                        <DataSets><DataSet Name="Mark"><Query><DataSourceName>shop</DataSourceName>
                        <CommandText>UPDATE orders SET sent = sent + 1</CommandText></Query></DataSet>""");
        return office.attempt("render " + office.write("marks.rdl", xml) + " --format csv --out -");
    }

    private void shopHas(String keys) {
        office.configure("dataSources", "{shop: " + office.shopLogin().replace("}", ", " + keys + "}") + "}");
    }

    private void run(String subscription) {
        office.run("fire subscription " + subscription);
        office.process();
    }

    private int sent() {
        List<List<String>> sum = office.shop("SELECT SUM(sent) FROM orders");
        return Integer.parseInt(sum.get(0).get(0));
    }
}
