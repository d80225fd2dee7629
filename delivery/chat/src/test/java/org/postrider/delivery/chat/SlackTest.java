package org.postrider.delivery.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;
import org.postrider.testing.StandInSlack;
import org.postrider.testing.TestService.Arrival;
import org.postrider.testing.TestService.Effect;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SlackTest {
    @AutoClose
    private final StandInSlack slack = new StandInSlack();

    private final Channel channel = new SlackPlugin().open(botOf(slack));
    private final TestNotification notification =
            new TestNotification(Settings.empty(), new TestReport("März", "1"), new TestReport("stock", "2"));

    SlackTest() throws IOException {}

    static Settings botOf(StandInSlack slack) {
        return Settings.empty()
                .with(SlackPlugin.API_URL, slack.apiUrl())
                .with(SlackPlugin.TOKEN, StandInSlack.token("test"))
                .with(SlackPlugin.CHANNEL_ID, StandInSlack.CHANNEL);
    }

    @Test
    void allFilesComeInOneMessage() {
        assertThat(notification.attempt(channel))
                .isEqualTo(new Outcome.Delivered("Slack posted the message with März.csv, stock.csv"));
        assertThat(message().findValuesAsString("text"))
                .startsWith("März and stock, 4 January 2027, 07:00 (Europe/London)");
        assertEachFileCameOnce();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aValueNeitherFormatsNorLinksNorMentions(boolean withFile) {
        String value = "<!channel> *a* & <https://example.com|b>";
        Settings delivery = Settings.empty()
                .with(ChatMessage.SUBJECT, value)
                .with(ChatMessage.BODY, value)
                .with(ChatMessage.INCLUDE_REPORT, withFile);

        new TestNotification(delivery, new LinkedReport("sales", Instant.parse("2027-01-04T07:00:00Z")))
                .attempt(channel);

        assertThat(message().at("/blocks/0/elements/0/elements").valueStream())
                .extracting(
                        it -> it.path("type").asString(),
                        it -> it.path("text").asString().strip(),
                        it -> it.path("url").asString(""))
                .containsExactly(
                        tuple("text", value, ""),
                        tuple("text", value, ""),
                        tuple("link", "Open in Postrider", LinkedReport.LINK));
        assertThat(message().path("text").asString("")).doesNotContain("<", ">");
        assertThat(message().has("files")).isEqualTo(withFile);
    }

    @Test
    void anEmptyFileIsNamedSinceSlackRefusesIt() {
        assertThat(new TestNotification(Settings.empty(), new TestReport("sales", "")).attempt(channel))
                .isEqualTo(new Outcome.Delivered("Slack posted the message. Empty, and so not attached: sales.csv"));
        assertThat(message().path("text").asString()).endsWith("Empty, and so not attached: sales.csv");
    }

    @Test
    void moreFilesThanAMessageTakesAreRefusedBeforeAnyIsSent() {
        Report[] reports = IntStream.range(0, 11)
                .mapToObj(i -> new TestReport("r" + i, "1"))
                .toArray(Report[]::new);

        assertThat(new TestNotification(Settings.empty(), reports).attempt(channel))
                .isEqualTo(new Outcome.Failed("Postrider puts at most 10 files into a Slack message, and this has 11;"
                        + " use combine, or fewer formats"));
    }

    @ParameterizedTest
    @EnumSource(Effect.class)
    void aLostAnswerMakesNoSecondCopy(Effect lost) {
        slack.answerOnlyIf(effect -> effect != lost);
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Retry.class);
        assertThat(notification.guard().isInDoubt()).isEqualTo(lost == Effect.ARRIVAL);
        slack.answerOnlyIf(effect -> true);

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        assertEachFileCameOnce();
    }

    @Test
    void aCrashBeforeTheCheckpointLosesNothing() {
        notification.beforeCheckpoint(() -> {
            throw new TestNotification.Crash();
        });
        assertThatThrownBy(() -> notification.attempt(channel)).isInstanceOf(TestNotification.Crash.class);

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        assertEachFileCameOnce();
    }

    @Test
    void anAppThatMayNotReadFilesPostsAgainAfterALostAnswer() {
        slack.grantOnly("chat:write", "files:write");
        slack.answerOnlyIf(effect -> slack.messages().size() != 1 || effect == Effect.PART);

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Retry.class);
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        assertThat(slack.messages()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void beingThrottledAfterAnyUploadPassesOnThePause(int uploads) {
        var done = new AtomicInteger();
        slack.answerOnlyIf(effect -> {
            slack.throttle(done.incrementAndGet() == uploads ? 1 : 0);
            return true;
        });

        assertThat(notification.attempt(channel))
                .isInstanceOfSatisfying(
                        Outcome.Throttled.class, it -> assertThat(it.after()).contains(Duration.ofSeconds(1)));
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        assertEachFileCameOnce();
    }

    @ParameterizedTest
    @CsvSource({
        "not_in_channel, Failed, /invite",
        "token_revoked, Failed, check token",
        "internal_error, Retry, internal_error",
        "ratelimited, Throttled, ratelimited"
    })
    void aRefusalWithTheStatus200IsNoSuccess(String error, String kind, String words) {
        slack.refuse("files.completeUploadExternal", error);

        Outcome outcome = notification.attempt(channel);

        assertThat(outcome.getClass().getSimpleName()).isEqualTo(kind);
        assertThat(outcome.message()).contains(words);
    }

    @Test
    void theProbeFindsAMissingScopeAndSaysWhatItCannotProve() throws IOException {
        assertThat(channel.probe())
                .contains(
                        "signed in to Example as postrider; only a real message can show that the app is in channel C0123REPORTS");
        slack.grantOnly("chat:write");

        assertThatIOException().isThrownBy(channel::probe).withMessageStartingWith("the app lacks files:write");
    }

    @Test
    void theProbeOfAWebhookFindsARevokedUrlWithoutPosting() throws IOException {
        assertThat(webhook(slack.webhookUrl()).probe().orElseThrow())
                .startsWith("Slack answered 400 no_text to an empty message");
        assertThatIOException()
                .isThrownBy(webhook(slack.webhookUrl() + "x")::probe)
                .withMessageStartingWith("Slack answered 404 no_service; check");
        assertThat(slack.messages()).isEmpty();
    }

    @Test
    void theProbeMakesNoRequestToWhatMayBeAWorkflow() throws IOException {
        slack.throttle(1);

        assertThat(webhook(slack.webhookUrl().replace("/services/", "/triggers/"))
                        .probe()
                        .orElseThrow())
                .contains("no request was made");
        assertThat(slack.throttlesLeft()).isOne();
    }

    @Test
    void aWebhookThatIsGoneFailsWithSlacksWord() {
        Channel gone = webhook(slack.webhookUrl() + "x");

        assertThat(notification.attempt(gone))
                .isInstanceOfSatisfying(
                        Outcome.Failed.class,
                        it -> assertThat(it.message()).startsWith("Slack answered 404 no_service; check"));
    }

    @Test
    void theUsualSlipsInAChannelAreNamed() {
        assertThat(mistakes(Settings.empty())).contains("give token and channelId");
        assertThat(mistakes(botOf(slack).with(ChatSettings.ADDRESS, slack.webhookUrl())))
                .contains("or else only the url");
        assertThat(mistakes(botOf(slack).with(SlackPlugin.CHANNEL_ID, "#reports")))
                .contains("\"#reports\" is not an ID");
        assertThat(mistakes(botOf(slack).with(SlackPlugin.TOKEN, "xapp-1-hush")))
                .contains("xoxb-")
                .doesNotContain("hush");
        assertThat(mistakes(botOf(slack).with(SlackPlugin.API_URL, "http://slack.example.com/api")))
                .contains("https://");
    }

    private static Channel webhook(String url) {
        return new SlackPlugin().open(Settings.empty().with(ChatSettings.ADDRESS, url));
    }

    private static String mistakes(Settings settings) {
        return new SlackPlugin()
                .checkChannel(settings).stream().map(Mistake::message).collect(joining("\n"));
    }

    private void assertEachFileCameOnce() {
        assertThat(slack.arrivals())
                .extracting(Arrival::name, it -> new String(it.content(), UTF_8))
                .containsExactly(tuple("März.csv", "1"), tuple("stock.csv", "2"));
    }

    private JsonNode message() {
        assertThat(slack.messages()).hasSize(1);
        return JsonMapper.shared().readTree(slack.messages().get(0));
    }
}
