package org.postrider.console.metrics;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.postrider.admin.Health;
import org.postrider.admin.Inspector;
import org.postrider.config.ListenAddress;
import org.postrider.config.Role;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Frontend;
import org.postrider.console.http.Refusal;
import org.postrider.console.http.Route;
import org.postrider.console.http.Routes;
import org.postrider.console.http.WebServer;
import org.postrider.schema.Store;

/** The routes by which machines watch a daemon. */
public final class Probes {
    private final Inspector inspector;
    private final Metrics metrics;
    private final BooleanSupplier isResponsive;

    public Probes(Store store, Health health, Set<String> channels, BooleanSupplier isResponsive) {
        inspector = new Inspector(store);
        this.isResponsive = isResponsive;
        metrics = new Metrics(store, health, channels);
    }

    /** Serves the probes on an address of their own, which needs no sign-in. */
    public WebServer serve(ListenAddress listen) throws IOException {
        var frontend = new Plain();
        return new WebServer(
                listen,
                null,
                "",
                health(frontend)
                        .open(HandlerType.GET, "/metrics", this::metrics)
                        .list(),
                http -> frontend);
    }

    /** Returns the routes for the console's address, which everybody can reach. */
    public List<Route> routes(Frontend frontend) {
        return health(frontend)
                .get("/metrics", Role.OPERATOR, (http, caller) -> metrics(http))
                .list();
    }

    private Routes health(Frontend frontend) {
        return new Routes(frontend, "")
                .open(HandlerType.GET, "/health/live", this::live)
                .open(HandlerType.GET, "/health/ready", http -> {
                    inspector.revision();
                    live(http);
                });
    }

    private void live(Context http) {
        if (!isResponsive.getAsBoolean()) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "part of this daemon is stuck; restart it");
        }
        http.result("ok\n");
    }

    private void metrics(Context http) throws IOException {
        var text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, metrics.read());
        http.contentType(PrometheusTextFormatWriter.CONTENT_TYPE).result(text.toByteArray());
    }

    private static final class Plain implements Frontend {
        @Override
        public Caller identify(Context http) {
            throw Refusal.forbidden("nobody signs in here");
        }

        @Override
        public void refuse(Context http, Refusal refusal) {
            http.status(refusal.status()).result(refusal.reason() + "\n");
        }
    }
}
