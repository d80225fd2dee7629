package org.postrider.console.pages;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.postrider.config.Role;
import org.postrider.console.http.Bodies;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.console.http.Routes;
import org.postrider.console.service.Backend;
import org.postrider.console.service.ReportService;
import org.postrider.console.service.Services;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.Report;
import org.postrider.model.text.InvalidValueException;
import org.postrider.reports.api.ReportException;

/** The reports that somebody may run. */
record ReportPages(Services desks, PageFrontend front) {
    void addTo(Routes routes) {
        routes.get(
                        "/reports/{name}",
                        Role.SUBSCRIBER,
                        (http, caller) -> front.show(http, "report", model(http, caller, Input.ofQuery(http))))
                .post("/reports/{name}/render", Role.SUBSCRIBER, this::render)
                .post("/reports/{name}/parameters", Role.SUBSCRIBER, this::parameters);
    }

    /** The usual ones first. */
    static List<String> formats(Backend site) {
        List<String> usual = List.of("pdf", "xlsx", "csv");
        return Stream.concat(usual.stream(), site.engines().formats().stream().sorted())
                .distinct()
                .toList();
    }

    /** A form has one text area for a parameter that takes several values. */
    static void splitLists(Report report, Input input) {
        report.parameters().stream()
                .filter(Parameter::multiple)
                .forEach(it -> input.splitLines("parameters." + it.name()));
    }

    /** The fields alone, for a form in which a choice has changed that others may depend on. */
    private void parameters(Context http, Caller caller) {
        ReportService desk = desks.reports(caller);
        Report report = desk.report(http.pathParam("name"));
        Input input = Input.ofForm(http);
        splitLists(report, input);
        front.show(
                http,
                "parts/parameters",
                Map.of("form", desk.form(report, input), "input", input, "isTemplate", input.text("repeat") != null));
    }

    private void render(Context http, Caller caller) throws IOException {
        ReportService desk = desks.reports(caller);
        Report report = desk.report(http.pathParam("name"));
        Input input = Input.ofForm(http);
        splitLists(report, input);
        try {
            if (input.flag("show")) {
                Bodies.show(http, desk.render(report, input.with("format", "html")));
            } else {
                Bodies.send(http, desk.render(report, input));
            }
        } catch (InvalidValueException | ReportException | Refusal e) {
            front.showAgain(http, Refusal.of(e), "report", model(http, caller, input));
        }
    }

    private Map<String, Object> model(Context http, Caller caller, Input input) {
        ReportService desk = desks.reports(caller);
        Report report = desk.report(http.pathParam("name"));
        return Map.of(
                "report",
                report,
                "input",
                input,
                "parameters",
                desk.form(report, input),
                "sight",
                desks.sight(caller),
                "snapshots",
                desk.snapshots(report),
                "formats",
                formats(desks.site()));
    }
}
