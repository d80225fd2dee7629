package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.postrider.importer.fixture.OldInstallation.id;
import static org.postrider.importer.fixture.OldInstallation.values;

import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.importer.fixture.Imported;
import org.postrider.importer.fixture.OldDatabases;
import org.postrider.importer.fixture.OldInstallation;
import org.postrider.importer.source.SourceTable;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.ScriptedSmtp;
import org.postrider.testing.TestTsql;

/** Leaves SSRS and SQL Server Agent as a DBA would, with their tables and the reports' data on the T-SQL server. */
class SwitchingTest {
    /** The report's first data set fills a staging table, and its second reads that. */
    private static final String ORDERS =
            """
            <Report xmlns="http://schemas.microsoft.com/sqlserver/reporting/2005/01/reportdefinition"><Language>=User!Language</Language>
            <DataSources><DataSource Name="Own"><DataSourceReference>/shop</DataSourceReference></DataSource></DataSources>
            <DataSets><DataSet Name="Fill"><Query><DataSourceName>Own</DataSourceName><CommandText>
            IF NOT EXISTS (SELECT * FROM stage WHERE region = @Region) INSERT stage SELECT region FROM orders WHERE region = @Region
            </CommandText><QueryParameters>%1$s</QueryParameters></Query></DataSet>
            <DataSet Name="Rows"><Query><DataSourceName>Own</DataSourceName><CommandText>
            SELECT * FROM orders WHERE region = @Region AND region IN (SELECT region FROM stage)
            </CommandText><QueryParameters>%1$s</QueryParameters></Query><Fields>
            <Field Name="id"><DataField>id</DataField></Field><Field Name="total"><DataField>total</DataField></Field>
            <Field Name="opens"><DataField>opens</DataField></Field><Field Name="placed"><DataField>placed</DataField></Field></Fields></DataSet></DataSets>
            <ReportParameters><ReportParameter Name="Region"><DataType>String</DataType><Prompt>Region</Prompt></ReportParameter></ReportParameters>
            <Width>6in</Width><Body><Height>20pt</Height><ReportItems><List Name="Each"><DataSetName>Rows</DataSetName><ReportItems>
            <Textbox Name="Id"><Value>=Fields!id.Value</Value></Textbox>
            <Textbox Name="Total"><Left>1in</Left><Value>=Fields!total.Value</Value><Style><Format>N2</Format></Style></Textbox>
            <Textbox Name="Opens"><Left>2in</Left><Value>=Fields!opens.Value</Value><Style><Format>hh\\:mm</Format></Style></Textbox>
            <Textbox Name="Placed"><Left>3in</Left><Value>=Fields!placed.Value</Value><Style><Format>dd MMMM HH:mm zzz</Format></Style></Textbox>
            </ReportItems></List></ReportItems></Body></Report>
            """.formatted("<QueryParameter Name=\"@Region\"><Value>=Parameters!Region.Value</Value></QueryParameter>");

    private static final String WEST_ID = "0f8fad5b-d9cb-469f-a165-70867728950e";
    private static final String EAST_ID = "7c9e6679-7425-40de-944b-e07fc1f90ae7";
    private static final String HEADER = "Id,Total,Opens,Placed ";

    @Test
    @Tag("long")
    void anInstallationIsImportedFromItsLiveTablesAndItsReportsArriveOnSchedule(@TempDir Path folder) throws Exception {
        try (var old = new OldDatabases();
                var shop = TestTsql.create();
                var office = new Office(folder, StoreKind.MYSQL, null)) {
            shop.sql(
                    "CREATE TABLE orders (id uniqueidentifier, region nvarchar(9), total money, opens time, placed datetimeoffset)",
                    "INSERT orders VALUES ('" + WEST_ID
                            + "', 'West', 1234.5, '07:05:09.1234', '2027-10-01 07:00 +05:30'), ('" + EAST_ID
                            + "', 'East', 99, '18:30', '2027-10-02 23:00 -08:00')",
                    "CREATE TABLE stage (region nvarchar(9))",
                    "CREATE TABLE load_log (note nvarchar(20))",
                    "CREATE PROCEDURE readers @region nvarchar(9) AS SELECT LOWER(@region) + '@example.com' AS address, @region AS region");
            LocalDateTime start = LocalDateTime.now(ZoneOffset.UTC).minusDays(1).plusSeconds(20);
            old.load(installation(start, shop.name()), office);

            Imported reports = ImportCommands.run(office, "ssrs --source catalog --zone UTC --locale en-US");
            Imported jobs = ImportCommands.run(office, "agent-jobs --source msdb --zone UTC");
            office.configure("dataSources", "\n" + filledIn(reports, shop) + filledIn(jobs, shop));
            Path load = jobs.definitions().resolve("jobs/load.yaml");
            Files.writeString(load, Files.readString(load).replace("disabled: true", ""));
            ImportCommands.apply(office, reports);
            ImportCommands.apply(office, jobs);
            office.wiring().processor().start();
            office.wiring().agent().start();
            await().atMost(Duration.ofMinutes(3))
                    .failFast(() -> assertThat(office.history()).noneMatch(it -> it.status() == Status.FAILED))
                    .until(() -> office.files().keySet().containsAll(List.of("west.csv", "after-load.csv"))
                            && !office.smtp.mails().isEmpty()
                            && !shop.sql("SELECT * FROM load_log").isEmpty());

            assertThat(office.files())
                    .containsEntry("west.csv", HEADER + WEST_ID + ",\"1.234,50\",07:05,01 Oktober 07:00 +05:30")
                    .containsEntry("after-load.csv", HEADER + WEST_ID + ",\"1,234.50\",07:05,01 October 07:00 +05:30");
            ScriptedSmtp.Mail mail = office.smtp.mails().get(0);
            assertThat(mail.recipients()).containsExactly("east@example.com");
            assertThat(attachment(mail)).contains(EAST_ID + ",\"99,00\",18:30,02 Oktober 23:00 -08:00");
            assertThat(office.history())
                    .filteredOn(it -> "west".equals(it.subject().subscription()))
                    .isNotEmpty()
                    .allMatch(it -> it.origin().due().getSecond() == start.getSecond());
            assertThat(shop.sql("SELECT DISTINCT region FROM stage ORDER BY region"))
                    .containsExactly(List.of("East"), List.of("West"));
            assertThat(shop.sql("SELECT DISTINCT note FROM load_log")).containsExactly(List.of("loaded"));
        }
    }

