package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.RETRYING;
import static org.postrider.queue.value.Status.SKIPPED;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.processor.fixture.ScriptedPlugin;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.table.TargetOrder;

/** A later run writes a file and cannot confirm it, while an earlier run still has its older file to write. */
class UnconfirmedFilesTest extends WithProcessor {
    private static final String OLDER = "1";
    private static final String NEWER = "2";

    private final AtomicReference<String> file = new AtomicReference<>("none");

    @Test
    void aRetryLeavesTheFileOfALaterRunWhoseAnswerWasLost() {
        runTwice("{via: plugin}", this::writeAndLoseTheAnswer);

        office.pass("1m");
        assertThat(file).hasValue(NEWER);
        assertThat(office.statuses()).containsExactly(RETRYING, RETRYING);

        office.pass("30s");
        office.pass("30s");
        assertThat(file).hasValue(NEWER);
        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED);
    }

    @Test
    void aRetryFailsAndSaysWhyIfThatRunNeverConfirmsItsFile() {
        runTwice("{via: plugin}", notification -> {
            writeAndLoseTheAnswer(notification);
            return new Outcome.Failed("refused");
        });

        for (int retry = 0; retry < RetryPolicy.DEFAULTS.maxNumberOfRetries(); retry++) {
            office.pass("1m");
        }

        assertThat(file).hasValue(NEWER);
        assertThat(office.statuses()).containsExactly(FAILED, FAILED);
        assertThat(office.history().get(0).message()).startsWith("a later run may have written the same target");
    }

    @Test
    void aRetryLeavesTheFirstFileOfALaterRunThatFailedAtItsSecond() {
        runTwice("{via: plugin, format: [csv, json]}", notification -> {
            write(notification);
            notification.guard().endCommit();
            return new Outcome.Failed("the second file was refused");
        });

        office.pass("1m");

        assertThat(file).hasValue(NEWER);
        assertThat(office.statuses()).containsExactly(RETRYING, FAILED);
    }

    @Test
    void aRetryLeavesTheFileOfALaterRunWhoseProcessorDiedAsItWrote() {
        runTwice("{via: plugin}", notification -> new Outcome.Retry("away"));
        file.set(NEWER);
        office.sql(
                "UPDATE history SET status = 'running', user_data = '{\"" + TargetOrder.MARK
                        + "\": \"true\"}' WHERE id = 2",
                "UPDATE task SET state = 'running', lost_leases = 4, lease_until = '2027-01-04 07:00:00' WHERE id = 2");
        office.pass("45s");
        assertThat(office.last().message()).startsWith("its processor died");

        office.pass("15s");

        assertThat(file).hasValue(NEWER);
        assertThat(office.statuses()).containsExactly(RETRYING, FAILED);
    }

    @Test
    void theOlderFileIsWrittenIfTheLaterOneWasRefused() {
        runTwice("{via: plugin}", notification -> {
            assertThat(notification.isOvertaken()).isFalse();
            notification.guard().beginCommit();
            notification.guard().endCommit();
            return new Outcome.Failed("refused");
        });

        office.pass("1m");

        assertThat(file).hasValue(OLDER);
        assertThat(office.statuses()).containsExactly(DELIVERED, FAILED);
    }

    /** Leaves record 1 waiting for a retry in a minute. Record 2 makes its first attempt by the given script. */
    private void runTwice(String destination, ScriptedPlugin.Script laterRun) {
        office.subscribe("daily: deliver: " + destination);
        office.plugin(notification -> new Outcome.Retry("away"));
        office.fire("daily");
        office.process();
        office.plugin(laterRun);
        office.fire("daily");
        office.process();
        office.plugin(this::retry);
    }

    /** Like the real channels, it does not write again what it has written. */
    private Outcome retry(Notification notification) throws IOException {
        if (!notification.userData().containsKey("written") && !write(notification)) {
            return new Outcome.Skipped("overtaken");
        }
        notification.guard().endCommit();
        return new Outcome.Delivered("written");
    }

    private Outcome writeAndLoseTheAnswer(Notification notification) throws IOException {
        write(notification);
        return new Outcome.Retry("no answer", Optional.of(Duration.ofSeconds(90)));
    }

    /** The file holds the number of the run that wrote it last. */
    private boolean write(Notification notification) throws IOException {
        if (notification.isOvertaken()) {
            return false;
        }
        notification.guard().beginCommit();
        file.set(notification.edition());
        notification.userData().put("written", "true");
        return true;
    }
}
