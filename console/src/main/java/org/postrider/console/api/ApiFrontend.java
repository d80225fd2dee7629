package org.postrider.console.api;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.postrider.admin.json.JsonObject;
import org.postrider.console.access.Authenticator;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Frontend;
import org.postrider.console.http.Refusal;

/** Callers come with a header, never with a cookie, and are refused with RFC 9457's problem details. */
public record ApiFrontend(Authenticator authenticator) implements Frontend {
    @Override
    public Caller identify(Context http) {
        return authenticator.byHeader(http, "api");
    }

    @Override
    public void refuse(Context http, Refusal refusal) {
        if (refusal.status() == HttpStatus.UNAUTHORIZED) {
            http.header("WWW-Authenticate", "Bearer realm=\"Postrider\"");
        }
        var problem = new JsonObject()
                .put("type", "about:blank")
                .put("title", refusal.status().getMessage())
                .put("status", refusal.status().getCode())
                .put("detail", refusal.reason());
        if (!refusal.mistakes().isEmpty()) {
            problem.put(
                    "mistakes",
                    refusal.mistakes().stream()
                            .map(it -> new JsonObject()
                                    .put("line", it.place().line())
                                    .put("column", it.place().column())
                                    .put("message", it.message()))
                            .toList());
        }
        http.status(refusal.status()).contentType("application/problem+json").result(Replies.bytes(problem));
    }
}
