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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.admin.Inspector;
import org.postrider.admin.OnDemandRenderer;
import org.postrider.console.http.Download;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Locales;
import org.postrider.model.text.Times;
import org.postrider.model.text.Value;
import org.postrider.queue.value.Snapshot;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Choices;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.Prompt;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Session;
import org.postrider.reports.runner.Spool;
import org.postrider.schema.sql.Json;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/** Renders reports and their snapshots for those who may view them. */
public final class ReportService {

    /** Nobody waits longer in front of a browser, and the place is then free for somebody else. */
    private static final Duration LONGEST = Duration.ofMinutes(10);

    private static final Duration LONGEST_FOR_CHOICES = Duration.ofSeconds(20);

    private final VisibleCatalog sight;
    private final Backend site;
    private final RenderSlots places;

    ReportService(VisibleCatalog sight, RenderSlots places) {
        this.sight = sight;
        this.places = places;
        site = sight.site();
    }

    public Report report(String typed) {
        return (Report) sight.named(Kind.REPORT, typed);
    }

    /** Newest first. */
    public List<Snapshot> snapshots(Report report) {
        return new Inspector(site.store()).snapshots(report.name());
    }

    /** With the choices that follow from what is filled in so far. Those may take queries, so they are for viewers. */
    public ParameterForm form(Report report, Input input) {
        List<Prompt> prompts = site.engines().prompts(report);
        Map<String, Value> given = input.under("parameters");
        if (prompts.isEmpty() || !sight.mayView(report.name())) {
            return ParameterForm.of(prompts, Map.of(), given, null);
        }
        try {
            sight.checkMaySet(given.keySet(), List.of(report.name()));
            RenderRequest request = OnDemandRenderer.draft(
                            report.within(LONGEST_FOR_CHOICES),
                            given,
                            site.now().atZone(site.zone()),
                            sight.caller().name())
                    .in(locale(input));
            checkNotPaused(report);
            return ParameterForm.of(prompts, places.inOne(sight.caller().name(), () -> choices(request)), given, null);
        } catch (IOException | ReportException | Refusal | InvalidValueException e) {
            return ParameterForm.of(prompts, Map.of(), given, e.getMessage());
        }
    }

    /** For one run of a subscription, whose values stand in for the defaults. It takes no query. */
    public ParameterForm form(Subscription subscription) {
        Report report = sight.stored().report(subscription.report());
        List<Parameter> parameters = report.parameters().stream()
                .map(it -> Optional.ofNullable(subscription.parameters().get(it.name()))
                        .map(it::withDefault)
                        .orElse(it))
                .toList();
        return ParameterForm.of(site.engines().prompts(report.with(parameters)), Map.of(), Map.of(), null);
    }

    public Download render(Report report, Input input) throws IOException, ReportException {
        sight.checkViews(List.of(report.name()));
        Map<String, String> options = new LinkedHashMap<>();
        input.under("options").forEach((key, value) -> options.put(key, String.join(",", value.items())));
        Format format = OnDemandRenderer.format(
                input.orElse("format", String::strip, Format.DEFAULT.name()), options, site.engines());
        Long snapshotId = input.optional("snapshot", Input::id);
        Source source = snapshotId == null
                ? live(report, input, format)
                : stored(report, snapshotId, input.optional("locale", Locales::parse), format);
        input.end();
        sight.spend();
        String what = report.key()
                + (snapshotId == null ? "" : ", snapshot " + snapshotId) + " as " + format.name()
                + (input.under("parameters").isEmpty()
                        ? ""
                        : " with " + Json.writeParameters(input.under("parameters")));
        FileType type = site.engines().fileType(format);
        return places.inOne(sight.caller().name(), () -> {
            site.store().execute(tables -> tables.audit().add(sight.caller().who(), "render", what));
            return new Download(report.name() + "." + type.extension(), type.mediaType(), spooled(source));
        });
    }

    private interface Source {
        void write(OutputStream out) throws IOException, ReportException;
    }

    private Source stored(Report report, long id, @Nullable Locale locale, Format format) {
        Snapshot snapshot = new Inspector(site.store()).snapshot(report.name(), id);
        return out -> site.runner().render(snapshot, locale, format, out);
    }

    private Source live(Report report, Input input, Format format) {
        sight.checkMaySet(input.under("parameters").keySet(), List.of(report.name()));
        checkNotPaused(report);
        ZoneId zone = input.orElse("zone", Times::zone, site.zone());
        Instant due = input.orElse("due", Arguments.moment(site.now(), zone), site.now());
        RenderRequest request = OnDemandRenderer.request(
                        report.within(LONGEST),
                        input.under("parameters"),
                        due.atZone(zone),
                        sight.caller().name())
                .in(locale(input));
        return out -> {
            try (Session session = site.databases().live(new Cancellation())) {
                site.engines().render(request, format, session, out);
            }
        };
    }

    private Map<String, Choices> choices(RenderRequest request) throws ReportException {
        try (Session session = site.databases().live(new Cancellation())) {
            Map<String, Choices> choices = site.engines().choices(request, session);
            session.commit();
            return choices;
        }
    }

    private @Nullable Locale locale(Input input) {
        Locale asked = input.optional("locale", Locales::parse);
        return asked == null ? site.configuration().locale() : asked;
    }

    private void checkNotPaused(Report report) {
        ActivePauses pauses = site.store().transaction(tables -> tables.pauses().active());
        report.dataSources().stream()
                .flatMap(source -> pauses.find(Pause.Scope.DATA_SOURCE, source).stream())
                .findFirst()
                .ifPresent(pause -> {
                    throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, pause.explain("is") + "; try again later");
                });
    }

    private static Spool spooled(Source source) throws IOException, ReportException {
        var spool = new Spool();
        try {
            source.write(spool.output());
            return spool;
        } catch (IOException | ReportException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }
}
