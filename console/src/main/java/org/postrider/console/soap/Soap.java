package org.postrider.console.soap;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.postrider.config.Role;
import org.postrider.console.access.Authenticator;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Frontend;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.console.http.Route;
import org.postrider.console.http.Routes;
import org.postrider.console.service.EventSubmissionService;
import org.postrider.console.service.Services;
import org.postrider.model.definition.EventType;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.schema.value.ApiToken;
import org.w3c.dom.Element;

/** The web service, at the paths of a default and of a named instance. */
public record Soap(Services services, Authenticator authenticator) implements Frontend {
    public List<Route> routes() {
        var routes = new Routes(this, "");
        for (Endpoint endpoint : Endpoint.values()) {
            for (String folder : List.of("/ReportServer/", "/ReportServer_{instance}/")) {
                routes.open(
                                HandlerType.GET,
                                folder + endpoint.file(),
                                http -> Envelopes.xml(http, endpoint.wsdl(location(http, endpoint))))
                        .add(
                                HandlerType.POST,
                                folder + endpoint.file(),
                                Role.SUBSCRIBER,
                                Set.of(ApiToken.Scope.FIRE),
                                (http, caller) -> fire(http, caller, endpoint));
            }
        }
        return routes.list();
    }

    @Override
    public Caller identify(Context http) {
        return authenticator.byHeader(http, "soap");
    }

    @Override
    public void refuse(Context http, Refusal refusal) {
        Envelopes.fault(
                http,
                switch (refusal.status()) {
                    case UNAUTHORIZED, FORBIDDEN, TOO_MANY_REQUESTS -> "rsAccessDenied";
                    case NOT_FOUND -> "rsItemNotFound";
                    default -> refusal.status().isServerError() ? "rsInternalError" : "rsInvalidParameter";
                },
                refusal);
        // Windows clients send their password only when they are challenged.
        if (refusal.status() == HttpStatus.UNAUTHORIZED) {
            http.status(HttpStatus.UNAUTHORIZED).header("WWW-Authenticate", "Basic realm=\"Postrider\"");
        }
    }

    private void fire(Context http, Caller caller, Endpoint endpoint) {
        Element call = Envelopes.call(http);
        if (!call.getLocalName().equals("FireEvent")) {
            throw new InvalidValueException("Postrider answers only FireEvent, not " + Words.quote(call.getLocalName())
                    + "; its HTTP API has the rest");
        }
        String type = Envelopes.argument(call, "EventType");
        try {
            EventType.parse(type);
        } catch (InvalidValueException e) {
            Envelopes.fault(http, "rsUnknownEventType", Refusal.of(e));
            return;
        }
        EventSubmissionService service = services.eventSubmission(caller);
        service.fire(service.request(
                Input.of(Map.of("type", List.of(type), "name", List.of(Envelopes.argument(call, "EventData"))))));
        Envelopes.reply(http, "<FireEventResponse xmlns=\"" + endpoint.namespace() + "\"/>");
    }

    private String location(Context http, Endpoint endpoint) {
        String url = services.backend().settings().url();
        return url == null ? http.url() : url + "/ReportServer/" + endpoint.file();
    }
}
