package org.postrider.console.service;

import java.time.Duration;
import org.postrider.console.access.RateLimiter;
import org.postrider.console.http.Caller;
import org.postrider.schema.table.Tables;

/** Gives each caller their desks, and holds the limits that all callers share. */
public final class Services {
    private final Backend site;
    private final RateLimiter subscribersRequests;
    private final RenderSlots places = new RenderSlots();

    public Services(Backend site) {
        this.site = site;
        subscribersRequests = new RateLimiter(
                "runs and changes", 60, Duration.ofMinutes(10), site.store().clock());
    }

    public Backend site() {
        return site;
    }

    public VisibleCatalog sight(Caller caller) {
        return new VisibleCatalog(site, caller, site.store().transaction(Tables::catalog), subscribersRequests);
    }

    public HistoryService runs(Caller caller) {
        return new HistoryService(sight(caller));
    }

    public EventSubmissionService firing(Caller caller) {
        return new EventSubmissionService(sight(caller));
    }

    public PauseService pauses(Caller caller) {
        return new PauseService(sight(caller));
    }

    public ReportService reports(Caller caller) {
        return new ReportService(sight(caller), places);
    }

    public DefinitionService definitions(Caller caller) {
        return new DefinitionService(sight(caller));
    }

    public SubscriptionService subscriptions(Caller caller) {
        return new SubscriptionService(sight(caller));
    }

    public TokenService tokens(Caller caller) {
        return new TokenService(sight(caller));
    }
}
