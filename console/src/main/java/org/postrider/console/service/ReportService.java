package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.admin.OnDemandRenderer;
import org.postrider.console.http.Download;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.text.Locales;
import org.postrider.model.text.Times;
import org.postrider.model.text.Value;
import org.postrider.queue.usage.Execution;
import org.postrider.queue.usage.RowOrigin;
import org.postrider.queue.usage.StartedBy;
import org.postrider.queue.value.Snapshot;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Session;
import org.postrider.reports.runner.ExecutionMeter;
import org.postrider.reports.runner.Permission;
import org.postrider.reports.runner.Spool;
import org.postrider.schema.sql.Json;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/** Renders reports and their snapshots for those who may view them. */
public final class ReportService {

    /** Nobody waits longer in front of a browser, and the slot is then free for somebody else. */
    static final Duration LONGEST = Duration.ofMinutes(10);

    private final VisibleCatalog catalog;
    private final Backend backend;
    private final RenderSlots slots;

    ReportService(VisibleCatalog catalog, RenderSlots slots) {
        this.catalog = catalog;
        this.slots = slots;
        backend = catalog.backend();
    }

    public Report report(String typed) {
        return (Report) catalog.named(Kind.REPORT, typed);
    }

    /** Tells whether a report may change data, so that it runs only when somebody presses a button or a script asks. */
    public boolean mayWrite(Report report) throws ReportException {
        return WritingReports.of(backend).include(report);
    }

    /** Lists the snapshots, newest first. */
    public List<Snapshot> snapshots(Report report) {
        return backend.inspector().snapshots(report.name());
    }

    /** Renders a snapshot, or else queries the report whatever snapshot or cache it has. */
    public Download render(Report report, Map<String, Value> values, Input input) throws IOException, ReportException {
        catalog.access().checkViews(List.of(report.name()));
        Format format = format(input, Format.DEFAULT.name());
        Long snapshotId = input.optional("snapshot", Input::id);
        var cancellation = new Cancellation();
        Source source;
        if (snapshotId == null) {
            catalog.access().checkMaySet(values.keySet(), List.of(report.name()));
            RenderRequest request = request(report, values, input);
            source = (meter, out) -> renderLive(request, format, cancellation, meter, out);
        } else {
            source = stored(report, snapshotId, input.optional("locale", Locales::parse), format);
        }
        input.end();
        StartedBy way =
                catalog.caller().token() != null || catalog.caller().via().equals("api")
                        ? StartedBy.API
                        : StartedBy.EXPORT;
        return download(logged(report, way, format.name(), values), snapshotId, format, cancellation, source);
    }

    /** Rehearses a report that is not stored. Its caller has checked that they may use its data sources. */
    public Download preview(Report report, Map<String, Value> values, Input input, Cancellation cancellation)
            throws IOException, ReportException {
        catalog.access().checkViewsSubreports(report);
        Format format = format(input, "html");
        RenderRequest request = request(report, values, input);
        return download(
                logged(report, StartedBy.PREVIEW, format.name(), values),
                null,
                format,
                cancellation,
                (meter, out) -> render(request, format, backend.databases().rehearsal(cancellation), meter, out));
    }

    /** Reads the fields {@code format} and {@code options}. */
    public Format format(Input input, String usual) {
        Map<String, String> options = new LinkedHashMap<>();
        input.under("options").forEach((key, value) -> options.put(key, String.join(",", value.items())));
        return OnDemandRenderer.format(input.orElse("format", String::strip, usual), options, backend.engines());
    }

    interface Source {
        void write(ExecutionMeter meter, OutputStream out) throws IOException, ReportException;
    }

    Execution.Request logged(Report report, StartedBy way, String format, Map<String, Value> values) {
        return Execution.Request.of(report.name(), way, catalog.caller().name(), format, values);
    }

    /** Does work on a report within the caller's allowance and the console's slots, and has it audited and logged. */
    <T> T execute(
            Execution.Request request,
            @Nullable Long snapshot,
            Cancellation cancellation,
            ExecutionMeter.Work<T, RuntimeException> work)
            throws IOException, ReportException {
        catalog.spend();
        String what = new Key(Kind.REPORT, request.report())
                + (snapshot == null ? "" : ", snapshot " + snapshot)
                + (request.startedBy() == StartedBy.VIEWER ? " on the screen" : " as " + request.format())
                + (request.parameters().isEmpty() ? "" : " with " + Json.writeParameters(request.parameters()));
        return slots.inOne(catalog.caller().name(), () -> {
            backend.auditTrail().add(catalog.caller().who(), "render", what);
            return backend.executionLog().record(request, cancellation, work);
        });
    }

    Download download(
            Execution.Request request, @Nullable Long snapshot, Format format, Cancellation cancellation, Source source)
            throws IOException, ReportException {
        FileType type = backend.engines().fileType(format);
        Spool file = execute(request, snapshot, cancellation, meter -> spooled(source, meter));
        return new Download(request.report() + "." + type.extension(), type.mediaType(), file);
    }

    void renderLive(
            RenderRequest request, Format format, Cancellation cancellation, ExecutionMeter meter, OutputStream out)
            throws IOException, ReportException {
        render(request, format, backend.databases().live(cancellation), meter, out);
    }

    private void render(RenderRequest request, Format format, Session session, ExecutionMeter meter, OutputStream out)
            throws IOException, ReportException {
        try (session) {
            meter.rendered(request.report(), backend.engines().render(request, format, meter.timed(session), out));
        }
    }

    private Source stored(Report report, long id, @Nullable Locale locale, Format format) {
        Snapshot snapshot = backend.inspector().snapshot(report.name(), id);
        return (meter, out) -> {
            meter.setSource(RowOrigin.SNAPSHOT);
            meter.rendered(report, backend.runner().render(snapshot, locale, format, out));
        };
    }

    private RenderRequest request(Report report, Map<String, Value> values, Input input) {
        checkMayQuery(report);
        ZoneId zone = input.orElse("zone", Times::zone, backend.zone(catalog.caller()));
        Instant due = input.orElse("due", Arguments.moment(backend.now(), zone), backend.now());
        return OnDemandRenderer.request(
                        report.within(LONGEST),
                        values,
                        due.atZone(zone),
                        catalog.caller().name())
                .in(locale(input));
    }

    private @Nullable Locale locale(Input input) {
        Locale asked = input.optional("locale", Locales::parse);
        return asked == null ? backend.configuration().locale() : asked;
    }

    /** Refuses a report whose data source is paused, or has been closed to the folder in which it was published. */
    void checkMayQuery(Report report) {
        Permission.closedDataSource(catalog.stored(), report).ifPresent(why -> {
            throw Refusal.forbidden(why);
        });
        ActivePauses pauses = backend.inspector().activePauses();
        report.dataSources().stream()
                .flatMap(source -> pauses.find(Pause.Scope.DATA_SOURCE, source).stream())
                .findFirst()
                .ifPresent(pause -> {
                    throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, pause.explain("is") + "; try again later");
                });
    }

    private static Spool spooled(Source source, ExecutionMeter meter) throws IOException, ReportException {
        var spool = new Spool();
        try {
            source.write(meter, meter.counted(spool.output()));
            return spool;
        } catch (IOException | ReportException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }
}
