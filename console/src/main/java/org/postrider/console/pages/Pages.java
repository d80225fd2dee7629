package org.postrider.console.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Map;
import org.postrider.console.access.Authenticator;
import org.postrider.console.http.Bodies;
import org.postrider.console.http.Route;
import org.postrider.console.http.Routes;
import org.postrider.console.service.Services;

/** All routes of the pages. */
public final class Pages {
    private static final Map<String, String> ASSETS =
            Map.of("console.css", "text/css", "console.js", "text/javascript", "icon.svg", "image/svg+xml");

    private Pages() {}

    public static List<Route> routes(Services desks, Authenticator gate, PageFrontend front) {
        var routes = new Routes(front, "");
        ASSETS.forEach((name, type) -> {
            byte[] bytes = Bodies.resource(name).getBytes(UTF_8);
            routes.open(
                    HandlerType.GET,
                    "/assets/" + name,
                    http -> http.contentType(type)
                            .header("Cache-Control", "max-age=300")
                            .result(bytes));
        });
        new AccountPages(desks, gate, front).addTo(routes);
        new OverviewPage(desks.site(), front).addTo(routes);
        new HistoryPages(desks, front).addTo(routes);
        new ReportPages(desks, front).addTo(routes);
        new DefinitionPages(desks, front).addTo(routes);
        new ActionPages(desks, front).addTo(routes);
        new EditorPages(desks, front).addTo(routes);
        return routes.list();
    }
}
