package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.schema.Migrations;
import org.postrider.testing.TestMySql;

/** The first steps of a newcomer and of a DBA. */
class SetupTest {
    @TempDir
    Path folder;

    @Test
    void whatInitWritesWorksAsItIsAndIsNeverOverwritten() {
        String config = folder.resolve("postrider.yaml").toString();
        assertThat(run("init", folder.toString()).exit()).isZero();

        assertThat(run("apply", folder.toString(), "--config", config))
                .extracting(Office.Result::exit, Office.Result::err)
                .containsExactly(0, "");
        run("--config", config, "fire", "subscription", "daily-sales");
        run("processor", "--drain", "--config", config);

        assertThat(folder.resolve("out")).isDirectoryContaining("glob:**/sales-*.csv");
        assertThat(run("init", folder.toString()).exit()).isEqualTo(2);
    }

    @Test
    void aMissingOrOldSchemaSaysWhatToDoAndANewerOneWorks() throws IOException {
        try (var mysql = TestMySql.create()) {
            String config = Files.writeString(
                            folder.resolve("postrider.yaml"), "database: " + Office.login(mysql.url()))
                    .toString();
            assertThat(run("agent", "--config", config).err())
                    .endsWith("has no Postrider tables; run postrider migrate\n");

            run("migrate", "--config", config);
            mysql.sql("DELETE FROM schema_history WHERE version = '" + Migrations.NEEDED + "'");
            assertThat(run("processor", "--config", config).err())
                    .contains("this Postrider needs " + Migrations.NEEDED, "run postrider migrate");

            assertThat(run("migrate", "--config", config).out()).endsWith("to " + Migrations.NEEDED + ".\n");
            mysql.sql(
                    "INSERT INTO schema_history SELECT 99, '99', description, type, script, checksum, installed_by, installed_on, 0, TRUE FROM schema_history LIMIT 1");
            assertThat(run("status", "--config", config).exit()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scheduleEventsAndReportDeliveryEnabled: false | scheduleEventsAndReportDeliveryEnabled is false
            processor: {isEventService: false}            | processor.isEventService is false
            processor: {isNotificationService: false}     | processor.isNotificationService is false
            """)
    void doctorWarnsOfAServiceThatIsOffButDoesNotFail(String setting, String warning) throws IOException {
        Path config = Files.writeString(folder.resolve("postrider.yaml"), "stateDir: state\n" + setting);

        Office.Result result = run("doctor", "--config", config.toString());

        assertThat(result.exit()).isZero();
        assertThat(result.out().lines().filter(line -> line.contains("WARNING")))
                .singleElement()
                .asString()
                .contains(warning, "set it to true");
        assertThat(run("doctor", "--json", "--config", config.toString()).out())
                .containsPattern("\"warning\" ?: ?true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "histroy",
                "history --limit x",
                "history --limit 0",
                "history --status lost",
                "history --since monday",
                "list things",
                "show run x",
                "show run 7",
                "show report none",
                "replay",
                "pause",
                "pause schedule",
                "pause agent --for soon",
                "fire nonsense a",
                "fire subscription none",
                "check nowhere",
                "render none --out x.csv",
                "render none --out x.doc",
                "preview none",
                "help none"
            })
    void badUsageExitsWithTwoAndNoStackTrace(String line, @TempDir Path own) throws IOException {
        Path config = Files.writeString(own.resolve("postrider.yaml"), "stateDir: state");
        Office.Result result = run((line + " --config " + config).strip().split(" ", -1));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).isNotBlank().doesNotContain("\tat ", "Exception");
    }

    @Test
    void everyCommandHasHelpWithAnExampleThatParses() {
        Set<String> commands = Commands.described().getSubcommands().keySet();
        for (String command : commands) {
            String help = run(command, "--help").out();
            assertThat(help).contains("--config", "Example:\n  postrider " + command);
            help.lines().filter(line -> line.startsWith("  postrider ")).forEach(DocsTest::assertParses);
        }
    }

    private static Office.Result run(String... arguments) {
        return Office.command(null, List.of(arguments));
    }
}
