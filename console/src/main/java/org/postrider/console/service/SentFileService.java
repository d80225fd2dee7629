package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.AuditedRecords;
import org.postrider.admin.Selection;
import org.postrider.console.http.Download;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Sizes;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.LinkKey;
import org.postrider.queue.value.Plan;
import org.postrider.reports.runner.Permission;

/**
 * Gives out the very files that were delivered. Their recipients may have them, as may those who see the record.
 * Whoever has the link that was posted to a chat counts as a recipient. In each case, both the caller and the owner
 * must be allowed to view the report today.
 */
public final class SentFileService {
    /** A link from a chat has its {@link LinkKey} under this name. */
    public static final String LINK_KEY = "key";

    private final VisibleCatalog catalog;
    private final Backend backend;

    /**
     * What a recipient may know of a delivery.
     *
     * @param title of its reports
     * @param maySeeRecord whether the caller may also see its record
     * @param linkKey that of the link by which the caller came, if it had one
     */
    public record Delivered(
            long id,
            String title,
            Instant due,
            List<NamedFile> files,
            boolean maySeeRecord,
            @Nullable String linkKey) {}

    SentFileService(VisibleCatalog catalog) {
        this.catalog = catalog;
        backend = catalog.backend();
    }

    public Delivered delivery(long id, Input input) {
        String linkKey = input.text(LINK_KEY);
        HistoryRecord record = permitted(id, linkKey);
        String title = record.plan().orElseThrow().reports().stream()
                .map(name -> catalog.stored().report(name).displayName())
                .collect(Collectors.joining(", "));
        return new Delivered(
                id,
                title,
                record.origin().due().toInstant(),
                kept(record),
                catalog.history().records().test(record),
                linkKey);
    }

    /** Lists the files of a record that the caller sees, whether or not they may have them. */
    public List<NamedFile> listOf(long id) {
        return kept(entry(id)
                .map(Selection.Entry::record)
                .filter(catalog.history().records())
                .orElseThrow(() -> HistoryService.unknown(id, catalog)));
    }

    public Download file(long id, Input input) throws IOException {
        String report = input.text("report");
        String name = input.text("name");
        boolean asSent = input.flag("asSent");
        HistoryRecord record = permitted(id, input.text(LINK_KEY));
        NamedFile kept = kept(record).stream()
                .filter(it -> (name == null || it.key().equals(name))
                        && (report == null || it.report().equals(report)))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        HttpStatus.GONE,
                        "record " + id + " has no such file, or it is no longer kept: files are, for " + keeping()));
        backend.auditTrail().add(catalog.caller().who(), "download", kept.key() + " of " + AuditedRecords.name(record));
        return new Download(
                asSent ? kept.sentName() : kept.key(),
                kept.file().type().mediaType(),
                backend.runner().deliveredFiles().open(kept.file()).bytes());
    }

    /** Says for how long, and up to what size, files are kept. */
    public String keeping() {
        return Durations.format(backend.configuration().history().keepFiles()) + " and up to "
                + Sizes.format(backend.configuration().history().maxFileSize());
    }

    private HistoryRecord permitted(long id, @Nullable String linkKey) {
        Selection.Entry entry = entry(id)
                .filter(it -> catalog.history().records().test(it.record()) || isRecipient(it, linkKey))
                .orElseThrow(() -> linkKey == null ? HistoryService.unknown(id, catalog) : deadLink());
        HistoryRecord record = entry.record();
        Plan plan = record.plan()
                .filter(it -> it.work() == Plan.Work.DELIVER)
                .orElseThrow(() -> Refusal.notFound("record " + id + " has sent no file"));
        catalog.access().checkViews(plan.reports());
        if (!isRecipient(entry, linkKey)) {
            catalog.history().checkMaySeeAsOwnerOf(record, plan.reports());
        }
        Permission.refusal(catalog.stored(), record.subject(), plan).ifPresent(why -> {
            throw Refusal.forbidden(why);
        });
        return record;
    }

    private boolean isRecipient(Selection.Entry entry, @Nullable String linkKey) {
        return catalog.history().isRecipient(entry)
                || (linkKey != null
                        && LinkKey.of(entry.record())
                                .filter(it -> it.matches(linkKey))
                                .isPresent());
    }

    /** It does not tell a wrong key from a record that does not exist. */
    private static Refusal deadLink() {
        return Refusal.notFound("this link is incomplete, or its run is no longer in the history; open it from the"
                + " message in the chat, or ask the subscription's owner for the file");
    }

    private List<NamedFile> kept(HistoryRecord record) {
        return backend.runner().deliveredFiles().of(record).entrySet().stream()
                .map(it -> NamedFile.of(it.getKey(), it.getValue(), record))
                .toList();
    }

    private Optional<Selection.Entry> entry(long id) {
        return Selection.of(backend.store(), HistoryFilter.ids(List.of(id)), 1).findFirst();
    }
}
