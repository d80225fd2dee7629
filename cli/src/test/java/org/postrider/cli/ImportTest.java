package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.postrider.cli.OldInstallation.id;
import static org.postrider.cli.OldInstallation.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.Aliases;
import org.postrider.testing.TestMySql;
import tools.jackson.databind.JsonNode;

class ImportTest extends ImportFixture {
    private static final String SHARE = "Report Server FileShare";

    @Test
    void anInstallationGoesFromImportThroughApplyToItsDeliveries() throws IOException {
        old.subscription(
                        "Feed",
                        "DeliveryExtension",
                        SHARE,
                        "Parameters",
                        values("Least", "200,5", "Day", "02.01.2027 00:00:00"),
                        "ExtensionSettings",
                        values(
                                "PATH",
                                "\\\\Files\\Reports\\eu\\",
                                "FILENAME",
                                "feed_@timestamp.txt",
                                "FILEEXTN",
                                "False",
                                "RENDER_FORMAT",
                                "CSV",
                                "WRITEMODE",
                                "Overwrite",
                                "PASSWORD",
                                "s3cr3t"))
                .subscription(
                        "Each",
                        "DataSettings",
                        "<DataSet><Query><CommandText>SELECT CONCAT(LOWER(country), '@example.com') AS address, 'EXCELOPENXML' AS kind FROM sales</CommandText></Query></DataSet>",
                        "ExtensionSettings",
                        values(
                                "TO",
                                "@address",
                                "RenderFormat",
                                "@kind",
                                "Subject",
                                "@ReportName {{x}} at @ExecutionTime"))
                .add(SourceTable.DATA_SOURCE, "SubscriptionID", id("Each"), "Link", id("shop"))
                .subscription("Off", "InactiveFlags", "128")
                .subscription("Not allowed", "OwnerID", id("bo"));
        Imported out = imported("ssrs");
        out.apply(office);

        office.run("fire SharedSchedule " + id("Mornings"));
        office.run("fire subscription " + id("Off"));
        office.process();

        assertThat(office.files()).containsExactly(entry("eu/feed_2027_01_04_080000.txt", "Country =USA"));
        assertThat(office.smtp.mails())
                .hasSize(2)
                .allSatisfy(mail -> assertThat(mail.text()).contains(".xlsx"));
        assertThat(office.history())
                .extracting(
                        it -> it.subject().subscription() + " " + it.status().label())
                .containsExactlyInAnyOrder(
                        "feed delivered", "each delivered", "each delivered", "not-allowed denied", "off skipped");
        assertThat(out.files().toString())
                .doesNotContain("s3cr3t")
                .contains(
                        "Day: 2027-01-02T00:00",
                        "{{report}} {{{{x}} at {{due:dd.MM.yyyy HH:mm:ss}}",
                        "Its runs are denied until its owner CORP\\bo");
    }

    /** The made-up installation that is kept beside the project, where there is one. */
    @Test
    void theSampleInstallationDeliversItsReports() throws IOException {
        Path sample = Path.of("../../shared/samples/ssrs");
        assumeTrue(Files.isDirectory(sample));
        office.run("import ssrs --zone Europe/London --out " + office.folder.resolve("new") + " --csv "
                + sample.resolve("catalog"));
        office.shop(
                "CREATE TABLE Invoice AS SELECT 1 AS InvoiceId, 2 AS CustomerId, TIMESTAMP '2026-01-02 00:00:00' AS InvoiceDate, 'Oslo' AS BillingCity, 'Norway' AS BillingCountry, 25.5 AS Total");
        office.configure("dataSources", "{Chinook: " + office.shopLogin() + "}");
        office.wiring();
        office.run("apply " + office.folder.resolve("new/definitions"));

        office.sql("CALL AddEvent('TimedSubscription', '8919270B-4822-420B-81F5-05D80E5B41A1')");
        office.process();

        assertThat(office.subjects()).containsExactly("Fresh figures: Sales by Country");
        assertThat(office.smtp.mails().get(0).text()).contains("application/pdf");
    }

