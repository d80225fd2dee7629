package org.postrider.delivery.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;
import org.postrider.testing.ScriptedSmtp;

class ConnectionLimitTest {
    @AutoClose
    private final ScriptedSmtp smtp = new ScriptedSmtp();

    private final Settings server = Settings.empty()
            .with(MailPlugin.HOST, "127.0.0.1")
            .with(MailPlugin.PORT, smtp.port())
            .with(MailPlugin.SECURITY, "none")
            .with(MailKeys.FROM, "reports@example.com");

    @ParameterizedTest
    @ValueSource(strings = {ScriptedSmtp.GREETING, "EHLO", "MAIL", "RCPT", "DATA", ScriptedSmtp.MESSAGE})
    void aServersLimitIsLearnedAtWhicheverStepItIsTold(String step) throws Exception {
        smtp.limitConnections(3, step);
        smtp.afterKeeping(() -> await().pollDelay(Duration.ZERO).until(() -> smtp.refusedConnections() > 0));

        assertThat(sendFromEightWorkers(server)).hasOnlyElementsOfType(Outcome.Delivered.class);
        assertThat(smtp.mails()).hasSize(40);
        assertThat(smtp.refusedConnections()).isBetween(1, 16);
    }

    @Test
    void theLastOfACrowdThatIsRefusedTriesAgainThoughTheOthersHaveEnded() throws IOException {
        var limit = new ConnectionLimit(8, Duration.ofSeconds(1));
        assertThat(List.of(limit.acquire(), limit.acquire())).containsOnly(true);
        limit.lower();
        limit.release();

        assertThat(limit.lower()).isTrue();
        limit.release();

        assertThat(limit.acquire()).isTrue();
        assertThat(limit.lower()).as("refused though it went alone").isFalse();
    }

    @Test
    void noMoreConnectionsAreOpenedThanMaxConnections() throws Exception {
        assertThat(sendFromEightWorkers(server.with(MailPlugin.MAX_CONNECTIONS, 2)))
                .hasOnlyElementsOfType(Outcome.Delivered.class);
        assertThat(smtp.connections()).isBetween(1, 2);
        assertThat(new MailPlugin().checkChannel(server.with(MailPlugin.MAX_CONNECTIONS, 0)))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            432 4.3.2 STOREDRV.ClientSubmit; sender thread limit exceeded                      | Throttled
            421 4.7.0 Too many concurrent SMTP connections from this IP                        | Throttled
            421 4.4.2 Message submission rate for this client has exceeded the configured limit | Throttled
            432 4.7.12 A password transition is needed                                         | Retry
            554 5.7.1 too many connections                                                     | Failed
            """)
    void onlyAnAnswerThatAsksForASlowerPaceIsThrottling(String reply, String kind) {
        smtp.answer(ScriptedSmtp.MESSAGE, reply);
        try (Channel channel = new MailPlugin().open(server)) {
            Outcome outcome = notification().attempt(channel);
            assertThat(outcome.getClass().getSimpleName()).isEqualTo(kind);
            assertThat(outcome.message()).endsWith(reply);
        }
    }

    private static List<Outcome> sendFromEightWorkers(Settings settings) throws Exception {
        ExecutorService workers = Executors.newFixedThreadPool(8);
        try (Channel channel = new MailPlugin().open(settings)) {
            List<Outcome> outcomes = new ArrayList<>();
            for (Future<Outcome> sent : workers.invokeAll(Collections.<Callable<Outcome>>nCopies(
                    40, () -> notification().attempt(channel)))) {
                outcomes.add(sent.get());
            }
            return outcomes;
        } finally {
            workers.shutdownNow();
        }
    }

    private static TestNotification notification() {
        return new TestNotification(
                Settings.empty().with(MailKeys.TO, List.of("a@example.com")), new TestReport("sales", "1"));
    }
}
