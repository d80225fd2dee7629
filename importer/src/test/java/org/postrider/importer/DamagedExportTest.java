package org.postrider.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.postrider.importer.fixture.OldInstallation.id;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.importer.fixture.Imported;
import org.postrider.importer.fixture.OldInstallation;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.text.InvalidValueException;

class DamagedExportTest extends WithOldInstallation {
    private Path export;

    @BeforeEach
    void save() throws IOException {
        export = old.item("/Frozen", 2, OldInstallation.RDL)
                .schedule("Nightly", "RecurrenceType", "3", "DaysInterval", "1", "EventData", id("/Frozen"))
                .add(
                        SourceTable.REPORT_SCHEDULE,
                        "ScheduleID",
                        id("Nightly"),
                        "ReportID",
                        id("/Frozen"),
                        "ReportAction",
                        "1")
                .add(
                        SourceTable.CACHE_POLICY,
                        "ReportID",
                        id("/Sales/Länder"),
                        "ExpirationFlags",
                        "1",
                        "CacheExpiration",
                        "30")
                .add(SourceTable.ROLES, "RoleID", id("Reader"), "RoleName", "Reader", "TaskMask", "0010101001000100")
                .subscription("Off", "InactiveFlags", "128")
                .job("Load", "TSQL: SELECT 1")
                .change(SourceTable.JOBS, "notify_level_email", "2", "notify_email_operator_id", "3")
                .add(
                        SourceTable.OPERATORS,
                        "id",
                        "3",
                        "name",
                        "DBA",
                        "enabled",
                        "1",
                        "email_address",
                        "dba@example.com")
                .agentSchedule("Load")
                .save(office.folder.resolve("export"), OldInstallation.Tool.SSMS);
    }

    /** Half of the tables are left whole, so that an id has to match its other spelling. */
    @ParameterizedTest
    @ValueSource(strings = {".0", ",00"})
    void numbersWithAFractionOfZeroAreReadAsWholeOnes(String fraction) throws IOException {
        Imported reports = imported(From.SSRS, export);
        Imported jobs = imported(From.AGENT, export);

        for (String table :
                "Catalog Subscriptions Schedule ReportSchedule CachePolicy Roles sysjobs sysjobsteps sysschedules"
                        .split(" ", -1)) {
            damage(table, text -> text.replaceAll("(?<=[;\n])\\d+(?=[;\r])", "$0" + fraction));
        }

        assertThat(imported(From.SSRS, export).files()).isEqualTo(reports.files());
        assertThat(imported(From.AGENT, export).files()).isEqualTo(jobs.files());
        assertThat(reports.file("definitions/reports/Frozen.yaml")).contains("snapshot:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(1 row(s) affected)\r\n",
                "(1 Zeile betroffen)\r\n\r\nAbschlusszeit: 2026-12-01T10:00:00.1234567+01:00\r\n",
                "Heure de fin : 2026-12-01T10:00:00.1234567+01:00",
                "\032"
            })
    void whatAToolWritesAfterTheRowsIsNoDamage(String footer) throws IOException {
        Imported whole = imported(From.SSRS, export);

        damage("ReportSchedule", text -> text + footer);

        assertThat(imported(From.SSRS, export).files()).isEqualTo(whole.files());
    }

    @Test
    void aSubscriptionsLinkNeedsNoAction() throws IOException {
        old.feed("own", "MatchData", "")
                .add(SourceTable.REPORT_SCHEDULE, "ScheduleID", id("Mornings"), "SubscriptionID", id("own"));

        assertThat(imported(From.SSRS).verdict("own")).startsWith("Carried over");
    }

    @Test
    void aLinkToADataSourceThatTheCatalogLacksIsNamed() throws IOException {
        old.add(SourceTable.DATA_SOURCE, "ItemID", id("/Frozen"), "Name", "shop", "Link", id("gone"));

        assertThat(imported(From.SSRS).verdict("DataSource")).contains("Its Link", "is not in Catalog");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ReportSchedule | ;1(?=\\r)     | ;1.5    | ReportSchedule.csv:2: ReportAction
            ReportSchedule | ;1(?=\\r)     | ;       | ReportAction: it is empty
            ReportSchedule | ;NULL;1       | ''      | ReportSchedule.csv:2
            CachePolicy    | CacheExpiration | CacheExpiration;CacheExpiration | twice
            """)
    void aDamagedRowThatIsPartOfAnotherItemIsRefusedByName(String table, String pattern, String by, String message)
            throws IOException {
        damage(table, text -> text.replaceFirst(pattern, by));

        assertThatThrownBy(() -> imported(From.SSRS, export))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContaining(message);
        assertThat(office.folder)
                .isDirectoryNotContaining(it -> it.getFileName().toString().startsWith("new")
                        && it.toFile().list().length > 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Subscriptions  | ;128;               | ;;          | Off           | InactiveFlags: it is empty
            Subscriptions  | de-DE               | d?-DE       | Off           | no known language
            Subscriptions  | Report Server Email | ''          | Off           | mails nobody
            Schedule       | 2026-01-15 07[^;]*  | 2026-01-15  | Mornings      | no time of day
            Schedule       | 2026-01-15 07[^;]*  | 15.01.2026  | Mornings      | no time of day
            Schedule       | ;62;                | ;620;       | Mornings      | more than 127
            Schedule       | ;1;62;              | ;;62;       | Mornings      | WeeksInterval: it is empty
            CachePolicy    | ;30                 | ;1.000      | /Sales/Länder | no whole number
            CachePolicy    | \\n[0-9A-F]{4}      | $0x         | CachePolicy   | is not in Catalog
            ReportSchedule | (?s)(?<=\\n).*      | ''          | /Frozen       | has no row in ReportSchedule
            Users          | (?s)(?<=ana\\r\\n).* | ''         | /Frozen       | a user or a role that the export lacks
            PolicyUserRole | (?s)(?<=\\n).*      | ''          | Off           | until its report has viewers
            Catalog        | ;Frozen;            | ;Fro;       | /Frozen       | does not end in its Name
            Catalog        | ;Parameter;         | ;Other;     | /Frozen       | which of its parameters are locked
            """)
    void anItemThatDamageWouldChangeIsNotCarriedOver(String table, String pattern, String by, String item, String why)
            throws IOException {
        damage(table, text -> text.replaceFirst(pattern, by));

        assertThat(imported(From.SSRS, export).verdict(item))
                .doesNotStartWith("Carried over")
                .contains(why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (?s).*  | CachePolicy.csv is empty
            0\\r\\n$ | CachePolicy.csv ends without a line end
            """)
    void aFileThatMayBeCutOffIsTakenAndNamed(String lost, String remark) throws IOException {
        damage("CachePolicy", text -> text.replaceFirst(lost, ""));

        assertThat(imported(From.SSRS, export).remarks()).contains(remark);
    }

    private void damage(String table, UnaryOperator<String> change) throws IOException {
        Path file = export.resolve(table + ".csv");
        String whole = Files.readString(file);
        assertThat(change.apply(whole)).isNotEqualTo(whole);
        Files.writeString(file, change.apply(whole));
    }
}