    @Test
    void everyToolsExportAndTheDatabaseItselfGiveTheSameFiles() throws Exception {
        old.subscription(
                        "Grüße; \"quoted\", twice",
                        "ExtensionSettings",
                        values("TO", "a@example.com", "RenderFormat", "PDF", "Comment", "one\ntwo"))
                .subscription("Same")
                .subscription("same", "DeliveryExtension", "NULL")
                .job("Load", "TSQL: UPDATE t SET a = 1, b = 'x';\nSELECT 1");
        try (var catalog = TestMySql.create();
                Connection connection = catalog.connect()) {
            old.load(connection);
            office.configure("dataSources", "{old: " + Office.login(catalog.url()) + "}");
            for (String what : List.of("ssrs", "agent-jobs")) {
                Imported live = Imported.by(office, what + " --source old");
                for (OldInstallation.Tool tool : OldInstallation.Tool.values()) {
                    assertThat(Imported.of(office, old.save(office.folder.resolve("export"), tool), what)
                                    .files())
                            .as("%s from %s", what, tool)
                            .isEqualTo(live.files());
                }
            }
        }
    }

    @Test
    void whatSqlcmdLeavesUnquotedIsReadWhereOnlyOneReadingFits() throws IOException {
        Path export = old.job("Load")
                .job("Cut")
                .job("Shifted")
                .save(office.folder.resolve("export"), OldInstallation.Tool.SSMS);
        Path jobs = export.resolve("sysjobs.csv");
        Files.writeString(jobs, Files.readString(jobs).replace(";Cut;", ";Cut; twice;"));
        String columns = String.join(",", SourceTable.JOB_STEPS.columns());
        String rest = ",1,0,2,0,staging,0,0,NULL,NULL,0,NULL\r\n";
        Files.writeString(
                export.resolve("sysjobsteps.csv"),
                columns + "\r\n" + columns.replaceAll("\\w", "-") + "\r\n"
                        + id("Shifted") + ",1,Step,TSQL,SELECT 1" + rest.replace("NULL\r", "a,b.log\r")
                        + id("Cut") + ",1,Step,TSQL,DELETE FROM " + "t".repeat(243) + " " + rest
                        + id("Load") + ",1,Step,TSQL,SELECT a,\"b\" c\r\n\r\nFROM t, u" + rest
                        + "\r\n(3 rows affected)\r\n");
        Files.writeString(
                export.resolve("Subscriptions.csv"),
                String.join(";", SourceTable.SUBSCRIPTIONS.columns()) + "\r\n"
                        + String.join(
                                ";",
                                id("S"),
                                id("ana"),
                                id("/Sales/Länder"),
                                "0",
                                values("TO", "a@example.com; b@example.com", "Comment", "one\r\ntwo"),
                                "TimedSubscription",
                                "NULL",
                                "Report Server Email",
                                "Big; small",
                                "de-DE",
                                id("Mornings"),
                                "NULL"));

        Imported fromAgent = Imported.of(office, export, "agent-jobs");
        Imported fromSsrs = Imported.of(office, export, "ssrs");

        assertThat(fromAgent.file("definitions/jobs/load.yaml")).containsPattern("SELECT a,\"b\" c\n\n +FROM t, u\n");
        assertThat(fromAgent.section("Left out"))
                .anyMatch(line -> line.contains("| Cut; twice |") && line.contains("cut off by the exporting tool"))
                .anyMatch(line -> line.contains("sysjobsteps.csv:3, of " + Aliases.fold(id("Shifted"))));
        assertThat(fromSsrs.file("definitions/reports/Sales/Länder.yaml"))
                .contains("big-small:", "[a@example.com, b@example.com]", "two");
    }

