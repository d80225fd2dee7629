package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postrider.console.http.Download;
import org.postrider.console.http.Refusal;
import org.postrider.console.viewing.HeldViewing;
import org.postrider.console.viewing.Shelf;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.queue.usage.RowOrigin;
import org.postrider.queue.usage.StartedBy;
import org.postrider.queue.value.Snapshot;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.view.PageRange;
import org.postrider.reports.api.view.ViewState;
import org.postrider.reports.runner.ExecutionMeter;
import org.postrider.reports.runner.Fetched;
import org.postrider.reports.runner.KeptViewings;
import org.postrider.reports.runner.OnDemandRows;

/** Opens reports on the screen for their viewers. Each is queried once, and its rights are checked at every request. */
public final class ViewerService {
    private static final long LARGEST = 100_000_000;

    private final VisibleCatalog catalog;
    private final Backend backend;
    private final ReportService reports;
    private final Shelf shelf;
    private final RenderSlots layoutSlots;

    /**
     * What somebody asks to see.
     *
     * @param snapshot the id of a kept one, which has values of its own; null for the report as it is now
     * @param locale null for the configuration's
     * @param isDeliberate whether a button or a script asks, and not just a link that a browser has followed
     */
    public record Choice(
            Map<String, Value> values,
            @Nullable Long snapshot,
            @Nullable Locale locale,
            ViewState state,
            boolean isDeliberate) {}

    ViewerService(VisibleCatalog catalog, ReportService reports, Shelf shelf, RenderSlots layoutSlots) {
        this.catalog = catalog;
        this.reports = reports;
        this.shelf = shelf;
        this.layoutSlots = layoutSlots;
        backend = catalog.backend();
    }

    public Report report(String typed) {
        return reports.report(typed);
    }

    /** Returns the definitions as this request has found them. Each further look would take a transaction. */
    public VisibleCatalog catalog() {
        return catalog;
    }

    public ShortcutService shortcuts() {
        return new ShortcutService(catalog);
    }

    /** Tells whether a choice is refused until somebody presses the report's button. */
    public boolean awaitsButton(Report report, Choice choice) throws ReportException {
        return !choice.isDeliberate() && choice.snapshot() == null && reports.mayWrite(report);
    }

    public List<Snapshot> snapshots(Report report) {
        return reports.snapshots(report);
    }

    /** Fetches a report's rows, lays out all its pages, and keeps both. The remarks are kept with them. */
    public Reading open(Report report, Choice choice, Map<String, String> remarks, Cancellation cancellation)
            throws IOException, ReportException {
        check(report, choice);
        var logged = reports.logged(report, StartedBy.VIEWER, "html", choice.values());
        return reports.execute(logged, choice.snapshot(), cancellation, meter -> {
            Fetched rows = fetch(report, choice, LARGEST, cancellation, meter);
            var held = new HeldViewing(
                    new KeptViewings.Viewing(UUID.randomUUID().toString().replace("-", ""), rows, remarks));
            Reading reading = reading(shelf.put(user(), held.viewing().id(), held));
            try {
                checkSubreports(rows);
                if (!rows.isFromServer()) {
                    reading.layOut(choice.state(), PageRange.ALL, cancellation).close();
                }
                backend.runner().viewings().keep(user(), held.viewing());
                return reading;
            } catch (IOException | ReportException | RuntimeException e) {
                reading.close();
                throw e;
            }
        });
    }

    /** Goes on with a viewing that any console has opened. It is empty if that has expired, or is not the caller's. */
    public Optional<Reading> resume(Report report, String id) throws IOException {
        catalog.access().checkViews(List.of(report.name()));
        KeptViewings viewings = backend.runner().viewings();
        if (!viewings.use(user(), id)) {
            return Optional.empty();
        }
        Optional<Shelf.Loan<HeldViewing>> loan = shelf.borrow(id, HeldViewing.class);
        if (loan.isEmpty()) {
            Optional<KeptViewings.Viewing> loaded = viewings.load(user(), id);
            if (loaded.isEmpty()) {
                return Optional.empty();
            }
            loan = Optional.of(shelf.put(user(), id, new HeldViewing(loaded.get())));
        }
        Reading reading = reading(loan.get());
        try {
            if (!reading.rows().request().report().name().equals(report.name())) {
                throw Refusal.notFound("the rows that this address names are not those of " + report.key());
            }
            checkSubreports(reading.rows());
            return Optional.of(reading);
        } catch (RuntimeException e) {
            reading.close();
            throw e;
        }
    }

