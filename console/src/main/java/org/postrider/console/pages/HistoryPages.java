package org.postrider.console.pages;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.postrider.admin.Inspector;
import org.postrider.admin.Selection;
import org.postrider.config.Role;
import org.postrider.console.http.Bodies;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.console.http.Routes;
import org.postrider.console.http.Urls;
import org.postrider.console.operating.AuditModel;
import org.postrider.console.operating.BulkActionPages;
import org.postrider.console.operating.HistoryFilters;
import org.postrider.console.operating.HistoryModel;
import org.postrider.console.operating.RecordModel;
import org.postrider.console.operating.SentFilesModel;
import org.postrider.console.service.ResultPage;
import org.postrider.console.service.SentFileService;
import org.postrider.console.service.Services;
import org.postrider.model.text.InvalidValueException;
import org.postrider.schema.value.AuditEntry;

/** The history, a record's page and its files, and the audit trail. */
record HistoryPages(Services services, PageFrontend frontend) {
    void addTo(Routes routes) {
        routes.get("/history", Role.SUBSCRIBER, this::history)
                .get("/runs/{id}", Role.SUBSCRIBER, this::record)
                .get("/runs/{id}/file", Role.SUBSCRIBER, this::file)
                .get("/runs/{id}/files", Role.SUBSCRIBER, this::files)
                .get("/audit", Role.OPERATOR, this::audit);
        new BulkActionPages(services, frontend).addTo(routes);
    }

    /** Returns the query of the next page, or an empty text on the last page. */
    static String next(Context http, ResultPage<?> slice) {
        return slice.next() == null ? "" : Urls.queryWith(http, ResultPage.CURSOR, slice.next());
    }

    private void history(Context http, Caller caller) {
        Input input = Input.ofQuery(http);
        Map<String, String> filter = HistoryFilters.of(input);
        try {
            ResultPage<Selection.Entry> found = services.history(caller).search(input);
            frontend.show(http, new HistoryModel(input, filter, found.items(), next(http, found), false));
        } catch (InvalidValueException e) {
            frontend.showAgain(http, Refusal.of(e), new HistoryModel(input, filter, List.of(), "", true));
        }
    }

    private void record(Context http, Caller caller) {
        long id = Input.id(http.pathParam("id"));
        Inspector.RecordDetails details = services.history(caller).record(id);
        if (details.job() != null) {
            new JobRunPages(services, frontend).show(http, caller, details);
        } else {
            frontend.show(
                    http, new RecordModel(details, services.sentFiles(caller).listOf(id), services.catalog(caller)));
        }
    }

    /**
     * A program gets the file. A browser that follows a message's link gets a page, since a download would leave it on
     * the sign-in form.
     */
    private void file(Context http, Caller caller) throws IOException {
        long id = Input.id(http.pathParam("id"));
        Input input = Input.ofQuery(http);
        // Some libraries ask for text/html too, but only browsers ask for this type.
        boolean isBrowser = String.valueOf(http.header("Accept")).contains("application/xhtml+xml");
        if (isBrowser && input.typed("name").isEmpty()) {
            String linkKey = input.typed(SentFileService.LINK_KEY);
            frontend.go(
                    http,
                    "/runs/" + id + "/files"
                            + (linkKey.isEmpty() ? "" : "?" + SentFileService.LINK_KEY + "=" + Urls.encode(linkKey)));
        } else {
            Bodies.send(http, services.sentFiles(caller).file(id, input));
        }
    }

    private void files(Context http, Caller caller) {
        SentFileService service = services.sentFiles(caller);
        long id = Input.id(http.pathParam("id"));
        frontend.show(http, new SentFilesModel(service.delivery(id, Input.ofQuery(http)), service.keeping()));
    }

    private void audit(Context http, Caller caller) {
        Input input = Input.ofQuery(http);
        try {
            ResultPage<AuditEntry> found = services.history(caller).audit(input);
            frontend.show(http, new AuditModel(input, found.items(), next(http, found)));
        } catch (InvalidValueException e) {
            frontend.showAgain(http, Refusal.of(e), new AuditModel(input, List.of(), ""));
        }
    }
}