    @Test
    void datesAreReadAsEachCountryWritesThem() throws IOException {
        List<String> starts = List.of(
                "2027-02-03 7:05:00 PM",
                "2027/02/03 19:05:00",
                "2027. 02. 03. 19:05:00",
                "3/2/2027 7:05:00 p. m.",
                "03/02/2027 19:05:00.000");
        starts.forEach(start -> old.schedule(start, "Type", "0", "RecurrenceType", "1", "StartDate", start));
        Path export = old.save(office.folder.resolve("export"), OldInstallation.Tool.SSMS);
        // Only another table shows that the day comes first.
        Files.writeString(
                export.resolve("Subscriptions.csv"),
                String.join(",", SourceTable.SUBSCRIPTIONS.columns()) + ",ModifiedDate\n"
                        + ",".repeat(SourceTable.SUBSCRIPTIONS.columns().size()) + "25/12/2026 9:00:00\n");
        Path out = office.folder.resolve("new");

        office.run("import ssrs --zone UTC --csv " + export + " --out " + out);

        assertThat(Files.readAllLines(out.resolve("definitions/schedules.yaml")))
                .filteredOn(line -> line.contains("once: 2027-02-03T19:05"))
                .hasSameSizeAs(starts);
    }

    @Test
    void oddItemsAreAccountedForAndStopNothing() throws IOException {
        String settings = values("TO", "a@example.com", "Comment", "x".repeat(5_000));
        old.subscription("Fine")
                .schedule("Mornings", "Type", "0", "RecurrenceType", "1")
                .subscription("Cut", "ExtensionSettings", settings.substring(0, 4_000))
                .subscription("Orphan", "OwnerID", id("gone"), "MatchData", "")
                .schedule("own", "RecurrenceType", "3", "DaysInterval", "2", "EventData", id("Orphan"))
                .schedule("Never", "Type", "0", "RecurrenceType", "5", "DaysOfMonth", "1073741824", "Month", "2")
                .subscription("Portal", "DeliveryExtension", "Report Server DocumentLibrary")
                .subscription("Bare", "ExtensionSettings", values("TO", "ana"))
                .subscription("Typo", "ExtensionSettings", values("TO", "a@@b"))
                .subscription("Word", "ExtensionSettings", values("TO", "a@example.com", "RenderFormat", "WORDOPENXML"))
                .subscription("Stale", "Parameters", values("Gone", "1"))
                .item("/Half", 2, OldInstallation.RDL.substring(0, 300))
                .item("/Bytes", 2, "", "Content", "System.Byte[]")
                .item("/notes.txt", 3, "x")
                .item("/../../Map", 2, OldInstallation.RDL.replace("<List ", "<Map Name='World'/><List "))
                .subscription("Mapped", "Report_OID", id("/../../Map"));
        Imported out = imported("ssrs");

        Map.of(
                        "Cut",
                        "cut off by the exporting tool, after 4,000 characters",
                        "Orphan",
                        "is not among the Users",
                        "Never",
                        "can never fire",
                        "Portal",
                        "no delivery like",
                        "Bare",
                        "--mail-domain",
                        "Typo",
                        "a@@b",
                        "/Half",
                        "cut off by the exporting tool",
                        "/Bytes",
                        "Export-Csv wrote System.Byte[]",
                        "/notes.txt",
                        "only paginated reports",
                        "Auditor",
                        "it grants nothing")
                .forEach((item, why) -> assertThat(out.section("Left out"))
                        .anyMatch(line -> line.contains("| " + item + " |") && line.contains(why), item));
        Map.of(
                        "Word",
                        "sent as PDF",
                        "Stale",
                        "disabled, because it sets Gone",
                        "Mapped",
                        "disabled, because its report would show placeholders",
                        "own",
                        "kept, disabled")
                .forEach((item, how) -> assertThat(out.section("Changed"))
                        .anyMatch(line -> line.contains("| " + item + " |") && line.contains(how), item));
        assertThat(out.section("Carried over")).anyMatch(line -> line.contains("| Fine |"));
        assertThat(out.file("report.md")).contains("| Repeated row | 0 | 0 | 1 |");
        office.run("check " + out.definitions());
        assertThat(office.run("preview " + id("own") + " --count 1 --from " + out.definitions()))
                .contains("2027-01-06");
    }

    @Test
    void whatTheEngineCannotRenderStaysOnTheServerIfThereIsOne() throws IOException {
        old.item("/Geo/Map", 2, OldInstallation.RDL.replace("<List ", "<Map Name='World'/><List "))
                .subscription("Mapped", "Report_OID", id("/Geo/Map"));

        SortedMap<String, String> files = imported("ssrs --server https://reports.example.com/ReportServer")
                .files();

        assertThat(files.get("definitions/reports/Geo/Map.yaml"))
                .contains("server: ssrs", "path: /Geo/Map")
                .doesNotContain("disabled");
        assertThat(files.get("definitions/reports/Sales/Länder.yaml")).contains("rdl: Länder.rdl");
        assertThat(files.get("postrider.yaml")).contains("url: https://reports.example.com/ReportServer");
    }

