package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.postrider.cli.OldInstallation.id;
import static org.postrider.cli.OldInstallation.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.postrider.importer.source.SourceTable;

class ImportedReportsTest extends ImportFixture {
    private static final String REGION = """
            <ReportParameter Name="Region"><DataType>String</DataType><Nullable>true</Nullable><Prompt>Region</Prompt>
            <DefaultValue><Values><Value>North</Value></Values></DefaultValue></ReportParameter>""";
    private static final String BY_REGION = OldInstallation.RDL
            .replace("<ReportParameters>", "<ReportParameters>" + REGION)
            .replace("\"=\" &amp; Fields!country.Value", "\"[\" &amp; Parameters!Region.Value &amp; \"]\"");
    private static final String LOCKED = region("<PromptUser>False</PromptUser>" + defaults("<Value>West</Value>"));

    @Test
    void aLockedParameterTakesNoOtherValueFromAnybody() throws IOException {
        old.item("/All", 2, BY_REGION)
                .item("/West", 4, "", "LinkSourceID", id("/All"), "Parameter", LOCKED)
                .item("/Own", 2, BY_REGION, "Parameter", LOCKED)
                .item("/Loud", 2, BY_REGION, "Parameter", LOCKED.replace("Region", "REGION"))
                .feed("same", "Report_OID", id("/West"), "Parameters", values("Region", "West"))
                .feed("other", "Report_OID", id("/West"), "Parameters", values("Region", "East"));
        Imported imported = imported("ssrs");

        deliver(imported);

        assertThat(office.files()).containsExactly(entry("same.csv", "Country [West] [West]"));
        assertThat(imported.verdict("other")).contains("disabled", "Region, which the report has locked");
        assertThat(office.run("render All --param Region=East --out -")).contains("[East]");
        for (String report : new String[] {"West", "Own", "Loud"}) {
            assertThat(office.attempt("render " + report + " --param Region=East --out -")
                            .err())
                    .contains("locked");
        }
    }

    @Test
    void promptsAndDefaultsAreTheServers() throws IOException {
        String asked = "<Type>String</Type><PromptUser>True</PromptUser>";
        String north = defaults("<Value>North</Value>");
        old.item("/Same", 2, BY_REGION, "Parameter", region(asked + "<Prompt>Region</Prompt>" + north))
                .item("/Hidden", 2, BY_REGION, "Parameter", region(asked + "<Prompt/>" + north))
                .item("/Worded", 2, BY_REGION, "Parameter", region(asked + "<Prompt>Gebiet</Prompt>" + north))
                .item("/Null", 2, BY_REGION, "Parameter", region(asked + defaults("<Value nil=\"True\"/>")))
                .item(
                        "/Bare",
                        2,
                        BY_REGION.replace("<Nullable>true</Nullable><Prompt>", "<Prompt>"),
                        "Parameter",
                        region(asked))
                .item(
                        "/Opened",
                        2,
                        BY_REGION.replace("<Prompt>Region</Prompt>", ""),
                        "Parameter",
                        region(asked + north))
                .feed(
                        "null",
                        "Report_OID",
                        id("/Null"),
                        "Parameters",
                        "<ParameterValues><ParameterValue><Name>Region</Name></ParameterValue></ParameterValues>");
        Imported imported = imported("ssrs");

        deliver(imported);

        assertThat(office.files()).containsExactly(entry("null.csv", "Country [] []"));
        assertThat(imported.file("definitions/reports/Same.yaml")).doesNotContain("Region");
        assertThat(imported.file("definitions/reports/Hidden.yaml")).contains("hidden: true");
        assertThat(imported.file("definitions/reports/Worded.yaml")).contains("prompt: Gebiet");
        assertThat(imported.file("definitions/reports/Opened.yaml")).contains("locked: false");
        assertThat(office.attempt("render Bare --out -").err()).contains("Region", "no default");
    }

    @Test
    void aReportThatStaysOnTheServerIsSentNothingForAnInternalParameter() throws IOException {
        String least = "<Parameter><Name>Least</Name>" + defaults("<Value>77</Value>") + "</Parameter></Parameters>";
        old.item(
                        "/Map",
                        2,
                        BY_REGION.replace("<List ", "<Map Name='World'/><List "),
                        "Parameter",
                        LOCKED.replace("</Parameters>", least))
                .subscription("Mapped", "Report_OID", id("/Map"), "Parameters", values("Region", "West"));

        String definition = imported("ssrs --server https://reports.example.com/ReportServer")
                .file("definitions/reports/Map.yaml");

        assertThat(definition).contains("locked: true").doesNotContain("West", "77", "disabled");
    }

