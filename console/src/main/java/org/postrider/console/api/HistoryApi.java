package org.postrider.console.api;

import io.javalin.http.Context;
import org.postrider.admin.Inspector;
import org.postrider.admin.json.ActionJson;
import org.postrider.admin.json.BulkResultJson;
import org.postrider.admin.json.RecordJson;
import org.postrider.admin.json.RunJson;
import org.postrider.config.Role;
import org.postrider.console.http.Bodies;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Input;
import org.postrider.console.http.Routes;
import org.postrider.console.service.HistoryService;
import org.postrider.console.service.Services;
import org.postrider.model.text.Words;

/** Serves history records, their files, and the audit trail. */
record HistoryApi(Services services) {
    void addTo(Routes routes) {
        routes.get(
                        "/history",
                        Role.SUBSCRIBER,
                        (http, caller) ->
                                Replies.page(http, services.runs(caller).history(Input.ofQuery(http)), RecordJson::of))
                .get("/history/{id}", Role.SUBSCRIBER, this::run)
                .get(
                        "/history/{id}/file",
                        Role.SUBSCRIBER,
                        (http, caller) -> Bodies.send(
                                http, services.runs(caller).file(Input.id(http.pathParam("id")), Input.ofQuery(http))))
                .get(
                        "/audit",
                        Role.OPERATOR,
                        (http, caller) ->
                                Replies.page(http, services.runs(caller).audit(Input.ofQuery(http)), ActionJson::of));
        for (HistoryService.Verb verb : HistoryService.Verb.values()) {
            routes.post("/" + Words.label(verb), Role.OPERATOR, (http, caller) -> {
                HistoryService.Done done = services.runs(caller).act(verb, Input.ofJson(http));
                Replies.json(http, BulkResultJson.of(verb.done(), done.tally(), done.dryRun()));
            });
        }
    }

    private void run(Context http, Caller caller) {
        HistoryService service = services.runs(caller);
        Inspector.RunDetails run = service.run(Input.id(http.pathParam("id")));
        Replies.json(
                http,
                RunJson.of(
                        run,
                        service.files(run.entry().record()).entrySet().stream()
                                .map(it -> RunJson.ofFile(it.getKey(), it.getValue()))
                                .toList()));
    }
}
