package org.postrider.processor.task;

import java.io.IOException;
import java.net.URI;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.StoredRows;
import org.postrider.model.definition.Format;
import org.postrider.model.text.InvalidValueException;
import org.postrider.queue.value.Plan;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.reports.runner.ReportRequest;

/** A delivery's report, rendered at most once in each format during an attempt. */
final class PluginReport implements Report, AutoCloseable {
    private final Attempt attempt;
    private final ReportRequest request;
    private final Map<Format, Content> rendered = new HashMap<>();

    PluginReport(Attempt attempt, Plan.Part part) {
        this.attempt = attempt;
        request = attempt.request(part);
    }

    ReportRequest request() {
        return request;
    }

    /** Returns a format with the destination's options, if it is one of the destination's formats. */
    Format format(String name) {
        return attempt.plan().formats().stream()
                .filter(it -> it.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(new Format(name.toLowerCase(Locale.ROOT), Map.of()));
    }

    Content content(Format format) throws ReportException, BusyException, IOException {
        Content content = rendered.get(format);
        if (content == null) {
            content = attempt.execute(
                    request,
                    format,
                    meter -> attempt.context()
                            .runner()
                            .render(
                                    request,
                                    format,
                                    attempt.lease().claim(),
                                    attempt.lease().cancellation(),
                                    meter));
            rendered.put(format, content);
            content.notes().forEach(attempt.state()::note);
        }
        return content;
    }

    @Override
    public String name() {
        return request.report().name();
    }

    @Override
    public String title() {
        return request.report().displayName();
    }

    @Override
    public Optional<URI> url() {
        return attempt.link(name());
    }

    @Override
    public Optional<StoredRows> storedRows() {
        return oldestRows(rendered.values());
    }

    static Optional<StoredRows> oldestRows(Collection<Content> files) {
        return files.stream()
                .flatMap(Content::reuses)
                .min(Comparator.comparing(Content.Reuse::queriedAt))
                .map(it -> new StoredRows(
                        it.isSnapshot() ? StoredRows.Source.SNAPSHOT : StoredRows.Source.CACHE, it.queriedAt()));
    }

    @Override
    public Rendering render(String name) throws IOException {
        Format format = format(name);
        try {
            return new SpooledRendering(
                    attempt.context().runner().fileType(format), content(format).bytes());
        } catch (ReportException | BusyException | InvalidValueException e) {
            throw new IOException("the report could not be made as " + name + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        rendered.values().forEach(Content::close);
    }
}
