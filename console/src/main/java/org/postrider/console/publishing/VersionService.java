package org.postrider.console.publishing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.PublishOperation;
import org.postrider.config.Role;
import org.postrider.console.http.Download;
import org.postrider.console.http.Refusal;
import org.postrider.console.service.VisibleCatalog;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.text.PackedText;
import org.postrider.model.text.Words;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.VersionStamp;

/**
 * The files and versions of one report. Its queries are in them, so they are for operators and for the publishers of
 * its folder. Of a report that files define, a publisher gets only today's own file: its other files and its earlier
 * versions may be of other folders. Of a published one, they get the copy of a subreport only if they may read its
 * original.
 */
public final class VersionService {
    private final VisibleCatalog catalog;
    private final PublishOperation operation;
    private final Report report;
    private final DefinitionVersion current;

    VersionService(VisibleCatalog catalog, PublishOperation operation, String typed) {
        this.catalog = catalog;
        this.operation = operation;
        // A publisher need not be among the viewers, and then does not find their own report in the catalog.
        report = catalog.stored()
                .findReadable(new Key(Kind.REPORT, typed))
                .map(Report.class::cast)
                .filter(it -> mayRead(it, catalog))
                .orElseGet(() -> (Report) catalog.named(Kind.REPORT, typed));
        if (!mayRead(report, catalog)) {
            throw notAPublisher();
        }
        current = catalog.stored().version(report.key()).orElseThrow();
    }

    public static boolean mayRead(Report report, VisibleCatalog catalog) {
        return catalog.caller().is(Role.OPERATOR)
                || (catalog.mayPublish(report.listing().folder())
                        && (catalog.isFromConsole(report) || catalog.mayView(report.name())));
    }

    public Report report() {
        return report;
    }

    /** Downloads today's own file. */
    public Download download() {
        return download(current.number(), null);
    }

    DefinitionVersion current() {
        return current;
    }

    boolean isPublished() {
        return catalog.isFromConsole(report);
    }

    boolean mayChange() {
        return isPublished() && catalog.mayPublish(report.listing().folder());
    }

    /** Returns the report, if the caller may replace or delete it. */
    public Report changeable() {
        if (!isPublished()) {
            throw Refusal.forbidden(report.key() + " is managed in files; change it there, and apply them");
        }
        if (!mayChange()) {
            throw notAPublisher();
        }
        return report;
    }

    /**
     * Refuses a form that was shown before the report's last change.
     *
     * @param version null for a script, which has seen none
     */
    void checkIsAt(@Nullable String version, String verb) {
        if (version != null && !version.equals(Integer.toString(current.number()))) {
            throw Refusal.stale("nothing was done, since " + current.appliedBy()
                    + " has changed this report meanwhile; send the form again to " + verb + " it anyway");
        }
    }

    /** Lists the versions, newest first. */
    List<VersionStamp> versions() {
        List<VersionStamp> all = operation.versionsOf(current);
        return seesAll() ? all : all.subList(0, 1);
    }

    Report version(int number) {
        VersionStamp stamp = versions().stream()
                .filter(it -> it.number() == number)
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(report.path() + " has no version " + number));
        return (Report) operation.read(current, stamp);
    }

    /** Returns a version's files by their names, its own first. */
    Map<String, PackedText> files(Report version) {
        Map<String, PackedText> files = new LinkedHashMap<>();
        if (version.source() instanceof ReportSource.Rdl rdl) {
            files.put(rdl.file(), Library.ownText(version));
            files.putAll(seesAll() ? Library.rdl(readable(version)).files() : Map.of());
        }
        return files;
    }

    /** Downloads one of a version's files, or else its own. */
    Download download(int number, @Nullable String name) {
        Map.Entry<String, PackedText> file = files(version(number)).entrySet().stream()
                .filter(it -> name == null || it.getKey().equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(
                        report.path() + " has no " + (name == null ? "RDL file" : "file " + Words.quote(name))));
        catalog.backend()
                .auditTrail()
                .add(catalog.caller().who(), "download", report.key() + ", version " + number + ": " + file.getKey());
        return ReceivedFiles.download(file.getKey(), file.getValue());
    }

    List<String> difference(int from, int to) {
        return catalog.backend()
                .applying()
                .changed(readable(version(from)), readable(version(to)))
                .difference();
    }

    private Report readable(Report version) {
        return catalog.caller().is(Role.OPERATOR) || !(version.source() instanceof ReportSource.Rdl)
                ? version
                : Library.asStored(catalog.stored(), operation).keepingSubreports(version, it -> mayRead(it, catalog));
    }

    private boolean seesAll() {
        return isPublished() || catalog.caller().is(Role.OPERATOR);
    }

    private Refusal notAPublisher() {
        return Refusal.forbidden(catalog.caller().name() + " is not among the publishers of "
                + report.listing().folder());
    }
}
