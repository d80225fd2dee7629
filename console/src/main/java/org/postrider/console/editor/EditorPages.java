package org.postrider.console.editor;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.config.Role;
import org.postrider.console.forms.Guard;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.console.http.Routes;
import org.postrider.console.pages.NextPage;
import org.postrider.console.pages.Page;
import org.postrider.console.pages.PageFrontend;
import org.postrider.console.parameters.ParameterForm;
import org.postrider.console.parameters.ParameterQuery;
import org.postrider.console.service.Backend;
import org.postrider.console.service.Services;
import org.postrider.console.service.VisibleCatalog;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** Serves the pages for subscribing, and changing or deleting a subscription. */
public record EditorPages(Services services, PageFrontend frontend) {
    public void addTo(Routes routes) {
        routes.get("/reports/{name}/subscribe", Role.SUBSCRIBER, this::start)
                .post("/reports/{name}/subscribe", Role.SUBSCRIBER, frontend.orAgain(this::subscribe, this::start))
                .get("/subscriptions/{name}/edit", Role.SUBSCRIBER, this::edit)
                .post("/subscriptions/{name}/edit", Role.SUBSCRIBER, frontend.orAgain(this::save, this::edit))
                .post("/subscriptions/{name}/delete", Role.SUBSCRIBER, this::delete)
                .post(
                        "/preview",
                        Role.SUBSCRIBER,
                        (http, caller) -> frontend.show(http, preview(Input.ofForm(http), caller)));
    }

    private void start(Context http, Caller caller) {
        Report report = services.reports(caller).report(http.pathParam("name"));
        Input form = frontend.returned(http)
                .orElseGet(() -> ParameterQuery.addTo(
                        SubscriptionForm.usual(
                                report,
                                freeName(report, caller),
                                caller,
                                services.backend().zone(caller)),
                        report,
                        Input.ofQuery(http)));
        frontend.show(http, model(caller, report, form, null, false));
    }

    private void subscribe(Context http, Caller caller) {
        Report report = services.reports(caller).report(http.pathParam("name"));
        Input form = Input.ofForm(http);
        if (form.flag("preview")) {
            frontend.changesNothing(http);
            frontend.show(http, model(caller, report, form, null, false));
            return;
        }
        Subscription made = services.subscriptions(caller)
                .create(form.required("name").strip(), runnable(form, report, caller, null));
        frontend.done(http, Page.path(made.key()), "You have subscribed.");
    }

    private void edit(Context http, Caller caller) {
        Optional<Input> orphan = frontend.returned(http).filter(form -> hasLostItsSubscription(form, http, caller));
        if (orphan.isPresent()) {
            Report report = services.reports(caller).report(orphan.get().required("report"));
            frontend.show(http, model(caller, report, orphan.get(), null, false));
            return;
        }
        Subscription own = editable(http, caller);
        Report report = report(own, caller);
        Input form = frontend.returned(http)
                .orElseGet(() -> SubscriptionForm.of(own, services.backend().yaml()));
        frontend.show(http, model(caller, report, form, own, frontend.wasStale(http)));
    }

    private void save(Context http, Caller caller) {
        Input form = Input.ofForm(http);
        if (hasLostItsSubscription(form, http, caller)) {
            throw Refusal.stale(
                    "nothing was saved, since " + Words.quote(http.pathParam("name"))
                            + " has been deleted, or is no longer yours to change; you can make a new subscription of what you typed");
        }
        Subscription own = editable(http, caller);
        Report report = report(own, caller);
        if (form.flag("preview")) {
            frontend.changesNothing(http);
            frontend.show(http, model(caller, report, form, own, false));
            return;
        }
        services.subscriptions(caller).replace(own.name(), runnable(form, report, caller, own), Guard.version(form));
        frontend.done(http, Page.path(own.key()), "Your changes are saved.");
    }

