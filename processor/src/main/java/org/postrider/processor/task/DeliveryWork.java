package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.model.definition.Subscription;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.processor.channel.OpenChannel;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.table.Recipient;
import org.postrider.schema.table.Status;

/**
 * One attempt at a notification. The report is rendered before the plugin is called, so that a plugin never holds a
 * connection through a long query, and never has to judge a query's failure.
 */
final class DeliveryWork {
    private final Turn turn;
    private final Findings findings;
    private final Bulkheads bulkheads;
    private final Runnable onRendered;
    private final String channelName;

    /**
     * Prepares an attempt.
     *
     * @param onRendered told when a result has been stored that other tasks may be waiting for
     */
    DeliveryWork(Turn turn, Bulkheads bulkheads, Runnable onRendered) {
        this.turn = turn;
        this.bulkheads = bulkheads;
        this.onRendered = onRendered;
        findings = turn.findings();
        channelName = requireNonNull(turn.record().channel());
    }

    Ending run() throws ReportException, BusyException, Bulkheads.FullException, IOException {
        Optional<String> refusal =
                Permission.refusal(turn.current(), turn.record().subject());
        if (refusal.isPresent()) {
            return new Ending.Finished(Status.DENIED, refusal.get(), false);
        }
        OpenChannel channel = turn.shop().channels().get(channelName);
        Settings settings = turn.shop().notifications().settings(channelName, turn.plan());
        try (var report = new LiveReport(turn)) {
            findings.goesTo(turn.shop().notifications().destination(channelName, report.name(), turn.plan()));
            if (turn.record().origin().sample()) {
                findings.note("a sample, in place of the real destination");
            }
            if (leaveOutDisabledUsers()
                    && findings.recipients().stream().allMatch(it -> it.status() == Status.SKIPPED)) {
                return new Ending.Finished(Status.SKIPPED, "every recipient is a disabled user", false);
            }
            if (render(report).rows() == 0
                    && turn.subscription().filter(Subscription::skipIfEmpty).isPresent()) {
                return new Ending.Finished(Status.SKIPPED, "the report has no rows, and skipIfEmpty is set");
            }
            return deliver(channel, new LiveNotification(turn, settings, report));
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

    @SuppressWarnings("try") // The place is only held.
    private Content render(LiveReport report)
            throws ReportException, BusyException, Bulkheads.FullException, IOException {
        Content content;
        try (Bulkheads.Place place = bulkheads.enterReport(report.name())) {
            content = report.content(turn.plan().format());
        }
        if (content.fresh()) {
            onRendered.run();
            if (turn.plan().rows().live()) {
                findings.note("queried again, as was asked");
            } else if (turn.record().rowCount() != null
                    && content.notes().stream()
                            .noneMatch(note -> note.startsWith("queried again") || note.startsWith("from the"))) {
                findings.note("queried again, because the earlier file is no longer kept");
            }
        }
        findings.setRowCount(content.rows());
        return content;
    }

    @SuppressWarnings("try") // The place is only held.
    private Ending deliver(OpenChannel channel, Notification notification) throws Bulkheads.FullException, IOException {
        try (Bulkheads.Place place = bulkheads.enterChannel(channelName)) {
            if (turn.lease().isInterrupted()) {
                return new Ending.HandedBack();
            }
            // This node may have been frozen for longer than its lease, with no heartbeat yet to tell it so.
            if (!turn.lease().isGoodAt(turn.shop().store().clock().instant())) {
                turn.checkpoint();
            }
            return ending(call(channel, notification), channel.retries());
        }
    }

    private Outcome call(OpenChannel channel, Notification notification) {
        try {
            return requireNonNull(channel.plugin().deliver(notification), "the plugin returned no outcome");
        } catch (IOException | RuntimeException | LinkageError e) {
            String said = e instanceof IOException && e.getMessage() != null ? e.getMessage() : "the plugin threw " + e;
            return new Outcome.Retry(findings.status().isEmpty() ? said : findings.status() + ": " + said);
        }
    }

    /** A plugin sees one attempt. Whether everybody has the report is a matter of all of them. */
    private Ending ending(Outcome outcome, RetryPolicy policy) {
        List<Recipient> refused = findings.recipients().stream()
                .filter(it -> it.status() == Status.FAILED)
                .toList();
        refused.stream()
                .filter(turn.lease().recipients()::contains)
                .limit(5)
                .forEach(earlier -> findings.note(earlier.address() + " was refused earlier: " + earlier.reply()));
        if (outcome instanceof Outcome.Retry retry) {
            return new Ending.Retry(retry.message(), policy, retry.after());
        }
        if (outcome instanceof Outcome.Skipped) {
            return new Ending.Finished(Status.SKIPPED, outcome.message());
        }
        Status status = outcome instanceof Outcome.Delivered
                ? Status.DELIVERED
                : outcome instanceof Outcome.Partial ? Status.PARTIAL : Status.FAILED;
        if (!refused.isEmpty()) {
            boolean someHaveIt = findings.recipients().stream().anyMatch(it -> it.status() == Status.DELIVERED);
            status = someHaveIt || status == Status.PARTIAL ? Status.PARTIAL : Status.FAILED;
        }
        return new Ending.Finished(status, outcome.message());
    }
}
