package org.postrider.console.viewer;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Departure;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.console.http.Urls;
import org.postrider.console.pages.Notices;
import org.postrider.console.pages.Page;
import org.postrider.console.pages.PageFrontend;
import org.postrider.console.parameters.ParameterForm;
import org.postrider.console.publishing.VersionService;
import org.postrider.console.service.Reading;
import org.postrider.console.service.Services;
import org.postrider.console.service.ViewerService;
import org.postrider.model.definition.Report;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Locales;
import org.postrider.reports.api.ReportException;

/** One request for a report's page. It goes on with the rows that its address names, or else runs the report. */
record ReportVisit(
        Services services, PageFrontend frontend, Context http, Caller caller, ViewerService viewer, Report report) {
    /** The form's own field {@code back} is where a refused form returns to. */
    static final String CAME_FROM = "cameFrom";

    private static final Page.Notice RUN_ANEW = new Page.Notice(
            false,
            "The report has been run anew, because the rows of this address had expired or were somebody else’s.");
    private static final Page.Notice AWAITS_BUTTON =
            new Page.Notice(false, "This report may change data, so it runs only when you choose View report.");
    private static final Page.Notice VALUES_GONE = new Page.Notice(
            true, "The rows of this address are no longer kept, and it does not hold their values. Choose them again.");

    void show() throws IOException {
        Input input = Input.ofQuery(http);
        ViewAddress address = ViewAddress.of(report, input);
        String back = back(input.text(ViewAddress.BACK));
        input.end();
        if (!viewer.catalog().mayView(report.name())) {
            frontend.show(http, model(null, back, null, null, null));
            return;
        }
        Optional<Reading> kept =
                address.viewing() == null ? Optional.empty() : viewer.resume(report, address.viewing());
        if (kept.isPresent()) {
            try (Reading reading = kept.get()) {

                if (address.names(reading)) {
                    show(reading, address, null);
                    return;
                }
            }
        }
        if (isInPlace()) {
            throw new Refusal(HttpStatus.GONE, ViewerPages.GONE);
        }
        if (address.selection() == null) {
            frontend.show(http, model(form(Input.ofQuery("")), back, null, VALUES_GONE, null));
        } else {
            run(address, address.selection(), back, address.viewing() != null && kept.isEmpty() ? RUN_ANEW : null);
        }
    }

    /** Answers the parameters' form, by going to the address of its values. */
    void submit() throws IOException {
        Input input = Input.ofForm(http);
        ParameterForm form = form(input);
        String back = back(input.text(CAME_FROM));
        if (!form.isComplete()) {
            frontend.changesNothing(http);
            frontend.show(http.status(HttpStatus.BAD_REQUEST), model(form, back, null, null, null));
            return;
        }
        Input values = Input.ofQuery(form.query());
        String locale = input.text("locale");
        String selection = ViewAddress.selection(locale == null ? values : values.with("locale", locale));
        ViewAddress address = ViewAddress.of(report, selection);
        try {
            if (ViewAddress.fits(selection) && !services.reports(caller).mayWrite(report)) {
                frontend.changesNothing(http);
                frontend.go(http, address.path("", back.isEmpty() ? "" : ViewAddress.BACK + "=" + Urls.encode(back)));
                return;
            }
            try (Reading reading = open(choice(input, form, address, true), selection, back)) {
                frontend.go(http, address.reading(reading.id(), selection).path());
            }
        } catch (InvalidValueException | ReportException | Refusal e) {
            fail(e, form, back, null);
        }
    }

    ViewerService.Choice choice(Input input, ViewAddress address) {
        return choice(input, formUnlessSnapshot(input), address, false);
    }

    private void run(ViewAddress address, String selection, String back, Page.@Nullable Notice notice)
            throws IOException {
        Input input = Input.ofQuery(selection);
        ParameterForm form = formUnlessSnapshot(input);
        if (form != null && !form.isComplete()) {
            frontend.show(http, model(form, back, null, null, null));
            return;
        }
        try {
            ViewerService.Choice choice = choice(input, form, address, false);
            if (viewer.awaitsButton(report, choice)) {
                frontend.show(http, model(form, back, null, AWAITS_BUTTON, null));
                return;
            }
            try (Reading reading = open(choice, selection, back)) {
                if (form != null) {
                    reading.form(() -> form);
                }
                show(reading, address, notice);
            }
        } catch (InvalidValueException | ReportException | Refusal e) {
            fail(e, form, back, e instanceof Refusal ? null : address.anew());
        }
    }

    private Reading open(ViewerService.Choice choice, String selection, String back)
            throws IOException, ReportException {
        viewer.shortcuts().noteViewed(report);
        try (var departure = new Departure(http)) {
            return viewer.open(
                    report,
                    choice,
                    Map.of(ViewAddress.SELECTION, selection, ViewAddress.BACK, back),
                    departure.cancellation());
        }
    }

    private void show(Reading reading, ViewAddress asked, Page.@Nullable Notice notice) throws IOException {
        Input values = Input.ofQuery(reading.remark(ViewAddress.SELECTION));
        ParameterForm form = values.text("snapshot") == null && !isInPlace() ? reading.form(() -> form(values)) : null;
        String back = reading.remark(ViewAddress.BACK);
        ViewAddress address = asked.reading(reading.id(), reading.remark(ViewAddress.SELECTION));
        Shown shown;
        try (var departure = new Departure(http)) {
            shown = Shown.of(reading, address, departure.cancellation());
        } catch (ReportException | Refusal e) {
            fail(e, form, back, null);
            return;
        }
        frontend.show(http, model(form, back, shown, notice, null));
    }

    private void fail(Exception failure, @Nullable ParameterForm form, String back, @Nullable ViewAddress exportable) {
        Refusal refusal = Refusal.of(failure);
        Page.Notice notice = Notices.ofRefusal(refusal.reason());
        frontend.show(http.status(refusal.status()), model(form, back, null, notice, exportable));
    }

    private ViewerModel model(
            @Nullable ParameterForm form,
            String back,
            @Nullable Shown shown,
            Page.@Nullable Notice notice,
            @Nullable ViewAddress exportable) {
        return new ViewerModel(
                report,
                viewer.catalog().mayView(report.name()),
                VersionService.mayRead(report, viewer.catalog()),
                !isInPlace() && viewer.shortcuts().isFavourite(report),
                !isInPlace() && !viewer.snapshots(report).isEmpty(),
                frontend.returned(http).map(this::form).orElse(form),
                locale(shown),
                back,
                services.backend().formats(),
                shown,
                notice,
                exportable);
    }

    private static ViewerService.Choice choice(
            Input input, @Nullable ParameterForm form, ViewAddress address, boolean isDeliberate) {
        return new ViewerService.Choice(
                form == null ? Map.of() : form.values(),
                form == null ? input.optional("snapshot", Input::id) : null,
                input.optional("locale", Locales::parse),
                address.state(),
                isDeliberate);
    }

    private @Nullable ParameterForm formUnlessSnapshot(Input input) {
        if (input.text("snapshot") == null) {
            return form(input);
        }
        if (!input.under("parameters").isEmpty() || input.text("locale") != null) {
            throw new InvalidValueException(
                    "a snapshot has the values and the locale that it was taken with; leave them out");
        }
        return null;
    }

    /** Returns the locale that the address or its form has asked for, which other values keep. */
    private @Nullable String locale(@Nullable Shown shown) {
        if (shown != null) {
            return Input.ofQuery(requireNonNullElse(shown.address().selection(), ""))
                    .text("locale");
        }
        return (http.method().equals(HandlerType.POST) ? Input.ofForm(http) : Input.ofQuery(http)).text("locale");
    }

    private ParameterForm form(Input input) {
        return services.parameters(caller)
                .toView(report, input, frontend.page(http).now());
    }

    /** The viewer's script asks for another page of the rows that it shows. It needs no form, and wants no new query. */
    private boolean isInPlace() {
        return http.header("Postrider-In-Place") != null;
    }

    private static String back(@Nullable String typed) {
        String path = PageFrontend.local(typed);
        return path.startsWith("/reports/") ? path : "";
    }
}
