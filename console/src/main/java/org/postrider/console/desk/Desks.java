package org.postrider.console.desk;

import java.time.Duration;
import org.postrider.console.access.Throttle;
import org.postrider.console.http.Caller;
import org.postrider.schema.table.Tables;

/** Gives each caller their desks, and holds the limits that all callers share. */
public final class Desks {
    private final Site site;
    private final Throttle subscribersRequests;
    private final Places places = new Places();

    public Desks(Site site) {
        this.site = site;
        subscribersRequests = new Throttle(
                "runs and changes", 60, Duration.ofMinutes(10), site.store().clock());
    }

    public Site site() {
        return site;
    }

    public Sight sight(Caller caller) {
        return new Sight(site, caller, site.store().transaction(Tables::catalog), subscribersRequests);
    }

    public RunDesk runs(Caller caller) {
        return new RunDesk(sight(caller));
    }

    public FiringDesk firing(Caller caller) {
        return new FiringDesk(sight(caller));
    }

    public PauseDesk pauses(Caller caller) {
        return new PauseDesk(sight(caller));
    }

    public ReportDesk reports(Caller caller) {
        return new ReportDesk(sight(caller), places);
    }

    public DefinitionDesk definitions(Caller caller) {
        return new DefinitionDesk(sight(caller));
    }

    public SubscriptionDesk subscriptions(Caller caller) {
        return new SubscriptionDesk(sight(caller));
    }

    public TokenDesk tokens(Caller caller) {
        return new TokenDesk(sight(caller));
    }
}
