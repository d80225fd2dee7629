package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Edition;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Subscription;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.processor.capacity.Capacity;
import org.postrider.processor.capacity.Slot;
import org.postrider.processor.channel.OpenChannel;
import org.postrider.queue.attempt.AttemptResult;
import org.postrider.queue.attempt.AttemptState;
import org.postrider.queue.table.Throttles;
import org.postrider.queue.value.LinkKey;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.reports.runner.PackageSource;
import org.postrider.reports.runner.ReportRequest;
import org.postrider.schema.InterruptibleWaits;
import org.postrider.schema.Store;

/**
 * One attempt at a delivery. The report is rendered before the plugin is called, so that a plugin never holds a
 * connection through a long query, and never has to judge a query's failure.
 */
final class DeliveryWork {
    private static final Duration LONGEST_WAIT_FOR_RATE_LIMIT = Duration.ofMillis(300);

    /** A service that asks for no wait at all would otherwise be asked in a tight loop. */
    private static final Duration SHORTEST_THROTTLING = Duration.ofSeconds(1);

    private static final Duration FIRST_BACK_OFF = Duration.ofSeconds(5);
    private static final Duration LONGEST_BACK_OFF = Duration.ofMinutes(5);

    private final Attempt attempt;
    private final AttemptState state;
    private final Slot slot;
    private final Capacity capacity;
    private final Runnable onRendered;
    private final String channelName;
    private boolean isAllKept = true;

    /**
     * Prepares an attempt.
     *
     * @param onRendered told when a result has been stored that other tasks may be waiting for
     */
    DeliveryWork(Attempt attempt, Slot slot, Capacity capacity, Runnable onRendered) {
        this.attempt = attempt;
        this.slot = slot;
        this.capacity = capacity;
        this.onRendered = onRendered;
        state = attempt.state();
        channelName = requireNonNull(attempt.record().channel());
    }

    AttemptResult run() throws ReportException, BusyException, IOException {

        OpenChannel channel = attempt.context().channels().get(channelName);
        List<ReportFile> files = attempt.context().planner().files(channelName, attempt.plan());
        Settings settings = files.get(0).settings();
        List<PluginReport> reports = attempt.plan().parts().stream()
                .map(part -> new PluginReport(attempt, part))
                .toList();
        List<PackagedReport> packaged = packaged(reports);
        try {
            Destination destination = channel.plugin().destination(settings, files);
            state.goesTo(destination.target(), destination.recipients());
            if (attempt.record().origin().sample()) {
                state.note("a sample, in place of the real destination");
            }
            attempt.plan().notes().forEach(state::note);
            if (leaveOutDisabledUsers() && state.recipients().stream().allMatch(it -> it.status() == Status.SKIPPED)) {
                return new AttemptResult.Finished(Status.SKIPPED, "every recipient is a disabled user", false);
            }
            long rows = packaged.isEmpty() ? render(reports, channel.plugin().alsoRenders(settings)) : make(packaged);
            state.setRowCount(rows);
            if (rows == 0
                    && attempt.subscription().filter(Subscription::skipIfEmpty).isPresent()) {
                return new AttemptResult.Finished(Status.SKIPPED, "the report has no rows, and skipIfEmpty is set");
            }
            return deliver(channel, new PluginNotification(attempt, files, packaged.isEmpty() ? reports : packaged));
        } finally {
            reports.forEach(PluginReport::close);
            packaged.forEach(PackagedReport::close);
        }
    }

    /** Returns whether there were any. */
    private boolean leaveOutDisabledUsers() {
        List<String> disabled = state.recipients().stream()
                .map(Recipient::address)
                .filter(state::isOwed)
                .filter(attempt.current()::isDisabledAddress)
                .toList();
        for (String address : disabled) {
            state.set(new Recipient(address, Status.SKIPPED, "this user is disabled"));
            state.note(address + " was left out, as a disabled user");
        }
        return !disabled.isEmpty();
    }

    /** Returns none if the reports leave as they are rendered. */
    private List<PackagedReport> packaged(List<PluginReport> reports) {
        if (attempt.plan().packaging().isNone()) {
            return List.of();
        }
        return attempt.plan().groups().stream()
                .map(group -> new PackagedReport(
                        attempt,
                        group,
                        reports.stream()
                                .filter(report -> group.parts().stream()
                                        .anyMatch(part -> part.report().equals(report.name())))
                                .map(Source::new)
                                .toList()))
                .toList();
    }

    /** Returns how many rows they have. */
    private long make(List<PackagedReport> reports) throws ReportException, BusyException, IOException {
        long rows = 0;
        for (PackagedReport report : reports) {
            long own = 0;
            for (Format format : attempt.plan().sentFormats()) {
                Content content = report.make(format);
                isAllKept &= attempt.context().runner().isKept(content);
                if (content.fresh()) {
                    onRendered.run();
                }
                own = content.rows();
            }
            rows += own;
        }
        if (attempt.plan().packaging().hasPassword()) {
            state.note("protected with a password");
        }
        if (attempt.plan().packaging().openPgp() != null) {
            state.note("encrypted with OpenPGP");
        }
        return rows;
    }

    /** Returns how many rows they have. */
    private long render(List<PluginReport> reports, Set<String> furtherFormats)
            throws ReportException, BusyException, IOException {
        List<String> formats = Stream.concat(
                        attempt.plan().formats().stream().map(Format::name), furtherFormats.stream())
                .distinct()
                .toList();
        long rows = 0;
        for (PluginReport report : reports) {
            rows += render(report, formats);
        }
        return rows;
    }

    /** Returns how many rows it has. */
    private long render(PluginReport report, List<String> formats) throws ReportException, BusyException, IOException {
        long rows = 0;
        for (String format : formats) {
            rows = render(report, report.format(format)).rows();
        }
        return rows;
    }

