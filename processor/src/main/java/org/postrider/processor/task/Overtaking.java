package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.processor.channel.OpenChannel;
import org.postrider.queue.attempt.AttemptResult;
import org.postrider.queue.table.TargetOrder;
import org.postrider.queue.table.TargetOrder.Verdict;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.schema.Store;

/** Keeps one attempt at a delivery from replacing the file of a later run, as {@link TargetOrder} decides. */
final class Overtaking {
    /** The waits differ, so that of two runs that have both stood back, the later goes first. */
    private static final Duration WAIT_FOR_EARLIER = Duration.ofSeconds(1);

    private static final Duration WAIT_FOR_LATER = Duration.ofSeconds(5);

    private final Attempt attempt;
    private final Store store;
    private volatile @Nullable AttemptResult postponement;
    private volatile boolean isLaterRunInDoubt;

    Overtaking(Attempt attempt) {
        this.attempt = attempt;
        store = attempt.context().store();
    }

    /** Answers {@link Notification#isOvertaken}. */
    boolean isOvertaken() {
        return switch (verdict()) {
            case WRITE -> {
                attempt.state().setMayHaveWritten(true);
                yield false;
            }
            case SKIP -> true;
            // The plugin removes what it has staged, as for a skip, which would not happen if this threw.
            case IN_DOUBT -> {
                isLaterRunInDoubt = true;
                yield true;
            }
            case AWAIT_LATER -> throw postpone("a later run", WAIT_FOR_LATER);
            case AWAIT_EARLIER -> throw postpone("an earlier run", WAIT_FOR_EARLIER);
        };
    }

    /**
     * Notes what a plugin's answer says of the target, and returns the outcome that counts. Standing back for a run in
     * doubt uses a retry, because the doubt may last, and must then end in a failure that somebody sees.
     */
    Outcome conclude(Notification notification, Outcome answer) {
        boolean isWritten = answer instanceof Outcome.Delivered || answer instanceof Outcome.Partial;
        if (!isWritten && notification.files().size() == 1 && !OpenChannel.mayHaveArrived(notification)) {
            attempt.state().setMayHaveWritten(false);
        }
        return isLaterRunInDoubt && (isWritten || answer instanceof Outcome.Skipped)
                ? new Outcome.Retry("a later run may have written the same target without confirming it, so this older"
                        + " file was held back; if that run has failed, replay it")
                : answer;
    }

    /** Returns how the attempt ends if the plugin was stopped to let another run go first. That uses no retry. */
    Optional<AttemptResult> postponement() {
        return Optional.ofNullable(postponement);
    }

    private Verdict verdict() {
        boolean isLate = isLate();
        // A run that has to stand back anyway sets no mark, or a crowd of replays would keep the latest waiting.
        Verdict verdict = isLate ? ask(TargetOrder::byLaterRuns) : Verdict.WRITE;
        if (verdict == Verdict.WRITE) {
            mark();
            verdict = isLate ? ask(TargetOrder::byLaterRuns) : verdict;
        }
        return verdict == Verdict.WRITE ? ask(TargetOrder::byEarlierRuns) : verdict;
    }

    /** A first attempt has kept its place, unless its run was delayed or makes up for an earlier one. */
    private boolean isLate() {
        HistoryRecord record = attempt.record();
        return attempt.lease().claim().lane() == null
                || record.attempts() > 0
                || attempt.plan().delayed()
                || store.patiently(tables -> TargetOrder.in(tables)
                        .isMadeUp(
                                requireNonNull(record.subject().subscription()),
                                record.origin().due().toInstant()));
    }

    private Verdict ask(BiFunction<TargetOrder, Long, Verdict> question) {
        return store.patiently(tables ->
                question.apply(TargetOrder.in(tables), attempt.record().id()));
    }

    private void mark() {
        attempt.state().setReplacing();
        try {
            attempt.checkpoint();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CancellationException postpone(String other, Duration wait) {
        String message = "waiting for " + other + " that is under way to the same target";
        postponement = new AttemptResult.NotYet(message, store.clock().instant().plus(wait));
        return new CancellationException(message);
    }
}
