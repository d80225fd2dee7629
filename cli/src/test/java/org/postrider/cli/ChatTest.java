package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.StandInSlack;
import org.postrider.testing.StandInTeams;
import org.postrider.testing.TestService.Arrival;

/** Reports, alerts and jobs' notices reach Teams and Slack through the whole program. */
class ChatTest {
    @AutoClose
    private final StandInTeams teams = new StandInTeams();

    @AutoClose
    private final StandInSlack slack = new StandInSlack();

    @AutoClose
    private final Office office;

    ChatTest(@TempDir Path folder) throws IOException {
        office = new Office(folder, StoreKind.EMBEDDED, null);
        office.configure("console", "{url: 'https://postrider.example.com'}");
        office.configure("channels", """
                {teams: {%s}, slack: {%s}, hook: {type: webhook, url: '%s'},
                 gone: {type: slack, url: '%s/gone'}}""".formatted(
                        teams.channelKeys("teams"), slack.channelKeys("slack"), slack.webhookUrl(), slack.webhookUrl())
                .replace("\n", ""));
    }

    @Test
    void slackGetsTheFileAndTeamsALinkToIt() {
        office.subscribe("daily: deliver: [{via: teams, format: csv}, {via: slack, format: csv}]");

        office.fire("daily");
        office.process();

        assertThat(slack.arrivals())
                .singleElement()
                .satisfies(file -> assertThat(new String(file.content(), UTF_8)).contains("USA"));
        assertThat(teams.messages())
                .singleElement()
                .asString()
                .contains("Follow the link for sales.csv", "https://postrider.example.com/runs/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"via: teams", "via: slack", "via: hook, send: notice"})
    void anAlertAndAJobsNoticeAreReadableMessagesThatSpeakOfNoFile(String destination) {
        office.configure("alerts", "{" + destination + "}");
        office.subscribe("daily: deliver: {via: gone}");
        office.apply("jobs: {nightly: {steps: [{name: load, dataSource: shop, sql: DELETE FROM nowhere}], notify: { "
                + destination + "}}}");

        office.fire("daily");
        office.run("fire job nightly");
        office.process();
        office.attempt("status --check --alert");

        assertThat(Stream.concat(teams.arrivals().stream(), slack.arrivals().stream())
                        .map(Arrival::name))
                .anySatisfy(text ->
                        assertThat(text).startsWith("Job nightly has failed\n").contains("step \"load\" failed"))
                .anySatisfy(text -> assertThat(text).contains("daily", "404 no_service"))
                .noneMatch(text -> text.contains("postrider-alert"));
    }

    @Test
    void doctorTriesEachWithoutPosting() {
        assertThat(office.attempt("doctor").out())
                .contains("signed in to Example", "so only a real message can show", "so only a delivery can show");
        assertThat(teams.messages()).isEmpty();
        assertThat(slack.messages()).isEmpty();
    }
}
