package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;

/** Large work in a processor with a 256 MB heap, while other subscriptions go on. */
@Tag("long")
class SmallHeapTest {
    private static final String DIGITS = "(SELECT 0 AS d UNION SELECT 1 UNION SELECT 2 UNION SELECT 3 UNION SELECT 4"
            + " UNION SELECT 5 UNION SELECT 6 UNION SELECT 7 UNION SELECT 8 UNION SELECT 9)";

    @AutoClose
    private Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, StoreKind.MYSQL, null);
        office.configure("processor", "{pollingInterval: 100ms}");
        office.shop("CREATE TABLE thousand AS SELECT a.d * 100 + b.d * 10 + c.d AS n FROM %1$s a, %1$s b, %1$s c"
                .formatted(DIGITS));
    }

    @Test
    void aMillionRowsOfTwoKilobytesArriveAsCsvAndAsXlsx() throws Exception {
        office.apply(Office.SALES + """
                  large: {dataSource: shop, query: "SELECT a.n * 1000 + b.n AS id, RPAD(CONCAT(a.n, ':', b.n), 2000, '.') AS text FROM thousand a, thousand b"}
                subscriptions:
                  csv: {report: large, owner: ana, deliver: {via: out, format: csv}}
                  xlsx: {report: large, owner: ana, deliver: {via: out, format: xlsx}}
                  small: {report: sales, owner: ana, deliver: {via: mail, to: a@example.com}}
                """);
        office.fire("xlsx", "csv", "small");

        try (var processor = Spawned.inSmallHeap(office.config(), "processor", "--drain")) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> office.smtp.mails().size() == 1);
            assertThat(office.statuses()).startsWith(Status.RUNNING);
            assertThat(processor.exit()).as(processor.log()).isZero();
        }

        assertThat(office.statuses()).containsOnly(Status.DELIVERED);
        try (InputStream csv = Files.newInputStream(office.folder.resolve("out/large.csv"));
                var xlsx = new ZipFile(office.folder.resolve("out/large.xlsx").toFile())) {
            assertThat(count(csv, '\n')).isEqualTo(1_000_001);
            assertThat(count(xlsx.getInputStream(xlsx.getEntry("xl/worksheets/sheet1.xml")), ':'))
                    .isBetween(1_000_000L, 1_000_020L);
        }
        assertThat(office.folder.toFile().list()).allMatch(name -> name.matches("out|.*\\.(yaml|log)"));
    }

    @Test
    void tenThousandRowsAreSpreadOverTwoProcessorsAndEachGetsItsOwnData() throws Exception {
        office.apply(Office.SALES + """
                  own: {dataSource: shop, query: "SELECT CONCAT('for-', :n, '-only') AS text", parameters: {n: integer}}
                subscriptions:
                  each:
                    report: own
                    owner: ana
                    forEach: {dataSource: shop, query: "SELECT a.n * 10 + b.n AS id, a.n AS branch FROM thousand a, thousand b WHERE b.n < 10"}
                    parameters: {n: "{{row.branch}}"}
                    deliver: {via: out, path: "{{row.branch}}", name: "{{row.id}}"}
                  small: {report: sales, owner: ana, deliver: {via: mail, to: a@example.com}}
                """);
        office.fire("each");

        try (var first = Spawned.inSmallHeap(office.config(), "processor", "--drain");
                var second = Spawned.inSmallHeap(office.config(), "processor", "--drain")) {
            await().atMost(Duration.ofMinutes(2)).until(() -> Files.exists(office.folder.resolve("out/10")));
            office.fire("small");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> office.smtp.mails().size() == 1);
            assertThat(office.sql("SELECT id FROM task")).hasSizeGreaterThan(5_000);
            assertThat(List.of(first.exit(), second.exit())).containsOnly(0);
        }

        assertThat(office.sql("SELECT DISTINCT node FROM attempt")).hasSize(2);
        assertThat(office.files())
                .hasSize(10_000)
                .allSatisfy((path, text) ->
                        assertThat(text).isEqualTo("text for-" + path.substring(0, path.indexOf('/')) + "-only"));
    }

    @Test
    void reportsThatExhaustTheirMemoryFailByNameAndCostNoOtherWorkAnything() throws Exception {
        String rows = "SELECT a.n * 1000 + b.n AS n, RPAD(a.n, 200, '.') AS text FROM thousand a, thousand b";
        writeRdl("rows.rdl", rows, "=Count(Fields!n.Value, &quot;Rows&quot;)");
        writeRdl("large.rdl", rows + " WHERE b.n &lt; 100", "=Count(Fields!n.Value, &quot;Rows&quot;)");
        writeRdl("code.rdl", "SELECT 1 AS n, '' AS text", "=Code.Hoard()");
        office.apply(Office.SALES + """
                  row: {dataSource: shop, query: "SELECT CAST(REPEAT('x', 60000000) AS BINARY) AS scan"}
                  rows: {rdl: rows.rdl}
                  code: {rdl: code.rdl}
                  large: {rdl: large.rdl}
                subscriptions:
                  row: {report: row, owner: ana, deliver: {via: out}}
                  rows: {report: rows, owner: ana, deliver: {via: out}}
                  code: {report: code, owner: ana, deliver: {via: out}}
                  large: {report: large, owner: ana, deliver: {via: out}}
                  small: {report: sales, owner: ana, deliver: {via: mail, to: a@example.com}}
                """);
        office.fire("row", "row", "row", "rows", "code", "large", "small");

        try (var processor = Spawned.inSmallHeap(office.config(), "processor", "--drain")) {
            assertThat(processor.exit()).as(processor.log()).isZero();
        }

        assertThat(
                        office.sql(
                                "SELECT CONCAT_WS(' ', subscription, status, attempts, message) FROM delivery_history ORDER BY subscription"))
                .map(Object::toString)
                .satisfiesExactly(
                        it -> assertThat(it)
                                .containsPattern("code failed 1 code.rdl: the report needs more than [\\d.]+MB"),
                        it -> assertThat(it).contains("large delivered 1"),
                        it -> assertThat(it).containsPattern("row failed 1 .* is larger than [\\d.]+MB"),
                        it -> assertThat(it).contains("row failed 1"),
                        it -> assertThat(it).contains("row failed 1"),
                        it -> assertThat(it)
                                .containsPattern("rows failed 1 rows.rdl: the report needs more than [\\d.]+MB"),
                        it -> assertThat(it).contains("small delivered 1"));
        assertThat(office.files().get("large.csv")).endsWith("100000");
    }

    private void writeRdl(String file, String query, String value) throws IOException {
        Files.writeString(office.folder.resolve(file), """
                <Report xmlns="http://schemas.microsoft.com/sqlserver/reporting/2008/01/reportdefinition">
                  <DataSources><DataSource Name="shop"><DataSourceReference>shop</DataSourceReference></DataSource></DataSources>
                  <DataSets><DataSet Name="Rows">
                    <Query><DataSourceName>shop</DataSourceName><CommandText>%s</CommandText></Query>
                    <Fields><Field Name="n"><DataField>n</DataField></Field><Field Name="text"><DataField>text</DataField></Field></Fields>
                  </DataSet></DataSets>
                  <Body><Height>1in</Height><ReportItems><Textbox Name="Total">
                    <Paragraphs><Paragraph><TextRuns><TextRun><Value>%s</Value></TextRun></TextRuns></Paragraph></Paragraphs>
                  </Textbox></ReportItems></Body>
                  <Width>6in</Width>
                  <Code>
                    Function Hoard()
                      Dim all As New System.Collections.ArrayList()
                      For i = 1 To 10000
                        all.Add(StrDup(100000, "x"))
                      Next
                      Return all.Count
                    End Function
                  </Code>
                </Report>
                """.formatted(query, value));
    }

    private static long count(InputStream in, char wanted) throws IOException {
        long count = 0;
        byte[] buffer = new byte[1 << 16];
        for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
            for (int i = 0; i < length; i++) {
                count += buffer[i] == wanted ? 1 : 0;
            }
        }
        return count;
    }
}
