package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.TakenOverException;
import org.postrider.jobs.JobAttempt;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.model.placeholder.RunFacts;
import org.postrider.model.text.InvalidValueException;
import org.postrider.queue.attempt.AttemptState;
import org.postrider.queue.attempt.Checkpoint;
import org.postrider.queue.attempt.Effect;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.usage.Execution;
import org.postrider.queue.usage.StartedBy;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.LinkKey;
import org.postrider.queue.value.Plan;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.reports.runner.ExecutionMeter;
import org.postrider.reports.runner.Permission;
import org.postrider.reports.runner.ReportRequest;
import org.postrider.schema.value.StoredCatalog;

/** One attempt at a task: what it holds, the definitions that apply, and what it finds. */
record Attempt(
        TaskContext context, Lease lease, Plan plan, StoredCatalog pinned, StoredCatalog current, AttemptState state) {
    HistoryRecord record() {
        return lease.record();
    }

    /**
     * Returns one of the task's reports with its parameters. A replay may meet a report that has gained or lost some since.
     *
     * @throws InvalidValueException if they no longer fit
     */
    ReportRequest request(Plan.Part part) {
        Report report = pinned.report(part.report());

        ZonedDateTime due = record().origin().due();
        Optional<Subscription> subscription =
                subscription().filter(it -> it.reports().contains(report.name()));
        ParameterValues values = ParameterValues.restore(
                report,
                part.parameters(),
                subscription.map(it -> it.parametersOf(report.name())).orElse(Map.of()),
                subscription.map(it -> RunFacts.of(it, pinned, due.toInstant())).orElse(RunFacts.of(report, due)));
        return new ReportRequest(
                requireNonNull(record().run()),
                report,
                pinned.version(report.key()).orElseThrow(),
                values,
                due,
                plan.rows(),
                part.snapshotKey(),
                record().subject().subscription() == null ? "" : Permission.owner(current, record().subject()),
                locale(),
                isRehearsal());
    }

    /** Says why today's rights forbid the task, whatever they were when it was queued. */
    Optional<String> refusal() {
        Optional<String> ofOwner = record().subject().subscription() == null
                ? Optional.empty()
                : Permission.refusal(current, record().subject(), plan);
        return ofOwner.or(() -> plan.reports().stream()
                .flatMap(name -> pinned.findReadable(new Key(Kind.REPORT, name)).stream())
                .flatMap(report -> Permission.closedDataSource(current, (Report) report).stream())
                .findFirst());
    }

    /** A run keeps the locale that it started with. A fresh replay is a new run, and takes today's. */
    private @Nullable Locale locale() {
        Optional<Subscription> today = subscription().filter(it -> plan.rows().live());
        return today.isPresent() ? today.get().locale() : plan.locale();
    }

    /** Tells whether the task only makes a sample or a copy, for which no query may commit. */
    boolean isRehearsal() {
        return plan.rehearsal() != null;
    }

    /** Returns what the record should say if queries that commit are run a second time, and so may miss the rows that they marked. */
    List<String> notesOnQueryingAgain(Collection<String> dataSources) throws ReportException {
        boolean isAgain = lease.claim().retries() > 0 || lease.claim().lostLeases() > 0;
        for (String dataSource : isAgain && !isRehearsal() ? dataSources : List.<String>of()) {
            if (context.databases().reportsWrite(dataSource)) {
                return List.of(
                        "an earlier attempt may have committed what its queries write to data source " + dataSource);
            }
        }
        return List.of();
    }

    /**
     * Queries or renders a report, and has that logged together with the attempt's end.
     *
     * @param format null for a refresh
     */
    Content execute(ReportRequest request, @Nullable Format format, ExecutionMeter.Work<Content, BusyException> work)
            throws ReportException, BusyException, IOException {
        var logged = new Execution.Request(
                request.report().name(),
                startedBy(),
                request.user().isEmpty() ? null : request.user(),
                format == null ? null : format.name(),
                request.parameters().texts(),
                new Execution.Task(
                        record().id(), request.run().id(), record().subject().subscription()));
        return ExecutionMeter.measure(logged, context.store().clock(), lease.cancellation(), state::log, work);
    }

    private StartedBy startedBy() {
        return switch (plan.work()) {
            case SNAPSHOT, HISTORY -> StartedBy.SNAPSHOT;
            case FILL_CACHE -> StartedBy.CACHE_REFRESH;
            case DELIVER, PREPARE, JOB -> isRehearsal() ? StartedBy.SAMPLE : StartedBy.SUBSCRIPTION;
        };
    }

    /** Returns the link to a delivery's file, or empty if the installation has no console. */
    Optional<URI> link(String report) {
        long id = record().id();
        // A channel may have been given another type since an earlier attempt.
        Optional<LinkKey> key = state.linkKey()
                .filter(it -> context.channels()
                        .get(requireNonNull(record().channel()))
                        .isChat());
        return Optional.ofNullable(context.links())
                .map(console ->
                        key.map(it -> console.ofFile(id, report, it)).orElseGet(() -> console.ofFile(id, report)));
    }

    JobAttempt atJob() {
        return new JobAttempt(
                context.forJobs(),
                lease.task(),
                plan,
                pinned,
                current,
                state,
                lease.cancellation(),
                lease.withdrawal());
    }

    Optional<Subscription> subscription() {
        return Optional.ofNullable(record().subject().subscription()).flatMap(pinned::findSubscription);
    }

    /**
     * Saves the state and extends the lease.
     *
     * @throws TakenOverException if another node has taken the task over
     */
    void checkpoint() throws IOException {
        if (!Checkpoint.of(lease.task(), state, context.settings().lease(), Effect.NONE)
                .saveIn(context.store())) {
            throw new TakenOverException(context.store()
                    .patiently(tables -> HistorySearch.in(tables).find(record().id()))
                    .map(HistoryRecord::userData)
                    .orElse(Map.of()));
        }
    }
}
