package org.postrider.processor.task;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.StoredRows;
import org.postrider.model.definition.Format;
import org.postrider.model.settings.OpenPgpSettings;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.queue.value.Packaging;
import org.postrider.queue.value.Plan;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.reports.runner.DeliveredFiles;
import org.postrider.reports.runner.PackageSource;

/** Reports that are combined or encrypted, as a plugin sees them: as one report that has only its sent formats. */
final class PackagedReport implements Report, AutoCloseable {
    private final Attempt attempt;
    private final Plan.Group group;
    private final List<? extends PackageSource> sources;
    private final Map<Format, Content> files = new LinkedHashMap<>();

    PackagedReport(Attempt attempt, Plan.Group group, List<? extends PackageSource> sources) {
        this.attempt = attempt;
        this.group = group;
        this.sources = sources;
    }

    /** Makes one of its files, or finds it stored. */
    Content make(Format format) throws ReportException, BusyException, IOException {
        Content content = deliveredFiles()
                .packaged(
                        attempt.plan(),
                        group,
                        format,
                        sources,
                        keys(),
                        attempt.lease().claim());
        files.put(format, content);
        content.notes().forEach(attempt.state()::note);
        return content;
    }

    @Override
    public String name() {
        return group.name();
    }

    @Override
    public String title() {
        return sources.stream()
                .map(source -> source.request().report().displayName())
                .collect(joining(" and "));
    }

    @Override
    public Optional<URI> url() {
        return attempt.link(name());
    }

    @Override
    public Optional<StoredRows> storedRows() {
        return PluginReport.oldestRows(files.values());
    }

    @Override
    public Rendering render(String name) throws IOException {
        return files.entrySet().stream()
                .filter(file -> file.getKey().name().equalsIgnoreCase(name))
                .findFirst()
                .map(file -> new SpooledRendering(
                        deliveredFiles().fileType(attempt.plan(), file.getKey()),
                        file.getValue().bytes()))
                .orElseThrow(() -> new IOException(
                        "the report is combined or encrypted, so it cannot be had as " + name + " too"));
    }

    @Override
    public void close() {
        files.values().forEach(Content::close);
    }

    private @Nullable OpenPgpSettings keys() {
        Packaging.OpenPgp openPgp = attempt.plan().packaging().openPgp();
        return openPgp == null
                ? null
                : attempt.context()
                        .channels()
                        .openPgpOf(openPgp.channel())
                        .orElseThrow(
                                () -> new InvalidValueException(
                                        "it was queued to be encrypted, but channel " + Words.quote(openPgp.channel())
                                                + " has no openPgp in this machine's configuration, so nothing was sent; add that, or fire the subscription again"));
    }

    private DeliveredFiles deliveredFiles() {
        return attempt.context().runner().deliveredFiles();
    }
}