    @Test
    void linkedReportsSharedDataSetsAndEmbeddedConnectionsCarryOver() throws IOException {
        String query =
                "<Query><DataSourceReference>/shop</DataSourceReference><CommandText>SELECT 'Peru' AS country</CommandText></Query>";
        old.item("/Sets/Countries", 8, "<SharedDataSet><DataSet>" + query + "</DataSet></SharedDataSet>")
                .item("/A/Shared", 2, OldInstallation.sharing("Countries"))
                .item(
                        "/B/Large",
                        4,
                        "",
                        "LinkSourceID",
                        id("/Sales/Länder"),
                        "PolicyID",
                        id("none"),
                        "Parameter",
                        "<Parameters><Parameter><Name>Least</Name><DefaultValues><Value>500</Value></DefaultValues></Parameter></Parameters>")
                .item("/Images/logo.png", 3, "x")
                .item(
                        "/A/Branded",
                        2,
                        OldInstallation.RDL.replace(
                                "<List ",
                                "<Image Name='Logo'><Source>External</Source><Value>/Images/logo.png</Value></Image><List "))
                .item(
                        "/Own",
                        2,
                        OldInstallation.RDL.replace(
                                "<DataSourceReference>shop</DataSourceReference>",
                                "<ConnectionProperties><ConnectString>Data Source=sql01;Initial Catalog=erp;Password=s3cr3t</ConnectString></ConnectionProperties>"));
        Imported out = imported("ssrs");

        assertThat(office.run("render Shared --out - --from " + out.definitions()))
                .contains("Peru");
        assertThat(office.run("render Large --out - --from " + out.definitions()))
                .contains("USA")
                .doesNotContain("France");
        office.run("rdl check " + out.definitions());
        assertThat(out.files().get("definitions/reports/B/Large.yaml")).contains("viewers: []");
        assertThat(out.files().toString())
                .contains("jdbc:sqlserver://sql01;databaseName=erp")
                .doesNotContain("s3cr3t");
    }

    @Test
    void aReportIsShownToNobodyWhoMayNotViewItsSubreport() throws IOException {
        String parent = OldInstallation.RDL.replace(
                "<List ", "<Subreport Name='Part'><ReportName>Pay</ReportName></Subreport><List ");
        old.item("/Closed/Pay", 2, OldInstallation.RDL, "PolicyID", id("none"))
                .item("/Closed/All", 2, parent)
                .item("/Open/Pay", 2, OldInstallation.RDL)
                .item("/Open/All", 2, parent);

        SortedMap<String, String> files = imported("ssrs").files();

        assertThat(files.get("definitions/reports/Closed/All.yaml")).contains("viewers: []");
        assertThat(files.get("definitions/reports/Open/All.yaml")).contains("ana");
        assertThat(files.get("report.md")).containsOnlyOnce("also named for its subreport");
    }

    @Test
    void whatWouldCarryOverWronglyIsLeftOutWithItsCure() throws IOException {
        String parent = OldInstallation.RDL.replace(
                "<List ", "<Subreport Name='Part'><ReportName>Pay</ReportName></Subreport><List ");
        old.add(SourceTable.CATALOG, "ItemID", id("hr"), "Path", "/hr", "Name", "hr", "Type", "5")
                .item("/Two/All", 2, parent)
                .item("/Two/Pay", 2, OldInstallation.RDL)
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/Two/All"), "Name", "Own", "Link", id("shop"))
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/Two/Pay"), "Name", "Own", "Link", id("hr"))
                .item("/logo.png", 3, "x".repeat(3_999))
                .subscription(
                        "Spaced",
                        "DataSettings",
                        "<DataSet><Query><CommandText>SELECT 1</CommandText></Query><Fields><Field><Name>Email Address</Name><Alias>to</Alias></Field></Fields></DataSet>",
                        "ExtensionSettings",
                        values("TO", "@to"));

        List<String> leftOut = imported("ssrs").section("Left out");

        Map.of(
                        "/Two/All", "the name Own for different data sources",
                        "/logo.png", "cut off by the exporting tool",
                        "Spaced", "give that a name of letters")
                .forEach((item, why) -> assertThat(leftOut)
                        .anyMatch(line -> line.contains("| " + item + " |") && line.contains(why), item));
    }