    private void delete(Context http, Caller caller) {
        String name = http.pathParam("name");
        List<Long> stopping = services.subscriptions(caller)
                .delete(name, Guard.version(Input.ofForm(http)))
                .stopping();
        String text = "Deleted " + Words.quote(name)
                + (stopping.isEmpty()
                        ? "."
                        : ", but what was being sent just then may still arrive; the history will tell.");
        frontend.go(http, new NextPage("/subscriptions", new Page.Notice(!stopping.isEmpty(), text)));
    }

    /** Such a form can still make a new subscription, since it names its report. */
    private boolean hasLostItsSubscription(Input form, Context http, Caller caller) {
        VisibleCatalog catalog = services.catalog(caller);
        return form.text("report") != null
                && catalog.findSubscription(http.pathParam("name"))
                        .filter(catalog::mayChange)
                        .isEmpty();
    }

    private String freeName(Report report, Caller caller) {
        VisibleCatalog catalog = services.catalog(caller);
        String stem = Words.cut(caller.name() + "-" + report.name(), Key.LONGEST_NAME - 10);
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? stem : stem + "-" + n)
                .filter(it -> catalog.findSubscription(it).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /**
     * A subscription that was made through the API may hold more than the form does, and saving the form would lose
     * that.
     */
    private Subscription editable(Context http, Caller caller) {
        Subscription own = services.subscriptions(caller).own(http.pathParam("name"));
        List<String> lacking = new LackingKeys(
                        own, report(own, caller), services.backend().yaml())
                .on(services.backend().configuration().channelKinds());
        if (!lacking.isEmpty()) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    own.key() + " has settings that this form lacks: " + String.join(", ", lacking)
                            + "; change it through the API, or delete it and subscribe again");
        }
        return own;
    }

    /** Returns the keys of the subscription that the form describes, unless it could never run. */
    private Map<String, Object> runnable(Input form, Report report, Caller caller, @Nullable Subscription old) {
        Map<String, Value> values =
                parameters(caller, report, form).templatesToSave(old == null ? null : old.parameters());
        Map<String, Object> keys = keys(form, report, values);
        Object schedule = keys.get("schedule");
        if (schedule != null) {
            SchedulePreview.comingTimes(
                    services.subscriptions(caller).timetable(schedule),
                    services.backend().now());
        }
        return keys;
    }

    private List<EditConflict> conflicts(Subscription saved, Input form, Report report, ParameterForm parameters) {
        return EditConflict.between(
                keys(SubscriptionForm.of(saved, services.backend().yaml()), report, saved.parameters()),
                keys(form, report, parameters.templates()));
    }

    private Map<String, Object> keys(Input form, Report report, Map<String, Value> parameters) {
        return SubscriptionForm.keys(
                form, report, parameters, services.backend().configuration().channelKinds());
    }

    private ParameterForm parameters(Caller caller, Report report, Input form) {
        Backend backend = services.backend();
        return services.parameters(caller)
                .toSubscribe(report, form, backend.now().atZone(backend.zone(caller)));
    }

    private Report report(Subscription subscription, Caller caller) {
        services.catalog(caller).access().lostReport(subscription).ifPresent(why -> {
            throw Refusal.forbidden(why);
        });
        return services.reports(caller).report(subscription.report());
    }

    private SchedulePreview preview(Input form, Caller caller) {
        return SchedulePreview.of(
                form, services.subscriptions(caller), services.backend().now());
    }

    private EditorModel model(Caller caller, Report report, Input form, @Nullable Subscription old, boolean wasStale) {
        ParameterForm parameters = parameters(caller, report, form);
        VisibleCatalog catalog = services.catalog(caller);
        return new EditorModel(
                report,
                old == null ? Page.path(report.key()) + "/subscribe" : Page.path(old.key()) + "/edit",
                old == null ? null : requireNonNullElse(Guard.version(form), catalog.versionOf(old)),
                form,
                parameters,
                old == null ? List.of() : old.after(),
                preview(form, caller),
                old != null && wasStale ? conflicts(old, form, report, parameters) : List.of(),
                catalog,
                services.backend().formats(),
                services.backend().configuration().channelKinds(),
                SenderChoices.of(caller, catalog.channels(), services.backend().machine()));
    }
}
