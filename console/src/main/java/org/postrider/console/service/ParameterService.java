package org.postrider.console.service;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.config.Role;
import org.postrider.console.http.Input;
import org.postrider.console.http.Urls;
import org.postrider.console.parameters.ChoiceLookup;
import org.postrider.console.parameters.ParameterForm;
import org.postrider.console.parameters.Questions;
import org.postrider.model.definition.ChoiceSource;
import org.postrider.model.definition.Choices;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.Watch;
import org.postrider.model.placeholder.RunFacts;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Locales;
import org.postrider.model.text.Value;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Prompt;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Session;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.value.Pause;

/** Fills in parameter forms. A report's choices may take queries, so only its viewers get them. */
public final class ParameterService {
    private static final Duration LONGEST_FOR_CHOICES = Duration.ofSeconds(20);

    private final VisibleCatalog catalog;
    private final Backend backend;
    private final ChoiceSlots slots;

    ParameterService(VisibleCatalog catalog, ChoiceSlots slots) {
        this.catalog = catalog;
        this.slots = slots;
        backend = catalog.backend();
    }

    /** Returns the form for running a report now. The zone of {@code now} decides which day "today" is. */
    public ParameterForm toView(Report report, Input input, ZonedDateTime now) {
        return questions(report, input, now, catalog.caller().name()).forARun(input, refreshPath(report));
    }

    /** Returns the form for a report that is not stored. Its caller has checked that they may run it. */
    public ParameterForm toPreview(Report report, Input input, ZonedDateTime now) {
        return withChoices(report, RunFacts.of(report, now), catalog.caller().name(), locale(input), true)
                .forARun(input, null);
    }

    /** Returns the editor's form. An admin who changes another's subscription gets the choices that its owner has. */
    public ParameterForm toSubscribe(Report report, Input input, ZonedDateTime now) {
        String owner = catalog.findSubscription(input.typed("name"))
                .filter(catalog::mayChange)
                .map(Subscription::owner)
                .orElse(catalog.caller().name());
        return questions(report, input, now, owner).forASubscription(input, refreshPath(report));
    }

    /** Returns the form for one run of a subscription, whose values stand in for its first report's defaults. */
    public ParameterForm toRun(Subscription subscription, Input input) {
        Report stored = catalog.stored().report(subscription.report());
        Map<String, Value> own = subscription.parametersOf(stored.name());
        Report report = stored.with(stored.parameters().stream()
                .map(it -> Optional.ofNullable(own.get(it.name()))
                        .map(it::withDefault)
                        .orElse(it))
                .toList());
        checkMaySet(report, input);
        RunFacts facts = RunFacts.of(subscription, catalog.stored(), due(subscription, input));
        Questions questions = catalog.access().maySeeAs(subscription.owner(), List.of(report.name()))
                ? withChoices(report, facts, subscription.owner(), subscription.locale())
                : withoutChoices(report, facts);
        return questions.forARun(input, refreshPath(subscription));
    }

    /** Returns the form for one run of a job. A watched file is asked for as if its name were a parameter. */
    public ParameterForm toRun(Job job, Input input) {
        catalog.caller().require(Role.OPERATOR);
        Stream<Prompt> file = job.onFile().stream()
                .map(watch -> new Prompt(
                        new Parameter(Watch.OnFile.FILE_NAME, ParameterType.TEXT, false, null),
                        "The file's name, like " + watch.pattern(),
                        Prompt.Use.SHOWN,
                        new Prompt.Takes(false, false, false)));
        return new Questions(
                        job,
                        Stream.concat(file, Prompt.allOf(job).stream()).toList(),
                        RunFacts.of(job, catalog.stored(), due(job, input), null),
                        ChoiceLookup.NONE)
                .forARun(input, refreshPath(job));
    }

    private Questions questions(Report report, Input input, ZonedDateTime now, String user) {
        checkMaySet(report, input);
        RunFacts facts = RunFacts.of(report, now);
        return catalog.mayView(report.name())
                ? withChoices(report, facts, user, locale(input))
                : withoutChoices(report, facts);
    }

    private void checkMaySet(Report report, Input input) {
        catalog.access().checkMaySet(input.under("parameters").keySet(), List.of(report.name()));
    }

    private Questions withChoices(Report report, RunFacts facts, String user, @Nullable Locale locale) {
        return withChoices(report, facts, user, locale, false);
    }

    private Questions withChoices(
            Report report, RunFacts facts, String user, @Nullable Locale locale, boolean isPreview) {
        return new Questions(
                report,
                backend.engines().prompts(report),
                facts,
                values -> choices(
                        new RenderRequest(
                                        report.within(LONGEST_FOR_CHOICES),
                                        values,
                                        facts.due(),
                                        user,
                                        backend.configuration().locale())
                                .in(locale),
                        isPreview));
    }

    /** Whoever may not see a report's choices types the values. */
    private Questions withoutChoices(Report report, RunFacts facts) {
        List<Prompt> prompts = backend.engines().prompts(report).stream()
                .map(it -> it.parameter().choices() instanceof ChoiceSource.Listed
                        ? it
                        : new Prompt(
                                it.parameter(),
                                it.label(),
                                it.use(),
                                new Prompt.Takes(
                                        false, it.takes().noValue(), it.takes().blank())))
                .toList();
        return new Questions(report, prompts, facts, ChoiceLookup.NONE);
    }

    private Map<String, Choices> choices(RenderRequest request, boolean isPreview) throws ReportException {
        Optional<String> closed = Permission.closedDataSource(catalog.stored(), request.report());
        if (closed.isPresent()) {
            throw ReportException.permanent(closed.get(), null);
        }
        // Any link can have a form shown, so its queries commit nothing. They do when the report runs.
        boolean isRehearsal = isPreview || WritingReports.of(backend).include(request.report());
        var cancellation = new Cancellation();
        slots.take(catalog.caller().name());
        try (Session session = isRehearsal
                ? backend.databases().rehearsal(cancellation)
                : backend.databases().live(cancellation)) {
            Map<String, Choices> choices = backend.engines().choices(request, query -> {
                checkNotPaused(query.dataSource());
                return session.query(query);
            });
            session.commit();
            return choices;
        } finally {
            slots.giveBack(catalog.caller().name());
        }
    }

    private void checkNotPaused(String dataSource) throws ReportException {
        Optional<Pause> pause = backend.inspector().activePauses().find(Pause.Scope.DATA_SOURCE, dataSource);
        if (pause.isPresent()) {
            throw ReportException.temporary(pause.get().explain("is") + "; try again later", null);
        }
    }

    private Instant due(Definition definition, Input input) {
        return ifItFits(() -> new EventSubmissionService(catalog).due(definition, input))
                .orElseGet(backend::now);
    }

    private static @Nullable Locale locale(Input input) {
        return ifItFits(() -> input.optional("locale", Locales::parse)).orElse(null);
    }

    /** The form must be shown although one of its other fields has a mistake, which is told when it is sent. */
    private static <T> Optional<T> ifItFits(Supplier<@Nullable T> field) {
        try {
            return Optional.ofNullable(field.get());
        } catch (InvalidValueException toldWhenSent) {
            return Optional.empty();
        }
    }

    private static String refreshPath(Definition definition) {
        return "/" + definition.kind().plural() + "/" + Urls.encode(definition.name()) + "/parameters";
    }
}
