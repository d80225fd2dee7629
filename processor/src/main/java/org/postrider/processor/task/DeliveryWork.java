package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Subscription;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.processor.channel.OpenChannel;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.schema.InterruptibleWaits;
import org.postrider.schema.Store;

/**
 * One attempt at a notification. The report is rendered before the plugin is called, so that a plugin never holds a
 * connection through a long query, and never has to judge a query's failure.
 */
final class DeliveryWork {
    private static final Duration LONGEST_WAIT_FOR_SLOT = Duration.ofMillis(300);

    private final Attempt turn;
    private final AttemptState findings;
    private final Bulkheads bulkheads;
    private final Runnable onRendered;
    private final String channelName;

    /**
     * Prepares an attempt.
     *
     * @param onRendered told when a result has been stored that other tasks may be waiting for
     */
    DeliveryWork(Attempt turn, Bulkheads bulkheads, Runnable onRendered) {
        this.turn = turn;
        this.bulkheads = bulkheads;
        this.onRendered = onRendered;
        findings = turn.findings();
        channelName = requireNonNull(turn.record().channel());
    }

    AttemptResult run() throws ReportException, BusyException, Bulkheads.FullException, IOException {

        OpenChannel channel = turn.shop().channels().get(channelName);
        List<ReportFile> files = turn.shop().notifications().files(channelName, turn.plan());
        Settings settings = files.get(0).settings();
        List<LiveReport> reports = turn.plan().parts().stream()
                .map(part -> new LiveReport(turn, part))
                .toList();
        try {
            findings.goesTo(channel.plugin().destination(settings, files));
            if (turn.record().origin().sample()) {
                findings.note("a sample, in place of the real destination");
            }
            turn.plan().notes().forEach(findings::note);
            if (leaveOutDisabledUsers()
                    && findings.recipients().stream().allMatch(it -> it.status() == Status.SKIPPED)) {
                return new AttemptResult.Finished(Status.SKIPPED, "every recipient is a disabled user", false);
            }
            List<String> formats = Stream.concat(
                            turn.plan().formats().stream().map(Format::name),
                            channel.plugin().alsoRenders(settings).stream())
                    .distinct()
                    .toList();
            long rows = 0;
            for (LiveReport report : reports) {
                rows += render(report, formats);
            }
            findings.setRowCount(rows);
            if (rows == 0
                    && turn.subscription().filter(Subscription::skipIfEmpty).isPresent()) {
                return new AttemptResult.Finished(Status.SKIPPED, "the report has no rows, and skipIfEmpty is set");
            }
            return deliver(channel, new LiveNotification(turn, files, reports));
        } finally {
            reports.forEach(LiveReport::close);
        }
    }

    /** True if there were any. */
    private boolean leaveOutDisabledUsers() {
        List<String> disabled = findings.recipients().stream()
                .map(Recipient::address)
                .filter(findings::isOwed)
                .filter(turn.current()::isDisabledAddress)
                .toList();
        for (String address : disabled) {
            findings.set(new Recipient(address, Status.SKIPPED, "this user is disabled"));
            findings.note(address + " was left out, as a disabled user");
        }
        return !disabled.isEmpty();
    }

    /** Returns how many rows it has. */
    private long render(LiveReport report, List<String> formats)
            throws ReportException, BusyException, Bulkheads.FullException, IOException {
        long rows = 0;
        for (String format : formats) {
            rows = render(report, report.format(format)).rows();
        }
        return rows;
    }

    @SuppressWarnings("try") // The place is only held.
    private Content render(LiveReport report, Format format)
            throws ReportException, BusyException, Bulkheads.FullException, IOException {
        Content content;
        try (Bulkheads.Place place = bulkheads.enterReport(report.name())) {
            content = report.content(format);
        }
        if (content.fresh()) {
            onRendered.run();
            turn.notesOnQueryingAgain(turn.pinned().report(report.name()).dataSources())
                    .forEach(findings::note);
            if (turn.plan().rows().live()) {
                findings.note("queried again, as was asked");
            } else if (turn.record().rowCount() != null && !content.explainsItsRows()) {
                findings.note("queried again, because the earlier file is no longer kept");
            }
        }

        return content;
    }

    @SuppressWarnings("try") // The place is only held.
    private AttemptResult deliver(OpenChannel channel, Notification notification)
            throws Bulkheads.FullException, IOException {
        try (Bulkheads.Place place = bulkheads.enterChannel(channelName)) {
            if (!awaitSlot(channel.limits().spacing()) || turn.lease().isInterrupted()) {
                return new AttemptResult.HandedBack();
            }
            // This node may have been frozen for longer than its lease, with no heartbeat yet to tell it so.
            if (!turn.lease().isGoodAt(turn.shop().store().clock().instant())) {
                turn.checkpoint();
            }
            return ending(attempt(channel, notification), channel.retries());
        }
    }

    /** A plugin that throws or hangs costs one attempt and nothing else. */
    private Outcome attempt(OpenChannel channel, Notification notification) {
        try {
            return channel.deliver(notification);
        } catch (IOException e) {
            return new Outcome.Retry((findings.status().isEmpty() ? "" : findings.status() + ": ") + e.getMessage());
        }
    }

    /** False if the channel's next slot is too far off to hold a worker for. */
    private boolean awaitSlot(Duration spacing) {
        if (spacing.isZero()) {
            return true;
        }
        Store store = turn.shop().store();
        Instant byThen = store.clock().instant().plus(LONGEST_WAIT_FOR_SLOT);
        Instant slot =
                store.patiently(tables -> tables.counters().takeSlot(channelName, spacing, tables.now(), byThen));
        if (slot.isAfter(byThen)) {
            bulkheads.rest(channelName, slot.minus(LONGEST_WAIT_FOR_SLOT.dividedBy(2)));
            return false;
        }
        return InterruptibleWaits.forAbout(Duration.between(store.clock().instant(), slot));
    }

    /** A plugin sees one attempt. Whether everybody has the report is a matter of all of them. */
    private AttemptResult ending(Outcome outcome, RetryPolicy policy) {
        List<Recipient> refused = findings.recipients().stream()
                .filter(it -> it.status() == Status.FAILED)
                .toList();
        refused.stream()
                .filter(turn.lease().recipients()::contains)
                .limit(5)
                .forEach(earlier -> findings.note(earlier.address() + " was refused earlier: " + earlier.reply()));
        if (outcome instanceof Outcome.Retry retry) {
            return new AttemptResult.Retry(retry.message(), policy, retry.after());
        }
        if (outcome instanceof Outcome.Skipped) {
            return new AttemptResult.Finished(Status.SKIPPED, outcome.message());
        }
        Status status = outcome instanceof Outcome.Delivered
                ? Status.DELIVERED
                : outcome instanceof Outcome.Partial ? Status.PARTIAL : Status.FAILED;
        if (!refused.isEmpty()) {
            boolean someHaveIt = findings.recipients().stream().anyMatch(it -> it.status() == Status.DELIVERED);
            status = someHaveIt || status == Status.PARTIAL ? Status.PARTIAL : Status.FAILED;
        }
        return new AttemptResult.Finished(status, outcome.message());
    }
}
