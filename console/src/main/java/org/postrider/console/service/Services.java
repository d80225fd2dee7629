package org.postrider.console.service;

import java.time.Duration;
import org.postrider.admin.Health;
import org.postrider.admin.Inspector;
import org.postrider.admin.disclosure.Disclosure;
import org.postrider.console.access.RateLimiter;
import org.postrider.console.http.Caller;
import org.postrider.console.viewing.Shelf;
import org.postrider.reports.runner.KeptViewings;

/** Gives each caller their services, and holds the limits that all callers share. */
public final class Services {
    private final Backend backend;
    private final RateLimiter subscribersRequests;
    private final RenderSlots slots = new RenderSlots();
    private final ChoiceSlots choiceSlots = new ChoiceSlots();

    /** Turning a page takes no query, so it must not wait for those that do. */
    private final RenderSlots layoutSlots = new RenderSlots();

    private final Shelf shelf = new Shelf(KeptViewings.LONGEST_IDLE);
    private final FolderTrees trees = new FolderTrees();

    public Services(Backend backend) {
        this.backend = backend;
        subscribersRequests = new RateLimiter(
                "runs and changes", 60, Duration.ofMinutes(10), backend.store().clock());
    }

    public Backend backend() {
        return backend;
    }

    public VisibleCatalog catalog(Caller caller) {
        return new VisibleCatalog(backend, caller, backend.inspector().catalog(), subscribersRequests);
    }

    public HistoryService history(Caller caller) {
        return new HistoryService(catalog(caller));
    }

    public SentFileService sentFiles(Caller caller) {
        return new SentFileService(catalog(caller));
    }

    /** Returns what finds trouble, and tells of it as much as the caller may see. */
    public Health health(Caller caller) {
        Disclosure disclosure = catalog(caller).history().disclosure();
        return backend.health().disclosing(stored -> disclosure);
    }

    public JobService jobs(Caller caller) {
        return new JobService(catalog(caller));
    }

    public JobRunService jobRun(Caller caller, long id) {
        return jobRun(caller, history(caller).record(id));
    }

    public JobRunService jobRun(Caller caller, Inspector.RecordDetails details) {
        return new JobRunService(catalog(caller), details);
    }

    public EventSubmissionService eventSubmission(Caller caller) {
        return new EventSubmissionService(catalog(caller));
    }

    public PauseService pauses(Caller caller) {
        return new PauseService(catalog(caller));
    }

    public ReportService reports(Caller caller) {
        return new ReportService(catalog(caller), slots);
    }

    public ViewerService viewer(Caller caller) {
        VisibleCatalog catalog = catalog(caller);
        return new ViewerService(catalog, new ReportService(catalog, slots), shelf, layoutSlots);
    }

    public FolderService folders(Caller caller) {
        VisibleCatalog catalog = catalog(caller);
        return new FolderService(catalog, trees.of(catalog.stored()));
    }

    /**
     * Reads and arranges the reports before anybody asks, which takes seconds after a start or an import of thousands.
     *
     * @return how long that can be left
     */
    public Duration indexReports() {
        trees.of(backend.inspector().catalog());
        return Duration.ofSeconds(2);
    }

    public ShortcutService shortcuts(Caller caller) {
        return new ShortcutService(catalog(caller));
    }

    public ParameterService parameters(Caller caller) {
        return new ParameterService(catalog(caller), choiceSlots);
    }

    public DefinitionService definitions(Caller caller) {
        return new DefinitionService(catalog(caller));
    }

    public SubscriptionService subscriptions(Caller caller) {
        return new SubscriptionService(catalog(caller));
    }

    public UsageService usage(Caller caller) {
        return new UsageService(catalog(caller));
    }

    public TokenService tokens(Caller caller) {
        return new TokenService(catalog(caller));
    }
}
