package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.importer.source.SourceTable;
import org.postrider.testing.Sql;

/** A made-up report server and Agent, as tables that can be saved in the ways of several tools. */
final class OldInstallation {
    static final String RDL = """
            <?xml version="1.0" encoding="utf-8"?>
            <Report xmlns="http://schemas.microsoft.com/sqlserver/reporting/2005/01/reportdefinition">
            <DataSources><DataSource Name="Own"><DataSourceReference>shop</DataSourceReference></DataSource></DataSources>
            <DataSets><DataSet Name="Rows"><Query><DataSourceName>Own</DataSourceName><CommandText>SELECT country, total FROM sales WHERE total > @Least</CommandText>
            <QueryParameters><QueryParameter Name="@Least"><Value>=Parameters!Least.Value</Value></QueryParameter></QueryParameters></Query>
            <Fields><Field Name="country"><DataField>country</DataField></Field></Fields></DataSet></DataSets>
            <ReportParameters><ReportParameter Name="Least"><DataType>Float</DataType><DefaultValue><Values><Value>0</Value></Values></DefaultValue></ReportParameter>
            <ReportParameter Name="Day"><DataType>DateTime</DataType><Nullable>true</Nullable></ReportParameter></ReportParameters><Width>3in</Width>
            <Body><Height>20pt</Height><ReportItems><List Name="Each"><ReportItems><Textbox Name="Country"><Value>="=" &amp; Fields!country.Value</Value></Textbox></ReportItems></List></ReportItems></Body></Report>
            """;

    private final Map<SourceTable, List<Map<String, String>>> tables = new EnumMap<>(SourceTable.class);

    /** How a tool saves a table. */
    enum Tool {
        SSMS(UTF_8, "\uFEFF", ";", "NULL", ""),
        SQLCMD(
                StandardCharsets.UTF_16LE,
                "\uFEFFChanged database context to 'ReportServer'.\r\n",
                ",",
                "NULL",
                "\r\n(3 rows affected)\r\n"),
        EXPORT_CSV(Charset.forName("windows-1252"), "#TYPE System.Data.DataRow\r\n", ",", "", "");

        final Charset charset;
        final String before;
        final String separator;
        final String nothing;
        final String after;

        Tool(Charset charset, String before, String separator, String nothing, String after) {
            this.charset = charset;
            this.before = before;
            this.separator = separator;
            this.nothing = nothing;
            this.after = after;
        }
    }

    /** With the report /Sales/Länder, which ana may view and bo may not, and the shared schedule Mornings. */
    OldInstallation() {
        Stream.of(SourceTable.values()).forEach(table -> tables.put(table, new ArrayList<>()));
        add(SourceTable.USERS, "UserID", id("ana"), "UserName", "CORP\\ana");
        add(SourceTable.USERS, "UserID", id("bo"), "UserName", "CORP\\bo");
        Stream.of("Browser", "Publisher", "Auditor")
                .forEach(role -> add(SourceTable.ROLES, "RoleID", id(role), "RoleName", role));
        Stream.of("Browser ana", "Publisher bo", "Auditor bo")
                .map(it -> it.split(" ", -1))
                .forEach(it -> add(
                        SourceTable.POLICY_USER_ROLE,
                        "PolicyID",
                        id("policy"),
                        "RoleID",
                        id(it[0]),
                        "UserID",
                        id(it[1])));
        add(SourceTable.CATALOG, "ItemID", id("shop"), "Path", "/shop", "Name", "shop", "Type", "5");
        item("/Sales/Länder", 2, RDL);
        schedule("Mornings", "Type", "0", "RecurrenceType", "4", "WeeksInterval", "1", "DaysOfWeek", "62");
    }

    static String id(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString().toUpperCase(Locale.ROOT);
    }

    /** The usual report, with a shared data set in place of its query. */
    static String sharing(String reference) {
        return RDL.replaceFirst(
                "(?s)<Query>.*</Query>",
                "<SharedDataSet><SharedDataSetReference>" + reference + "</SharedDataSetReference></SharedDataSet>");
    }

