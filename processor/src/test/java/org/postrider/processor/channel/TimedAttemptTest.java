package org.postrider.processor.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.RecipientResult;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;

class TimedAttemptTest {
    private static final Duration SHORT = Duration.ofMillis(500);
    private static final Duration LONG = Duration.ofMinutes(1);
    private static final String GIVEN_UP = "given up at the channel's attemptTimeout of 500ms";

    private final TestNotification notification = new TestNotification(Settings.empty(), new TestReport("sales", "1"));

    /** Waiting for it ignores interrupts, as waiting on a socket does. */
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    @AfterEach
    void release() {
        released.complete(null);
    }

    @Test
    void anAttemptThatIsGivenUpLosesItsConnectionAndCannotCommit() {
        assertThatIOException()
                .isThrownBy(() -> make(new TimedAttempt.Limits(SHORT, LONG, LONG), it -> {
                    it.guard().closeIfGivenUp(this::release);
                    released.join();
                    it.guard().beginCommit();
                    return new Outcome.Delivered("too late");
                }))
                .withMessage(GIVEN_UP);
    }

    @Test
    void aCommitThatHasBegunIsHeardOutButNoOtherMayBegin() throws IOException {
        Outcome outcome = make(new TimedAttempt.Limits(SHORT, LONG, LONG), it -> {
            it.guard().beginCommit();
            await().until(() -> isRefused(it.guard()::beginCommit));
            it.guard().endCommit();
            it.checkpoint();
            return new Outcome.Delivered("250 ok");
        });

        assertThat(outcome).isEqualTo(new Outcome.Delivered("250 ok"));
    }

    @Test
    void aCommitWithoutAnAnswerStaysInDoubtUntilTheReportIsDelivered() throws IOException {
        assertThatIOException()
                .isThrownBy(() -> make(new TimedAttempt.Limits(SHORT, SHORT, LONG), it -> {
                    it.guard().closeIfGivenUp(this::release);
                    it.guard().beginCommit();
                    released.join();
                    return new Outcome.Retry("no answer");
                }))
                .withMessage(GIVEN_UP + ": no answer; it may have arrived all the same");

        var patient = TimedAttempt.Limits.of(LONG);
        assertThat(make(patient, it -> new Outcome.Failed("refused, with the notes " + it.userData())))
                .isEqualTo(new Outcome.Failed("refused, with the notes {}; an earlier attempt may have delivered it"));
        assertThat(make(patient, it -> new Outcome.Delivered("ok"))).isEqualTo(new Outcome.Delivered("ok"));
        assertThat(notification.userData()).isEmpty();
    }

    @Test
    void aPluginThatDeliversWhileItIsBeingStoppedIsBelieved() throws IOException {
        Outcome outcome = make(new TimedAttempt.Limits(SHORT, LONG, LONG), it -> {
            var thread = Thread.currentThread();
            while (!thread.isInterrupted()) {
                LockSupport.park();
            }
            return new Outcome.Delivered("just in time");
        });

        assertThat(outcome).isEqualTo(new Outcome.Delivered("just in time"));
    }

    @Test
    void aPluginThatRunsOnCanNeitherReadItsReportNorChangeItsRecord() throws Exception {
        var refused = new CompletableFuture<List<Boolean>>();
        assertThatIOException()
                .isThrownBy(() -> make(new TimedAttempt.Limits(SHORT, LONG, SHORT), it -> {
                    it.userData().put("step", "early");
                    try (InputStream in = it.render(it.files().get(0)).open()) {
                        released.join();
                        it.userData().put("step", "late");
                        it.setStatus("late");
                        it.setResult("a@example.com", RecipientResult.DELIVERED, "late");
                        refused.complete(List.of(isRefused(in::readAllBytes), isRefused(it::checkpoint)));
                    }
                    return new Outcome.Delivered("late");
                }))
                .withMessage(GIVEN_UP + "; it may have arrived all the same");

        release();

        assertThat(refused.get(1, TimeUnit.MINUTES)).containsExactly(true, true);
        assertThat(notification.userData()).containsEntry("step", "early");
        assertThat(notification.status()).isEmpty();
        assertThat(notification.results()).isEmpty();
    }

    private Outcome make(TimedAttempt.Limits limits, Plugin plugin) throws IOException {
        return new TimedAttempt(plugin, notification, limits).make();
    }

    private static boolean isRefused(Step step) {
        try {
            step.take();
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    private interface Step {
        void take() throws IOException;
    }

    private interface Plugin extends Channel {
        @Override
        default Destination destination(Settings delivery, List<ReportFile> files) {
            return new Destination("nowhere", List.of());
        }
    }
}