    @Test
    void aSubreportsDefaultOnTheServerIsNamed() throws IOException {
        old.item("/Part", 2, BY_REGION, "Parameter", LOCKED)
                .item(
                        "/Whole",
                        2,
                        OldInstallation.RDL.replace(
                                "<List ", "<Subreport Name='P'><ReportName>Part</ReportName></Subreport><List "));

        assertThat(imported("ssrs").verdict("/Whole")).startsWith("Changed").contains("default for Region");
    }

    @Test
    void aSubscriptionKeepsItsLanguageAndAReportWithoutOneTheServers() throws IOException {
        String numbers = OldInstallation.RDL.replace("\"=\" &amp; Fields!country.Value", "Format(1234.5, \"N2\")");
        old.item("/Users", 2, numbers.replace("<Width>", "<Language>=User!Language</Language><Width>"))
                .item("/Servers", 2, numbers)
                .feed("users", "Report_OID", id("/Users"), "Parameters", values("Least", "500"))
                .feed("servers", "Report_OID", id("/Servers"), "Parameters", values("Least", "500"));
        Imported known = imported("ssrs --locale de-CH");
        office.configure("locale", "de-CH");

        deliver(known);

        assertThat(known.file("postrider.yaml")).contains("locale: de-CH");
        assertThat(office.files())
                .containsExactly(entry("servers.csv", "Country 1’234.50"), entry("users.csv", "Country \"1.234,50\""));
        assertThat(known.remarks()).doesNotContain("--locale");
        assertThat(imported("ssrs").remarks()).contains("--locale");
    }

    @Test
    void dataSetsAndDataSourcesAreBoundAsTheTablesSayAndNotAsTheFilesDo() throws IOException {
        for (String name : new String[] {"DW_Test", "DW_Prod"}) {
            old.add(SourceTable.CATALOG, "ItemID", id(name), "Path", "/" + name, "Name", name, "Type", "5");
        }
        old.item("/Sets/Old", 8, dataSet("'old'"))
                .item("/Sets/New", 8, dataSet("place"))
                .item("/A/Sets/New", 8, dataSet("'nearer'"))
                .item("/A/Shared", 2, OldInstallation.sharing("/Sets/Old").replace("\"Own\"", "\"DW_Prod\""))
                .add(SourceTable.DATA_SETS, "ItemID", id("/A/Shared"), "Name", "Rows", "LinkID", id("/Sets/New"))
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/A/Shared"), "Name", "DW_Prod", "Link", id("DW_Test"))
                .add(
                        SourceTable.DATA_SOURCE,
                        "ItemID",
                        id("/Sets/New"),
                        "Name",
                        "DataSetDataSource",
                        "Link",
                        id("DW_Prod"))
                .item("/Unbound", 2, OldInstallation.sharing("/Sets/Old"))
                .item("/Lost", 2, OldInstallation.sharing("/Sets/Old"))
                .add(SourceTable.DATA_SETS, "ItemID", id("/Lost"), "Name", "Rows", "LinkID", id("gone"));
        office.shop("CREATE TABLE site AS SELECT 'production' AS place");
        office.configure("dataSources", "{DW_Prod: " + office.shopLogin() + ", DW_Test: {url: 'jdbc:h2:mem:'}}");

        Imported imported = imported("ssrs");

        assertThat(office.run("render Shared --out - --from " + imported.definitions()))
                .contains("=production");
        assertThat(imported.verdict("/A/Shared")).startsWith("Carried over").contains("said /Sets/Old");
        assertThat(imported.verdict("/Unbound")).startsWith("Changed").contains("does not bind its data set Rows");
        assertThat(imported.verdict("/Lost")).startsWith("Left out");
    }

    @Test
    void aConnectionStringForAnotherProviderThanTheServersIsNotUsed() throws IOException {
        String file =
                "<DataSourceDefinition><Extension>%s</Extension><ConnectString>Data Source=%s</ConnectString></DataSourceDefinition>";
        old.item("/Moved", 5, file.formatted("ORACLE", "ORCL"))
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/Moved"), "Extension", "SQL")
                .item("/Cloud", 5, file.formatted("SQL", "sql01"))
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/Cloud"), "Extension", "SQLAZURE");

        Imported imported = imported("ssrs");

        assertThat(imported.file("postrider.yaml"))
                .contains("jdbc:sqlserver://${env:MOVED_HOST}", "jdbc:sqlserver://sql01")
                .doesNotContain("ORCL");
        assertThat(imported.verdict("/Moved")).contains("published for ORACLE, but the server has SQL");
    }