    /** Makes a file of what is shown. Only a report server is asked again. */
    public Download export(Reading reading, ViewState state, Format format, Cancellation cancellation)
            throws IOException, ReportException {
        Fetched rows = reading.rows();
        Report report = rows.request().report();
        var logged = reports.logged(report, StartedBy.EXPORT, format.name(), rows.parameters());
        return reports.download(logged, null, format, cancellation, (meter, out) -> {
            meter.setSource(rows.isFromServer() ? RowOrigin.LIVE : RowOrigin.REUSED);
            write(rows, state, format, cancellation, meter, out);
        });
    }

    /** Makes a file of what would be shown, and keeps nothing. So it can have any size. */
    public Download export(Report report, Choice choice, Format format, StartedBy way, Cancellation cancellation)
            throws IOException, ReportException {
        check(report, choice);
        var logged = reports.logged(report, way, format.name(), choice.values());
        ReusePolicy reuse = report.reuse();
        return reports.download(logged, choice.snapshot(), format, cancellation, (meter, out) -> {
            if (choice.snapshot() == null && reuse.snapshot() == null && reuse.cache() == null) {
                reports.checkMayQuery(report);
                reports.renderLive(
                        order(report, choice).request().with(choice.state()), format, cancellation, meter, out);
                return;
            }
            try (Fetched rows = fetch(report, choice, Long.MAX_VALUE, cancellation, meter)) {
                checkSubreports(rows);
                write(rows, choice.state(), format, cancellation, meter, out);
            }
        });
    }

    /**
     * Finds where a drill-through leads.
     *
     * @throws Refusal if that is no report which the caller may view, in the same words whether or not there is one
     */
    public Report target(Report from, String name) {
        catalog.access().checkViews(List.of(from.name()));
        List<Report> found = new RelatedReports(catalog.stored(), from).targets(name);
        List<String> visible =
                found.stream().map(Report::name).filter(catalog::mayView).toList();
        String link = "this link of " + from.key() + " leads to " + Words.quote(name);
        if (visible.isEmpty()) {
            throw Refusal.notFound(link + ", and there is no such report among those that you may view");
        }
        if (found.size() > 1) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    link + ", which could be any of several reports, such as " + visible.get(0)
                            + "; have the right one put into the same folder, or given that name");
        }
        return found.get(0);
    }

    private void check(Report report, Choice choice) throws ReportException {
        catalog.access().checkViews(List.of(report.name()));
        catalog.access().checkMaySet(choice.values().keySet(), List.of(report.name()));
        if (awaitsButton(report, choice)) {
            throw new InvalidValueException(report.key()
                    + " may change data, so a link does not run it; choose View report on its page, and then Export");
        }
    }

    /** The report has been checked as it is now, but the rows may be of an earlier version with other subreports. */
    private void checkSubreports(Fetched rows) {
        Report shown = rows.request().report();
        Report current = catalog.stored().report(shown.name());
        if (!shown.within(ReportService.LONGEST).equals(current.within(ReportService.LONGEST))) {
            catalog.access().checkViewsSubreports(shown);
        }
    }

    private Fetched fetch(Report report, Choice choice, long largest, Cancellation cancellation, ExecutionMeter meter)
            throws IOException, ReportException {
        OnDemandRows source = backend.runner().onDemand();
        return choice.snapshot() == null
                ? source.fetch(order(report, choice), largest, cancellation, meter)
                : source.fetch(backend.inspector().snapshot(report.name(), choice.snapshot()), largest, meter);
    }

    private OnDemandRows.Order order(Report report, Choice choice) {
        return new OnDemandRows.Order(
                catalog.stored(),
                report.within(ReportService.LONGEST),
                choice.values(),
                backend.now().atZone(backend.zone(catalog.caller())),
                user(),
                choice.locale() == null ? backend.configuration().locale() : choice.locale(),
                () -> reports.checkMayQuery(report));
    }

    private void write(
            Fetched rows,
            ViewState state,
            Format format,
            Cancellation cancellation,
            ExecutionMeter meter,
            OutputStream out)
            throws IOException, ReportException {
        RenderRequest request = rows.request().with(state);
        meter.rendered(request.report(), backend.engines().render(request, format, rows.answers(cancellation), out));
    }

    private Reading reading(Shelf.Loan<HeldViewing> loan) {
        return new Reading(loan, user(), backend.engines(), shelf, layoutSlots);
    }

    private String user() {
        return catalog.caller().name();
    }
}
