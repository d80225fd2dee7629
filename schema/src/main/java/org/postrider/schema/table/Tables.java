package org.postrider.schema.table;

import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** The tables, within one transaction. */
public final class Tables {
    private final Handle db;
    private final Instant now;

    private final Catalogs catalogs;

    public Tables(Handle db, Instant now, Catalogs catalogs) {
        this.db = db;
        this.now = now;

        this.catalogs = catalogs;
    }

    /** When the transaction began, by the store's clock. */
    public Instant now() {
        return now;
    }

    /** The definitions as they are now. */
    public StoredCatalog catalog() {
        return catalogAt(counters().revision());
    }

    public StoredCatalog catalogAt(long revision) {
        return catalogs.at(revision, definitions());
    }

    public Counters counters() {
        return new Counters(db);
    }

    public Definitions definitions() {
        return new Definitions(db, now, catalogs.text());
    }

    public Schedules schedules() {
        return new Schedules(db, now, catalogs.text());
    }

    public Followers followers() {
        return new Followers(db);
    }

    public Events events() {
        return new Events(db, now);
    }

    public UsedKeys usedKeys() {
        return new UsedKeys(db, now);
    }

    public History history() {
        return new History(db, now);
    }

    public HistorySearch search() {
        return new HistorySearch(db);
    }

    public LatestRuns latestRuns() {
        return new LatestRuns(db);
    }

    public HistoryFigures figures() {
        return new HistoryFigures(db);
    }

    public Tasks tasks() {
        return new Tasks(db, now);
    }

    public Leases leases() {
        return new Leases(db, now);
    }

    public Attempts attempts() {
        return new Attempts(db);
    }

    public Recipients recipients() {
        return new Recipients(db);
    }

    public Results results() {
        return new Results(db, now);
    }

    public Snapshots snapshots() {
        return new Snapshots(db, now);
    }

    public Incidents incidents() {
        return new Incidents(db);
    }

    public Pauses pauses() {
        return new Pauses(db, now);
    }

    public Nodes nodes() {
        return new Nodes(db, now);
    }

    public AgentHeartbeat agentHeartbeat() {
        return new AgentHeartbeat(db, now);
    }

    public Audit audit() {
        return new Audit(db, now);
    }

    public Accounts accounts() {
        return new Accounts(db, now);
    }

    public Sessions sessions() {
        return new Sessions(db, now);
    }

    public ApiTokens apiTokens() {
        return new ApiTokens(db, now);
    }

    public RequestKeys requestKeys() {
        return new RequestKeys(db, now);
    }
}