    @Test
    void aSharedDataSourceKeepsItsOptionsAndLetsReportsWrite() throws IOException {
        old.item("/Ag", 5, """
                        <DataSourceDefinition><Extension>SQL</Extension><Enabled>False</Enabled><ConnectString>Data Source=ag;Initial Catalog=R&amp;D;\
                        Integrated Security=SSPI;ApplicationIntent=ReadOnly;MultiSubnetFailover=True;Max Pool Size=5</ConnectString></DataSourceDefinition>""")
                .item("/Cube", 5, "")
                .add(SourceTable.DATA_SOURCE, "ItemID", id("/Cube"), "Extension", "OLEDB-MD", "Flags", "3");

        Imported imported = imported("ssrs");

        assertThat(imported.file("postrider.yaml"))
                .contains(
                        "jdbc:sqlserver://ag;databaseName=R&D;integratedSecurity=true;authenticationScheme=NTLM;applicationIntent=ReadOnly;multiSubnetFailover=true",
                        "${env:CUBE_URL}",
                        "reportsWrite: true");
        assertThat(imported.verdict("/Ag")).contains("not carried over: Max Pool Size", "It was disabled");
        assertThat(imported.file("report.md")).doesNotContain("Mend this");
    }

    @Test
    void executionOptionsAreKeptOrNamed() throws IOException {
        old.item(
                        "/Timed",
                        2,
                        OldInstallation.RDL,
                        "Property",
                        "<Properties><ReportTimeout>90</ReportTimeout><PageWidth>297</PageWidth></Properties>",
                        "Hidden",
                        "1",
                        "Description",
                        "Net of returns")
                .item(
                        "/Narrow",
                        4,
                        "",
                        "LinkSourceID",
                        id("/Timed"),
                        "Property",
                        "<Properties><PageWidth>210</PageWidth></Properties>")
                .item("/Frozen", 2, OldInstallation.RDL, "ExecutionFlag", "2")
                .item("/Kept", 2, OldInstallation.RDL, "SnapshotLimit", "-2")
                .add(
                        SourceTable.REPORT_SCHEDULE,
                        "ScheduleID",
                        id("Mornings"),
                        "ReportID",
                        id("/Kept"),
                        "ReportAction",
                        "2")
                .add(SourceTable.SITE_SETTINGS, "Name", "SystemSnapshotLimit", "Value", "12")
                .add(SourceTable.SITE_SETTINGS, "Name", "SystemReportTimeout", "Value", "1800")
                .item("/Cached", 8, dataSet("1"))
                .add(
                        SourceTable.CACHE_POLICY,
                        "ReportID",
                        id("/Cached"),
                        "ExpirationFlags",
                        "1",
                        "CacheExpiration",
                        "30");

        Imported imported = imported("ssrs");

        assertThat(imported.file("definitions/reports/Timed.yaml"))
                .containsPattern("timeout: (90s|1m30s)")
                .contains("ssrsPath: /Timed");
        assertThat(imported.verdict("/Timed"))
                .startsWith("Carried over")
                .contains("hidden from lists", "Net of returns");
        assertThat(imported.verdict("/Narrow")).startsWith("Changed").contains("page size");
        assertThat(imported.file("definitions/reports/Frozen.yaml")).contains("snapshot:");
        assertThat(imported.file("definitions/reports/Kept.yaml")).contains("keep: 12");
        assertThat(imported.verdict("SystemReportTimeout")).contains("after 30m");
        assertThat(imported.verdict("/Cached")).startsWith("Changed").contains("no cache");
    }

    @Test
    void anExportByTheFirstScriptsStillImportsAndSaysWhatItLacks() throws IOException {
        Path export = old.subscription("Fine").save(office.folder.resolve("export"), OldInstallation.Tool.SSMS);
        Files.delete(export.resolve("DataSets.csv"));
        Files.delete(export.resolve("ConfigurationInfo.csv"));
        Path schedules = export.resolve("Schedule.csv");
        Files.writeString(schedules, Files.readString(schedules).replaceAll(";\\w+\r\n", "\r\n"));

        Imported imported = Imported.of(office, export, "ssrs");

        assertThat(imported.verdict("Fine")).startsWith("Carried over");
        assertThat(imported.remarks()).contains("`Schedule.NextRunTime`, `DataSets`, `ConfigurationInfo`");
    }

    private static String dataSet(String column) {
        return "<SharedDataSet><DataSet><Query><DataSourceReference>/DW_Test</DataSourceReference><CommandText>SELECT "
                + column + " AS country FROM site</CommandText></Query></DataSet></SharedDataSet>";
    }

    private static String region(String elements) {
        return "<Parameters><Parameter><Name>Region</Name>" + elements + "</Parameter></Parameters>";
    }

    private static String defaults(String values) {
        return "<DefaultValues>" + values + "</DefaultValues>";
    }
}