    @Test
    void aCallersAddEventReachesTheQueueThroughTheShippedOutbox(@TempDir Path folder) throws Exception {
        try (var erp = TestTsql.create();
                var office = new Office(folder, StoreKind.EMBEDDED, null)) {
            erp.sql(Files.readString(Path.of("../etc/ssrs/outbox-sqlserver.sql"))
                    .split("(?m)^GO\\s*"));
            office.configure(
                    "dataSources",
                    "{shop: " + office.shopLogin() + ", erp: "
                            + OldDatabases.login(erp).replaceFirst("}$", ", writable: true}") + "}");
            office.configure("eventSources", "{erp: {dataSource: erp, table: dbo.postrider_outbox}}");
            office.subscribe("daily: aliases: [" + WEST_ID + "], deliver: {via: out, name: '{{today}}'}");
            erp.sql(
                    "EXEC dbo.AddEvent @EventType = 'TimedSubscription', @EventData = '" + WEST_ID + "'",
                    "INSERT dbo.postrider_outbox (event_type, event_data, due) VALUES ('subscription', 'daily', '2020-02-02 12:00')");

            office.run("processor --drain");

            assertThat(office.statuses()).containsExactly(Status.DELIVERED, Status.DELIVERED);
            assertThat(office.files()).hasSize(2).containsKey("2020-02-02.csv");
            assertThat(erp.sql("SELECT * FROM dbo.postrider_outbox")).isEmpty();
        }
    }

    /** Two subscriptions run each minute. A third is started by a job, which runs every ten seconds. */
    private static OldInstallation installation(LocalDateTime start, String database) {
        return new OldInstallation()
                .item("/Orders", 2, ORDERS)
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/Orders"), "Name", "Own", "Link", id("shop"))
                .item(
                        "/West",
                        4,
                        "",
                        "LinkSourceID",
                        id("/Orders"),
                        "Parameter",
                        "<Parameters><Parameter><Name>Region</Name><PromptUser>False</PromptUser><DefaultValues><Value>West</Value></DefaultValues></Parameter></Parameters>")
                .schedule(
                        "Often",
                        "Type",
                        "0",
                        "RecurrenceType",
                        "2",
                        "MinutesInterval",
                        "1",
                        "StartDate",
                        start.format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss")))
                .feed("west", "Report_OID", id("/West"), "MatchData", id("Often"))
                .subscription(
                        "Readers",
                        "Report_OID",
                        id("/Orders"),
                        "MatchData",
                        id("Often"),
                        "Parameters",
                        values("Region", "@region"),
                        "ExtensionSettings",
                        values("TO", "@address", "RenderFormat", "CSV"),
                        "DataSettings",
                        "<DataSet><Query><CommandType>StoredProcedure</CommandType><CommandText>readers</CommandText><QueryParameters><QueryParameter Name=\"@region\"><Value>East</Value></QueryParameter></QueryParameters></Query></DataSet>")
                .add(SourceTable.DATA_SOURCE, "SubscriptionID", id("Readers"), "Link", id("shop"))
                .feed("after-load", "Report_OID", id("/West"), "MatchData", "", "Locale", "en-US")
                .schedule("Never again", "RecurrenceType", "1", "EventData", id("after-load"))
                .ssrsJob("Never again", "TimedSubscription", id("after-load"))
                .job(
                        "Load",
                        "TSQL: EXEC msdb.dbo.sp_start_job N'" + id("Never again") + "'",
                        "TSQL: INSERT load_log VALUES (\"loaded\")")
                .change(SourceTable.JOB_STEPS, "database_name", database)
                .agentSchedule(
                        "Load",
                        "freq_subday_type",
                        "2",
                        "freq_subday_interval",
                        "10",
                        "active_start_date",
                        "20200101",
                        "active_start_time",
                        "0");
    }

    /** The data sources of an import's starter file, with the address and login that the operator has to give. */
    private static String filledIn(Imported imported, TestTsql database) {
        return imported.file("postrider.yaml")
                .replaceFirst("(?sm).*^dataSources:\n(.*?)(^\\S.*|\\z)", "$1")
                .replaceAll("url: .*", Matcher.quoteReplacement("url: '" + database.url() + "'"))
                .replaceAll("user: .*", Matcher.quoteReplacement("user: '" + TestTsql.USER + "'"))
                .replaceAll("password: .*", Matcher.quoteReplacement("password: '" + TestTsql.PASSWORD + "'"));
    }

    private static String attachment(ScriptedSmtp.Mail mail) throws Exception {
        var parts = (Multipart)
                new MimeMessage(null, new ByteArrayInputStream(mail.text().getBytes(UTF_8))).getContent();
        return new String(
                parts.getBodyPart(parts.getCount() - 1).getInputStream().readAllBytes(), UTF_8);
    }
}
