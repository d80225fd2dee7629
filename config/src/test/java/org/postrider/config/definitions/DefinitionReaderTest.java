package org.postrider.config.definitions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.config.ConfigurationReader;
import org.postrider.config.FewRules;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Problem;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.model.definition.User;
import org.postrider.testing.Fuzz;

class DefinitionReaderTest {
    private static final String SALES = """
            users:
              ana: {groups: [finance]}
            reports:
              sales: {dataSource: sales, query: "SELECT :day", parameters: {day: date}}
            """;

    @TempDir
    Path folder;

    private final DefinitionYaml yaml = new DefinitionYaml();
    private Catalog stored = Catalog.of(List.of());

    /** The file is also the stored form, which every later version must go on reading. */
    @Test
    void everyKeyIsReadAndWrittenBackUnchanged() throws IOException {
        DefinitionFiles files = read(everything());

        assertThat(files.warnings()).isEmpty();
        assertThat(yaml.export(files.definitions())).isEqualTo(everything());
        assertThat(files.definitions())
                .allSatisfy(
                        it -> assertThat(yaml.read(it.key(), yaml.write(it))).isEqualTo(it));
    }

    @Test
    void valuesMeanWhatWasTypedQuotedOrNot() throws IOException {
        String unquoted = everything().replace("\"null\"", "'null'").replace("\"", "");
        assertThat(read(unquoted).definitions()).isEqualTo(read(everything()).definitions());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16LE, false", "UTF-16BE, true", "UTF-32LE, true"})
    void aFileSavedOnWindowsGivesTheSameDefinitions(Charset encoding, boolean mark) throws IOException {
        String saved =
                (mark ? "\uFEFF" : "") + everything().replace("\n", "\r\n").replace("dataSource", "DataSource");
        assertThat(read(saved.getBytes(encoding)).definitions())
                .isEqualTo(read(everything()).definitions());
    }

    @Test
    void anOldCodePageIsRefusedAtItsFirstOddCharacter() {
        assertThatThrownBy(() -> read("reports:\n  a:\n    title: Übersicht".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContainingAll("definitions.yaml:3:12:", "save the file as UTF-8");
    }

    @Test
    void anyTextSurvivesTheStore() {
        var random = new Random(1);
        List<String> pieces = List.of(
                " ", "\n", "\t", "\r", "#", ": ", "-", "'", "\"", "\\", "é", "😀", "\u0085", "\u2028", "\u0007",
                "\u00a0", "null", "[", ",", "?", "*", "a", "---", "\uFEFF");
        for (int round = 0; round < 3_000; round++) {
            String text = random.ints(random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining());
            var report = new Report(
                    "r",
                    text,
                    new ReportSource.Sql("dw", text.strip()),
                    List.of(),
                    List.of(text, "b"),
                    null,
                    ReusePolicy.NONE,
                    List.of());
            assertThat(yaml.read(report.key(), yaml.write(report))).isEqualTo(report);
        }
    }

    @Test
    void allMistakesAreReportedAtOnceWithPlaceAndCure() {
        assertThat(mistakes(SALES + """
                schedules:
                  mornings: {cron: "0 7 * * *", zone: Europe/Londn}
                  never: {cron: "0 7 30 2 *", zone: UTC}
                subscriptions:
                  a:
                    report: sale
                    ownr: ana
                    deliver: [{via: mail}]
                  b:
                    report: sales
                    owner: ana
                    parameters: {day: monday, dya: "{{today}}"}
                    deliver: [{via: mail, format: cvs, subjetc: x, to: "{{param.who}}"}]
                """))
                .containsExactly(
                        "6:39: zone \"Europe/Londn\" is unknown; try Europe/London",
                        "7:3: this schedule can never fire: the 30th of the month in February at 07:00 (UTC)",
                        "10:13: report \"sale\" is unknown; try sales",
                        "11:5: key \"ownr\" is unknown; try owner",
                        "16:23: parameter day: \"monday\" is not a date such as 2027-01-31",
                        "16:36: report \"sales\" has no parameter \"dya\"; try day",
                        "17:35: format \"cvs\" is unknown; try csv",
                        "17:49: key \"subjetc\" is unknown; try subject",
                        "17:56: {{param.who}}: parameter \"who\" is unknown; use day");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            users: {ana: {}, ana: {}}                                       | "ana" is also on line 1
            reports: {r: {dataSource: sales, query: SELECT a, b FROM c}}    | a value that holds a comma needs quotes
            reports: {r: {dataSource: sales, query: q, viewers: ~}}         | viewers has no value
            reports: {r: {dataSource: sales, queryFile: no.sql}}            | no.sql: there is no such file
            reports: {r: {dataSource: sales, query: q, title: {{today}}}}   | starts with {{ needs quotes
            schedules: {s: {cron: "0 7 * * *", every: 5m}}                  | cron and every exclude each other
            schedules: {s: {zone: UTC}}                                     | needs one of cron, once, every
            schedules: {s: {daily: {at: 25:00}}}                            | not a time of day
            schedules: {s: {once: 2027-03-01T09:00Z}}                       | with no offset
            calendars: {c: {holidays: [01/02/2027]}}                        | write it like 2027-01-31
            users: [ana]                                                    | users takes keys with values
            users: {ana: {groups: [a                                        | lack a comma or their end
            """)
    void eachKindOfSlipHasItsCure(String text, String cure) {
        assertThat(mistakes(text)).singleElement().asString().contains(cure);
    }

    @Test
    void whatCopyingFromAWebPageLeavesBehindIsNamed() {
        assertThat(mistakes("```yaml\nusers: {}\n```\n"))
                .singleElement()
                .asString()
                .startsWith("1:1: this is a Markdown fence");
        assertThat(mistakes("users:\n  ana:\n    email:\u00A0a@example.com\n    groups: []\n"))
                .singleElement()
                .asString()
                .startsWith("3:11: this is a no-break space");
    }

    @Test
    void deepNestingAndRunawayAliasesAreRefused() {
        String aliases = IntStream.range(1, 30)
                .mapToObj(n -> "x-%d: &a%d [*a%d, *a%d, *a%d]\n".formatted(n, n, n - 1, n - 1, n - 1))
                .collect(joining());
        assertThat(mistakes("x-0: &a0 a\n" + aliases))
                .singleElement()
                .asString()
                .contains("more than 600,000 values");
        assertThat(mistakes("users: " + "[".repeat(100_000)))
                .singleElement()
                .asString()
                .contains("nested more than 40 deep");
    }

    @Test
    void anchorsShareSettings() throws IOException {
        DefinitionFiles files = read(
                "x-staff: &staff {groups: [finance], disabled: true}\nusers:\n  ana: {<<: *staff, disabled: no}\n");
        assertThat(files.definitions()).containsExactly(new User("ana", null, List.of("finance"), false));
    }

    @Test
    void whatThisMachineLacksAndAMissingZoneAreOnlyWarnings() throws IOException {
        DefinitionFiles files = read("""
                users: {ana: {}}
                reports: {r: {dataSource: elsewhere, query: q}}
                subscriptions: {s: {report: r, owner: ana, schedule: {every: 1h}, deliver: {via: fax}}}
                """);
        assertThat(files.warnings())
                .extracting(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("data source \"elsewhere\" is not in"),
                        second -> assertThat(second).contains("has no zone"),
                        third -> assertThat(third).startsWith("channel \"fax\" is not in"));
    }

    @Test
    void aStepOnASourceThatMayNotBeChangedIsWarnedOfUnlessItsSecretsAreOutOfReach() throws IOException {
        DefinitionFiles files = read("""
                jobs:
                  load:
                    steps:
                      - {name: a, dataSource: sales, sql: DELETE FROM t}
                      - {name: b, dataSource: archive, sql: DELETE FROM t}
                      - {name: c, dataSource: locked, sql: DELETE FROM t}
                """);
        assertThat(files.warnings())
                .extracting(Problem::message)
                .containsExactly("this step would fail, since data source \"archive\" may not be changed; give it"
                        + " writable: true in the configuration");
    }

    @Test
    void aReportMayNotBeChangedSoThatAStoredSubscriptionBreaks() throws IOException {
        stored = Catalog.of(read(SALES
                        + "subscriptions: {s: {report: sales, owner: ana, parameters: {day: '{{today}}'}, deliver: {via: mail}}}")
                .definitions());
        assertThat(mistakes(SALES.replace("day: date", "day: integer")))
                .singleElement()
                .asString()
                .contains("would break the stored subscription \"s\"", "not a whole number");
    }

    @Test
    void aFolderStandsForItsYamlFilesButNotForHiddenOnesOrTheConfiguration() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("sub")).resolve("REPORTS.YML"),
                "reports: {r: {dataSource: sales, queryFile: r.sql}}");
        Files.writeString(folder.resolve("sub/r.sql"), "\uFEFFSELECT 1\r\n");
        Files.writeString(Files.createDirectories(folder.resolve(".git")).resolve("x.yaml"), "nonsense");

        assertThat(reader().read(List.of(folder), stored).definitions())
                .containsExactly(new Report(
                        "r",
                        null,
                        new ReportSource.Sql("sales", "SELECT 1"),
                        List.of(),
                        null,
                        null,
                        ReusePolicy.NONE,
                        List.of()));
    }

    @Test
    void theLimitHoldsForAllFilesTogether() throws IOException {
        Path many = Files.createDirectory(folder.resolve("many"));
        for (String name : List.of("a.yaml", "b.yaml", "c.yaml")) {
            Files.writeString(
                    many.resolve(name), "x-0: &a [" + "0,".repeat(1_000) + "]\nx-1: [" + "*a,".repeat(350) + "]");
        }

        assertThat(catchThrowableOfType(MistakesException.class, () -> reader().read(List.of(many), stored))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("b.yaml:2:", "more than 600,000 values");
    }

    @Test
    void aScheduledRunCannotNameAnOptionalParameterThatHasNoValue() throws IOException {
        String text = """
                users: {ana: {}}
                reports:
                  sales: {dataSource: sales, query: "SELECT :region", parameters: {region: {optional: true}}}
                subscriptions:
                  a: {report: sales, owner: ana, %s deliver: {via: mail, subject: "{{param.region}}"}}
                """;
        String scheduled = "schedule: {every: 1d, zone: UTC},";

        assertThat(mistakes(text.formatted(scheduled)))
                .singleElement()
                .asString()
                .contains("would have no value");
        assertThat(read(text.formatted(scheduled + " parameters: {region: west},"))
                        .definitions())
                .hasSize(3);
        assertThat(read(text.formatted("")).definitions()).hasSize(3);
    }

    @Test
    void aDefaultMayBeBuiltFromAValueThatOnlyTheRunWillHave() throws IOException {
        String text = """
                reports:
                  sales:
                    dataSource: sales
                    query: "SELECT :month, :from"
                    parameters: {month: %s, from: {type: date, default: "{{param.month}}-01"}}
                """;

        assertThat(read(text.formatted("text")).definitions()).hasSize(1);
        assertThat(mistakes(text.formatted("{default: May}")))
                .singleElement()
                .asString()
                .contains("is not a date");
    }

    @Test
    void slipsInAnyKeyOrValueAreMistakesAndNeverFaults() throws IOException {
        DefinitionReader reader = reader();
        Fuzz.check(400, List.of(everything()), MistakesException.class, text -> {
            try {
                reader.read(List.of(Files.write(folder.resolve("slipped.yaml"), text.getBytes(UTF_8))), stored);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private List<String> mistakes(String text) {
        return catchThrowableOfType(MistakesException.class, () -> read(text)).mistakes().stream()
                .map(it -> it.place().line() + ":" + it.place().column() + ": " + it.message())
                .toList();
    }

    private DefinitionFiles read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private DefinitionFiles read(byte[] bytes) throws IOException {
        return reader().read(List.of(Files.write(folder.resolve("definitions.yaml"), bytes)), stored);
    }

    private DefinitionReader reader() throws IOException {
        Path file = Files.writeString(folder.resolve("postrider.yaml"), """
                dataSources:
                  sales: {url: 'jdbc:h2:mem:', writable: true}
                  archive: {url: 'jdbc:h2:mem:'}
                  locked: {url: 'jdbc:h2:mem:', password: '${env:NOT_HERE}'}
                channels: {mail: {type: mail}}
                """);
        var rules = new FewRules();
        var clock = Clock.fixed(Instant.parse("2027-01-04T07:00:00Z"), ZoneOffset.UTC);
        return new DefinitionReader(
                new ConfigurationReader(Map.of(), plugins -> rules).read(file), rules, rules, clock);
    }

    private static String everything() throws IOException {
        return Files.readString(Path.of("src/test/resources/everything.yaml"));
    }
}
