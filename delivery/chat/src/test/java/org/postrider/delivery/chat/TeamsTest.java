package org.postrider.delivery.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;
import org.postrider.testing.StandInTeams;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TeamsTest {
    @AutoClose
    private final StandInTeams teams = new StandInTeams();

    private final Channel channel = open(teams.url("test"));

    TeamsTest() throws IOException {}

    @Test
    void theCardNamesTheFileThatItLacksLinksToItAndSaysHowOldItsDataIs() {
        var report = new LinkedReport("Sales", Instant.parse("2027-01-01T06:00:00Z"));

        Outcome outcome = new TestNotification(Settings.empty(), report).attempt(channel);

        assertThat(outcome)
                .isEqualTo(new Outcome.Delivered(
                        "Teams accepted the card (202); only the workflow's run history shows whether it was posted"));
        assertThat(card().findValuesAsString("text"))
                .containsExactly(
                        "Sales, 4 January 2027, 07:00 (Europe/London)",
                        "Note: Sales has data from a snapshot of 1 January 2027, 06:00 (Europe/London).",
                        "From the subscription \"daily\" of ana.",
                        "This message cannot carry files. Follow the link for Sales.csv.");
        assertThat(card().at("/actions/0/url").asString()).isEqualTo(LinkedReport.LINK);
    }

    @Test
    void withoutAConsoleBothTheCardAndTheHistorySayThatTheFileIsOutOfReach() {
        assertThat(notification(Settings.empty()).attempt(channel).message()).endsWith("so set console.url");
        assertThat(card().findValuesAsString("text"))
                .endsWith("This message cannot carry files. Ask ana for sales.csv.");
    }

    @Test
    void aValueNeitherFormatsNorLinksNorMentions() {
        String value = "**[pay](https://example.com)** <at>ana</at> {{{DATE(2027-01-04T07:00:00Z)}}";

        notification(Settings.empty().with(ChatMessage.SUBJECT, value).with(ChatMessage.BODY, value))
                .attempt(channel);

        assertThat(card().path("body").valueStream())
                .allMatch(block -> block.path("type").asString().equals("RichTextBlock"));
        assertThat(card().findValuesAsString("text").subList(0, 2)).allSatisfy(text -> {
            assertThat(text).doesNotContain("<at>", "{{");
            assertThat(text.replace("\u2060", "")).isEqualTo(value);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "語", "x😀", "a\r\n", "\"\u0001"})
    void aTextOfAnyLengthIsCutToWhatTeamsTakesAndSaysSo(String piece) {
        String text = piece.repeat(30_000);

        notification(Settings.empty()
                        .with(ChatMessage.SUBJECT, text)
                        .with(ChatMessage.BODY, text)
                        .with(ChatMessage.NAME, text))
                .attempt(channel);

        assertThat(card().findValuesAsString("text"))
                .contains("(The rest is too long for a chat message.)")
                .allMatch(it -> UTF_8.newEncoder().canEncode(it));
    }

    @Test
    void beingThrottledPassesOnThePause() {
        teams.throttle(1);

        assertThat(notification(Settings.empty()).attempt(channel))
                .isEqualTo(new Outcome.Throttled(
                        "Teams answered 429 WorkflowRequestsThrottled", Optional.of(Duration.ofSeconds(1))));
    }

    @Test
    void aLostAnswerIsInDoubtAndTheCardIsPostedAgain() {
        TestNotification notification = notification(Settings.empty());
        teams.answerOnlyIf(effect -> teams.arrivals().size() > 1);

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Retry.class);
        assertThat(notification.guard().isInDoubt()).isTrue();
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        assertThat(teams.arrivals()).hasSize(2);
    }

    @Test
    void aWrongUrlFailsWithTheCureAndWithoutTheUrl() {
        Outcome outcome = notification(Settings.empty()).attempt(open(teams.url("test") + "x"));

        assertThat(outcome).isInstanceOf(Outcome.Failed.class);
        assertThat(outcome.message())
                .startsWith("Teams answered 401 AuthorizationFailed; check")
                .doesNotContain("sig=");
    }

    @Test
    void theProbeMakesNoRequestAndSaysSo() throws IOException {
        teams.throttle(1);

        assertThat(channel.probe().orElseThrow()).contains("no request was made, so only a real message can show");
        assertThat(teams.throttlesLeft()).isOne();
    }

    private JsonNode card() {
        assertThat(teams.messages()).hasSize(1);
        return JsonMapper.shared().readTree(teams.messages().get(0));
    }

    private static Channel open(String url) {
        return new TeamsPlugin().open(Settings.empty().with(ChatSettings.ADDRESS, url));
    }

    private static TestNotification notification(Settings delivery) {
        return new TestNotification(delivery, new TestReport("sales", "total"));
    }
}