    private Content render(PluginReport report, Format format) throws ReportException, BusyException, IOException {
        Content content = report.content(format);
        isAllKept &= attempt.context().runner().isKept(content);
        if (content.fresh()) {
            slot.noteQueried();
            onRendered.run();
            attempt.notesOnQueryingAgain(attempt.pinned().report(report.name()).dataSources())
                    .forEach(state::note);
            if (attempt.plan().rows().live()) {
                state.note("queried again, as was asked");
            } else if (attempt.record().rowCount() != null && !content.explainsItsRows()) {
                state.note("queried again, because the earlier file is no longer kept");
            }
        }

        return content;
    }

    private AttemptResult deliver(OpenChannel channel, PluginNotification notification) throws IOException {
        // The key is stored before anything is posted, so that a message's link outlasts a crash of its attempt.
        if (channel.isChat() && state.linkKey().isEmpty()) {
            state.setLinkKey(LinkKey.random());
            attempt.checkpoint();
        }
        BooleanSupplier isStopped = attempt.lease()::isInterrupted;
        if (!(isAllKept ? slot.enterChannel(isStopped) : slot.enterChannelPatiently(isStopped))
                || capacity.isThrottled(channelName, now())
                || !awaitRateLimit(channel.limits().spacing())
                || attempt.lease().isInterrupted()) {
            return new AttemptResult.HandedBack();
        }
        // This node may have been frozen for longer than its lease, with no heartbeat yet to tell it so.
        if (!attempt.lease().isGoodAt(now())) {
            attempt.checkpoint();
        }
        Outcome outcome = attempt(channel, notification);
        if (outcome instanceof Outcome.Throttled throttled) {
            return throttle(throttled, channel.retries());
        }
        if (outcome instanceof Outcome.Delivered && Edition.isAnyOutdated(notification)) {
            state.note("what had arrived before this replay was not sent again, and holds the earlier data");
        }
        // A crash repeats a delivery whose outcome is not committed, unless its plugin keeps notes from which to go on.
        // The others keep their place until that commit, so that no more are at risk than the channel has places.
        if (!state.userData().isEmpty()) {
            slot.leaveChannel();
        }
        return notification
                .overtaking()
                .postponement()
                .filter(it -> outcome instanceof Outcome.Retry)
                .orElseGet(() -> result(outcome, channel.retries()));
    }

    /** A wait of more than some hours is as good as an outage, so it is a retry, and holds no other work back. */
    private AttemptResult throttle(Outcome.Throttled throttled, RetryPolicy policy) {
        Duration wait = throttled.after().orElseGet(this::backOff);
        if (wait.compareTo(Throttles.LONGEST) > 0) {
            return new AttemptResult.Retry(throttled.message(), policy, Optional.of(wait));
        }
        Instant until = now().plus(Collections.max(List.of(wait, SHORTEST_THROTTLING)));
        capacity.throttleUntil(channelName, until);
        return new AttemptResult.Throttled(throttled.message(), until);
    }

    /** Waiting as long again as the throttling has lasted doubles the wait each time. */
    private Duration backOff() {
        Instant since = requireNonNullElse(attempt.lease().claim().throttledSince(), now());
        return Collections.min(List.of(Duration.between(since, now()).plus(FIRST_BACK_OFF), LONGEST_BACK_OFF));
    }

    private Instant now() {
        return attempt.context().store().clock().instant();
    }

    /** A plugin that throws or hangs costs one attempt and nothing else. */
    private Outcome attempt(OpenChannel channel, PluginNotification notification) {
        try {
            return notification.overtaking().conclude(notification, channel.deliver(notification));
        } catch (IOException e) {
            return new Outcome.Retry((state.status().isEmpty() ? "" : state.status() + ": ") + e.getMessage());
        }
    }

    /** Returns false if the channel's rate limit allows the next attempt too late to hold a worker for. */
    private boolean awaitRateLimit(Duration spacing) {
        if (spacing.isZero()) {
            return true;
        }
        Store store = attempt.context().store();
        Instant byThen = store.clock().instant().plus(LONGEST_WAIT_FOR_RATE_LIMIT);
        Instant allowed =
                store.patiently(tables -> tables.counters().takeSlot(channelName, spacing, tables.now(), byThen));
        if (allowed.isAfter(byThen)) {
            capacity.limitUntil(channelName, allowed.minus(LONGEST_WAIT_FOR_RATE_LIMIT.dividedBy(2)));
            return false;
        }
        return InterruptibleWaits.forAbout(Duration.between(store.clock().instant(), allowed));
    }

    /** A plugin sees one attempt. Whether everybody has the report is a matter of all of them. */
    private AttemptResult result(Outcome outcome, RetryPolicy policy) {
        List<Recipient> refused = state.recipients().stream()
                .filter(it -> it.status() == Status.FAILED)
                .toList();
        refused.stream()
                .filter(attempt.lease().task().recipients()::contains)
                .limit(5)
                .forEach(earlier -> state.note(earlier.address() + " was refused earlier: " + earlier.reply()));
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
            boolean someHaveIt = state.recipients().stream().anyMatch(it -> it.status() == Status.DELIVERED);
            status = someHaveIt || status == Status.PARTIAL ? Status.PARTIAL : Status.FAILED;
        }
        return new AttemptResult.Finished(status, outcome.message());
    }

    /** Renders a report for a packaged file as it would be rendered for a plugin. */
    private final class Source implements PackageSource {
        private final PluginReport report;

        Source(PluginReport report) {
            this.report = report;
        }

        @Override
        public ReportRequest request() {
            return report.request();
        }

        @Override
        public Content content(Format format) throws ReportException, BusyException, IOException {
            return render(report, format);
        }
    }
}