    /** Names and values in turn. A value that starts with @ and a small letter names a column of the query. */
    static String values(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> "<ParameterValue><Name>" + pairs[2 * i] + "</Name>"
                        + (pairs[2 * i + 1].matches("@[a-z]+") && !pairs[2 * i + 1].equals("@timestamp")
                                ? "<Field>" + pairs[2 * i + 1].substring(1) + "</Field>"
                                : "<Value>" + pairs[2 * i + 1] + "</Value>")
                        + "</ParameterValue>")
                .collect(Collectors.joining("", "<ParameterValues>", "</ParameterValues>"));
    }

    /** Columns and values in turn; a later one replaces an earlier. */
    OldInstallation add(SourceTable table, String... pairs) {
        rows(table).add(new HashMap<>());
        return change(table, pairs);
    }

    /** Sets columns of the row that was added last. */
    OldInstallation change(SourceTable table, String... pairs) {
        Map<String, String> row = rows(table).get(rows(table).size() - 1);
        IntStream.range(0, pairs.length / 2).forEach(i -> row.put(pairs[2 * i], pairs[2 * i + 1]));
        return this;
    }

    List<Map<String, String>> rows(SourceTable table) {
        return tables.get(table);
    }

    OldInstallation item(String path, int type, String content, String... more) {
        return add(
                SourceTable.CATALOG,
                with(
                        more,
                        "ItemID",
                        id(path),
                        "Path",
                        path,
                        "Name",
                        path.replaceFirst(".*/", ""),
                        "Type",
                        "" + type,
                        "PolicyID",
                        id("policy"),
                        "Content",
                        "0x" + HexFormat.of().formatHex(content.getBytes(UTF_8))));
    }

    OldInstallation schedule(String name, String... more) {
        return add(
                SourceTable.SCHEDULE,
                with(more, "ScheduleID", id(name), "Name", name, "Type", "1", "StartDate", "2026-01-15 07:00:00.000"));
    }

    /** It is ana's, and mails the report on Mornings. */
    OldInstallation subscription(String description, String... more) {
        return add(
                SourceTable.SUBSCRIPTIONS,
                with(
                        more,
                        "SubscriptionID",
                        id(description),
                        "Description",
                        description,
                        "OwnerID",
                        id("ana"),
                        "Report_OID",
                        id("/Sales/Länder"),
                        "InactiveFlags",
                        "0",
                        "Locale",
                        "de-DE",
                        "EventType",
                        "TimedSubscription",
                        "MatchData",
                        id("Mornings"),
                        "DeliveryExtension",
                        "Report Server Email",
                        "ExtensionSettings",
                        values("TO", "a@example.com; b@example.com", "RenderFormat", "CSV")));
    }

    /** A subscription that writes the CSV file of its name to a share. */
    OldInstallation feed(String name, String... more) {
        return subscription(
                name,
                with(
                        more,
                        "DeliveryExtension",
                        "Report Server FileShare",
                        "ExtensionSettings",
                        values(
                                "PATH",
                                "\\\\files\\reports",
                                "FILENAME",
                                name,
                                "RENDER_FORMAT",
                                "CSV",
                                "WRITEMODE",
                                "Overwrite")));
    }

    /** The job that SSRS keeps for one of its schedules. */
    OldInstallation ssrsJob(String schedule, String eventType, String eventData) {
        return job(
                id(schedule),
                "TSQL: exec [ReportServer].dbo.AddEvent @EventType='" + eventType + "', @EventData='" + eventData
                        + "'");
    }

    /** It runs a job daily at 08:00 from Tuesday 10 November 2026. {@code more} may also hold the next run's columns. */
    OldInstallation agentSchedule(String job, String... more) {
        String id = String.valueOf(rows(SourceTable.AGENT_SCHEDULES).size() + 1);
        return add(SourceTable.JOB_SCHEDULES, with(more, "job_id", id(job), "schedule_id", id))
                .add(
                        SourceTable.AGENT_SCHEDULES,
                        with(
                                more,
                                "schedule_id",
                                id,
                                "name",
                                "For " + job,
                                "enabled",
                                "1",
                                "freq_type",
                                "4",
                                "freq_interval",
                                "1",
                                "freq_subday_type",
                                "1",
                                "active_start_date",
                                "20261110",
                                "active_end_date",
                                "99991231",
                                "active_start_time",
                                "80000",
                                "active_end_time",
                                "235959"));
    }

    /** Each step is its subsystem and its command. */
    OldInstallation job(String name, String... steps) {
        add(SourceTable.JOBS, "job_id", id(name), "name", name, "enabled", "1", "start_step_id", "1");
        for (int i = 1; i <= steps.length; i++) {
            String[] step = steps[i - 1].split(": ", 2);
            add(
                    SourceTable.JOB_STEPS,
                    "job_id",
                    id(name),
                    "step_id",
                    "" + i,
                    "step_name",
                    "Step",
                    "subsystem",
                    step[0],
                    "command",
                    step[1],
                    "database_name",
                    "staging",
                    "on_success_action",
                    i == steps.length ? "1" : "3",
                    "on_fail_action",
                    "2");
        }
        return this;
    }

    Path save(Path folder, Tool tool) throws IOException {
        Files.createDirectories(folder);
        for (SourceTable table : SourceTable.values()) {
            var text = new StringBuilder(tool.before)
                    .append(String.join(tool.separator, table.columns()))
                    .append("\r\n");
            text.append(
                    tool == Tool.SQLCMD
                            ? String.join(
                                            ",",
                                            Collections.nCopies(table.columns().size(), "-----")) + "\r\n"
                            : "");
            for (Map<String, String> row : tables.get(table)) {
                text.append(table.columns().stream()
                                .map(column -> cell(row.get(column), tool))
                                .collect(Collectors.joining(tool.separator)))
                        .append("\r\n");
            }
            Files.writeString(folder.resolve(table.label() + ".csv"), text + tool.after, tool.charset);
        }
        return folder;
    }

    /** In the opposite order, which must not matter. */
    void load(Connection database) throws SQLException {
        for (SourceTable table : SourceTable.values()) {
            Sql.run(
                    database,
                    "CREATE TABLE `" + table.label() + "` ("
                            + table.columns().stream()
                                    .map(it -> "`" + it
                                            + (it.equals("Content")
                                                    ? "` LONGBLOB"
                                                    : it.endsWith("Date") ? "` DATETIME" : "` TEXT"))
                                    .collect(Collectors.joining(", "))
                            + ")");
            try (PreparedStatement insert = database.prepareStatement("INSERT INTO `" + table.label() + "` VALUES (?"
                    + ", ?".repeat(table.columns().size() - 1) + ")")) {
                for (int row = tables.get(table).size() - 1; row >= 0; row--) {
                    for (int i = 0; i < table.columns().size(); i++) {
                        String value =
                                tables.get(table).get(row).get(table.columns().get(i));
                        insert.setObject(
                                i + 1,
                                value != null && value.startsWith("0x")
                                        ? HexFormat.of().parseHex(value.substring(2))
                                        : value);
                    }
                    insert.executeUpdate();
                }
            }
        }
    }

    private static String cell(String value, Tool tool) {
        if (value == null) {
            return tool.nothing;
        }
        String text = tool == Tool.EXPORT_CSV
                ? value.replaceFirst("^(\\d{4})-(\\d\\d)-(\\d\\d) 0?(\\d+:\\d\\d:\\d\\d).000$", "$2/$3/$1 $4 AM")
                : value;
        return tool == Tool.EXPORT_CSV || text.matches("(?s).*[,;\"\n].*")
                ? "\"" + text.replace("\"", "\"\"") + "\""
                : text;
    }

    private static String[] with(String[] more, String... usual) {
        return Stream.concat(Stream.of(usual), Stream.of(more)).toArray(String[]::new);
    }
}