    /** The expected times are worked out from Microsoft's description of sysschedules. The start date is Tuesday 10 November 2026. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            4,  3,  0,  0, 0, 0,  01-03T08:00 01-06T08:00
            4,  1,  0,  0, 8, 5,  01-01T08:00 01-01T13:00 01-01T18:00 01-02T08:00
            4,  1,  0,  0, 2, 90, 01-01T08:00 01-01T08:01:30
            8,  2,  0,  2, 1, 0,  01-11T08:00 01-25T08:00
            16, 5,  0,  3, 1, 0,  02-05T08:00 05-05T08:00
            16, 31, 0,  1, 1, 0,  01-31T08:00 03-31T08:00
            32, 8,  16, 1, 1, 0,  01-31T08:00 02-28T08:00
            32, 8,  2,  1, 1, 0,  01-02T08:00 02-02T08:00
            32, 9,  2,  2, 1, 0,  01-04T08:00 03-02T08:00
            32, 10, 16, 1, 1, 0,  01-31T08:00 02-28T08:00
            32, 1,  4,  1, 1, 0,  01-17T08:00 02-21T08:00
            """)
    void anAgentScheduleKeepsItsTimes(
            String type,
            String interval,
            String relative,
            String factor,
            String subdayType,
            String subdayInterval,
            String expected)
            throws IOException {
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule(
                        "Load",
                        "enabled",
                        "True",
                        "freq_type",
                        type,
                        "freq_interval",
                        interval,
                        "freq_relative_interval",
                        relative,
                        "freq_recurrence_factor",
                        factor,
                        "freq_subday_type",
                        subdayType,
                        "freq_subday_interval",
                        subdayInterval,
                        "active_end_time",
                        "180000");
        List<LocalDateTime> times = Stream.of(expected.split(" ", -1))
                .map(it -> LocalDateTime.parse("2027-" + it))
                .toList();

        JsonNode due = office.json("preview " + id("Load") + " --after 2027-01-01 --count " + times.size() + " --from "
                + imported("agent-jobs").definitions());

        assertThat(due.valueStream()
                        .map(it -> OffsetDateTime.parse(it.asString()).toLocalDateTime()))
                .containsExactlyElementsOf(times);
    }

    @Test
    void jobsComeDisabledAndFailAtWhatIsNotSql() throws IOException {
        String addEvent = "TSQL: -- go\nEXEC [ReportServer].dbo.AddEvent @EventData = N'" + id("Feed")
                + "', @EventType = 'TimedSubscription';";
        old.job(
                        "Load",
                        "TSQL: DELETE FROM sales",
                        "CmdExec: copy.cmd /password:s3cr3t",
                        "TSQL: EXEC msdb.dbo.sp_start_job 'Send'")
                .job("Send", addEvent)
                .job(
                        "Login",
                        "TSQL: ALTER LOGIN a WITH PASSWORD = N's3cr3t'",
                        "TSQL: SELECT * FROM OPENROWSET('P', 'Uid=a;Pwd=s3cr3t', 'q')")
                .job(id("own"), addEvent);
        Imported out = imported("agent-jobs");
        office.wiring();
        office.run("apply " + out.definitions());

        office.run("fire job " + id("Load"));
        office.process();

        assertThat(office.json("list jobs").findValuesAsString("disabled")).containsExactly("true", "true", "true");
        assertThat(office.shop("SELECT * FROM sales")).isEmpty();
        assertThat(office.last().message()).contains("is CmdExec, which Postrider does not run");
        assertThat(out.files().toString())
                .doesNotContain("s3cr3t")
                .contains(
                        "job: " + Aliases.fold(id("Send")),
                        "subscription: " + Aliases.fold(id("Feed")),
                        "| Job of SSRS | 0 | 0 | 1 |");
    }

    @Test
    void theServersSettingsBecomeAConfiguration() throws IOException {
        Path file = office.write("RSReportServer.config", """
                <Configuration><Dsn>secret</Dsn><Service><PollingInterval>30</PollingInterval><IsEventService>False</IsEventService><MaxQueueThreads>many</MaxQueueThreads></Service>
                <Extensions><Delivery><Extension Name="Report Server Email"><MaxRetries>5</MaxRetries><SecondsBeforeRetry>120</SecondsBeforeRetry><Configuration><RSEmailDPConfiguration>
                <SMTPServer>smtp.example.com</SMTPServer><SMTPServerPort>587</SMTPServerPort><SMTPUseSSL>True</SMTPUseSSL><From>r@example.com</From><DefaultHostName>example.com</DefaultHostName>
                <PermittedHosts><HostName/></PermittedHosts>
                </RSEmailDPConfiguration></Configuration></Extension></Delivery></Extensions></Configuration>
                """);
        Path out = office.folder.resolve("settings");

        office.run("import config " + file + " --out " + out);

        assertThat(out.resolve("postrider.yaml"))
                .content()
                .contains(
                        "pollingInterval: 30s",
                        "isEventService: false",
                        "maxNumberOfRetries: 5",
                        "periodBetweenRetries: 2m",
                        "port: 587",
                        "security: starttls")
                .doesNotContain("secret", "allowedDomains");
        assertThat(new Imported(out).section("Left out")).anyMatch(line -> line.contains("MaxQueueThreads"));
        old.subscription("Bare", "ExtensionSettings", values("TO", "ana"));
        assertThat(imported("ssrs --server-config " + file).files().toString())
                .contains("to: [ana@example.com]", "host: smtp.example.com");
    }

    @Test
    void anExportThatIsAmbiguousOrAnOutputThatIsInTheWayIsRefusedWithNothingWritten() throws IOException {
        Path out = imported("ssrs").folder();
        Path export = office.folder.resolve("export");
        String again = "import ssrs --zone Europe/Berlin --csv " + export + " --out ";
        office.run(again + out);
        Files.writeString(out.resolve("postrider.yaml"), "# filled in");
        assertThat(office.attempt(again + out).err()).contains("would be replaced");
        assertThat(out.resolve("postrider.yaml")).hasContent("# filled in");

        Path schedules = export.resolve("Schedule.csv");
        Files.writeString(
                schedules,
                Files.readString(schedules).replace("2026-01-15", "01/02/2026").replace(".000", ""));
        assertThat(office.attempt(again + office.folder.resolve("other")).err())
                .contains("Schedule.csv has dates such as 01/02/2026");
        Files.writeString(export.resolve("Users.csv"), id("ana") + ",CORP\\ana");
        assertThat(office.attempt(again + office.folder.resolve("other")).err())
                .contains("Users.csv does not start with its columns' names");
        assertThat(office.folder.resolve("other")).doesNotExist();
    }

    @Test
    @Tag("long")
    void fiveThousandSubscriptionsImportInASmallHeap() throws Exception {
        IntStream.range(0, 200)
                .forEach(n -> old.item("/Many/R" + n, 2, OldInstallation.RDL + "<!--" + "x".repeat(100_000) + "-->"));
        IntStream.range(0, 5_000)
                .forEach(n -> old.subscription("S" + n, "Report_OID", id("/Many/R" + n % 200))
                        .schedule("P" + n, "RecurrenceType", "3", "DaysInterval", "1", "EventData", id("S" + n)));
        Path out = office.folder.resolve("new");

        try (var process = Spawned.inSmallHeap(
                office.config(),
                "import",
                "ssrs",
                "--zone",
                "UTC",
                "--out",
                out.toString(),
                "--csv",
                old.save(office.folder.resolve("export"), OldInstallation.Tool.SSMS)
                        .toString())) {
            assertThat(process.exit()).as(process.log()).isZero();
        }

        assertThat(out.resolve("report.md"))
                .content()
                .contains("| Subscription | 5000 | 0 | 0 |", "| Private schedule | 5000 | 0 | 0 |");
    }
}
