package org.postrider.delivery.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Edition;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;
import org.postrider.testing.StandInSlack;
import org.postrider.testing.StandInTeams;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class WebhookChannelTest {
    private record Request(Headers headers, String body) {}

    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
    private volatile String retryAfter = "";
    private HttpServer server;
    private Channel channel;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(new Request(
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.getResponseHeaders().add("Retry-After", retryAfter);
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            int status = requireNonNullElse(statuses.poll(), 204);
            if (status > 0) {
                exchange.sendResponseHeaders(status, -1);
                exchange.close();
            }
        });
        server.start();
        Settings settings = Settings.empty()
                .with(
                        WebhookPlugin.ADDRESS,
                        "http://127.0.0.1:" + server.getAddress().getPort() + "/token123")
                .with(WebhookPlugin.SECRET, "shared")
                .with(WebhookPlugin.TIMEOUT, Duration.ofSeconds(3));
        channel = new WebhookChannel(settings, Clock.fixed(Instant.ofEpochSecond(1_799_046_000), ZoneOffset.UTC));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @CsvSource({"hooks.slack.com, false", "hooks.slack-gov.com, false", "partner.example.com, true"})
    void aNoticeForSlackLacksTheCardForTeams(String host, boolean hasCard) throws IOException {
        var notification =
                new TestNotification(Settings.empty().with(WebhookPlugin.SEND, "notice"), new TestReport("a", "1"));

        Post post = Post.of(notification, URI.create("https://" + host + "/x")).get(0);

        JsonNode notice = JsonMapper.shared().readTree(post.body().source().open());
        assertThat(notice.has("attachments")).isEqualTo(hasCard);
        assertThat(notice.propertyNames()).contains("text", "id", "subscription", "owner", "due", "files");
    }

    @Test
    void aFreshQueryPostsOnlyWhatWasNotTakenAndKnowsThatTheRestIsOutdated() {
        statuses.addAll(List.of(200, 400));
        var notification = new TestNotification(Settings.empty(), new TestReport("a", "1"), new TestReport("b", "2"));
        notification.attempt(channel);
        notification.queryAgain(new TestReport("a", "3"), new TestReport("b", "4"));

        assertThat(notification.attempt(channel).message()).endsWith("answered 200, 204");
        assertThat(requests).extracting(Request::body).containsExactly("1", "2", "4");
        assertThat(Edition.isAnyOutdated(notification)).isTrue();
    }

    @Test
    void theReportIsPostedWithItsNameAndTheSignatureThatOpenSslComputes() {
        Outcome outcome = new TestNotification(Settings.empty(), new TestReport("März 1", "total")).attempt(channel);

        assertThat(outcome).isInstanceOf(Outcome.Delivered.class);
        assertThat(outcome.message()).doesNotContain("token123");
        assertThat(requests.get(0).body()).isEqualTo("total");
        assertThat(requests.get(0).headers().getFirst("Content-Disposition")).endsWith("M%C3%A4rz%201.csv");
        assertThat(requests.get(0).headers().getFirst("Postrider-Signature"))
                .isEqualTo("t=1799046000,v1=35992b94933968f119010a8d257386ff0ea76c874a3bedf92fae4c9884e85f1a");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"120 | PT2M", "2.128 | PT3S", "Mon, 04 Jan 2027 08:00:00 GMT | PT1H", "soon |"})
    void beingThrottledHonoursRetryAfterAndRepeatsOnlyWhatWasNotTakenUnderItsKey(String header, Duration delay) {
        retryAfter = header;
        statuses.addAll(List.of(200, 429));
        var notification = new TestNotification(Settings.empty(), new TestReport("a", "1"), new TestReport("b", "2"));

        assertThat(((Outcome.Throttled) notification.attempt(channel)).after()).isEqualTo(Optional.ofNullable(delay));
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);

        assertThat(requests)
                .extracting(
                        Request::body,
                        it -> it.headers().getFirst("Idempotency-Key").replace(notification.id(), ""))
                .containsExactly(tuple("1", "-1"), tuple("2", "-2"), tuple("2", "-2"));
    }

    @ParameterizedTest
    @CsvSource({"404, Failed", "302, Failed", "503, Retry", "0, Retry"})
    void onlyWhatWaitingMayMendIsRetried(int status, String kind) {
        statuses.add(status);

        assertThat(new TestNotification(Settings.empty(), new TestReport("a", "1"))
                        .attempt(channel)
                        .getClass()
                        .getSimpleName())
                .isEqualTo(kind);
        assertThat(requests).hasSize(1);
    }

    @Test
    void theProbeConnectsButMakesNoRequest() throws IOException {
        assertThat(channel.probe().orElseThrow())
                .startsWith("connected to http://127.0.0.1:")
                .contains("only a delivery can show");
        assertThat(requests).isEmpty();
        server.stop(0);

        assertThatIOException().isThrownBy(channel::probe).withMessageContaining("no connection");
    }

    @Test
    void aServerThatIsBusyAndSaysForHowLongIsThrottling() {
        retryAfter = "7";
        statuses.add(503);

        assertThat(new TestNotification(Settings.empty(), new TestReport("a", "1")).attempt(channel))
                .isInstanceOfSatisfying(
                        Outcome.Throttled.class, it -> assertThat(it.after()).contains(Duration.ofSeconds(7)));
    }

    @Test
    void aNoticeIsReadableInTeamsAndInSlack() throws IOException {
        try (var teams = new StandInTeams();
                var slack = new StandInSlack()) {
            String text = "a, 4 January 2027, 07:00 (Europe/London)\nFrom the subscription \"daily\" of ana.";

            assertThat(noticeTo(teams.url("test")).message())
                    .endsWith("202: it has accepted the request, and may yet fail to act on it");
            assertThat(noticeTo(slack.webhookUrl())).isInstanceOf(Outcome.Delivered.class);
            assertThat(List.of(teams.arrivals().get(0), slack.arrivals().get(0)))
                    .allSatisfy(it -> assertThat(it.name()).startsWith(text).endsWith("Ask ana for a.csv."));
        }
    }

    @Test
    void aNoticeDescribesTheFilesInsteadOfSendingThem() {
        new TestNotification(Settings.empty().with(WebhookPlugin.SEND, "notice"), new TestReport("sales", "total"))
                .attempt(channel);

        JsonNode notice = JsonMapper.shared().readTree(requests.get(0).body());
        assertThat(notice.at("/files/0/size").asInt()).isEqualTo(5);
        assertThat(notice.get("due").asString()).isEqualTo("2027-01-04T07:00:00Z");
    }

    private static Outcome noticeTo(String url) {
        return new TestNotification(Settings.empty().with(WebhookPlugin.SEND, "notice"), new TestReport("a", "1"))
                .attempt(new WebhookPlugin().open(Settings.empty().with(WebhookPlugin.ADDRESS, url)));
    }
}
