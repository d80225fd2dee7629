package org.postrider.console.publishing;

import static java.util.stream.Collectors.joining;

import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.PublishOperation;
import org.postrider.config.Role;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Download;
import org.postrider.console.http.Refusal;
import org.postrider.console.service.JobRules;
import org.postrider.console.service.VisibleCatalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Folder;
import org.postrider.model.definition.FolderPath;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Listing;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.PackedText;
import org.postrider.model.text.Words;
import org.postrider.schema.value.Draft;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.SharedFile;
import org.postrider.schema.value.StoredCatalog;
import org.postrider.schema.value.Upload;

/** Publishes, describes and deletes reports, shared files and folders, for the publishers of their folder. */
public final class PublishingService {
    private static final int MOST_REASONS = 5;

    private final Publishing publishing;
    private final PublishOperation operation;
    private final Caller caller;

    /** The plan that was stored, with what the publisher should know of it. */
    public record Published(UploadPlan plan, List<String> warnings) {}

    PublishingService(Publishing publishing, Caller caller) {
        this.publishing = publishing;
        this.caller = caller;
        operation = publishing.operation();
    }

    /**
     * Returns a folder in its own spelling.
     *
     * @throws Refusal unless the caller may publish there
     */
    public FolderPath folder(FolderPath typed) {
        return folder(typed, catalog());
    }

    /**
     * Publishes at once, as scripts do. They send one file at a time, in any order, so a report may wait for its
     * shared data sets and subreports, as on a report server. But one that runs is never replaced by one that does not.
     */
    public Published publish(FolderPath typed, ReceivedFiles files, boolean overwrite, ListingChange listing) {
        return change(catalog -> {
            Upload upload = upload(typed, files.files(), Map.of(), catalog);
            UploadPlan plan = UploadPlanner.plan(catalog, operation, upload, listing);
            if (!overwrite && replacesAny(plan)) {
                throw new Refusal(
                        HttpStatus.CONFLICT,
                        upload.folder() + " already has "
                                + String.join(", ", upload.files().keySet()) + "; ask to overwrite it");
            }
            List<String> warnings = plan.reports().stream()
                    .filter(CheckedReport::isUploaded)
                    .flatMap(it -> Stream.concat(
                            it.missingFiles().stream()
                                    .map(why -> why + ". The report does not run until that is uploaded"),
                            it.notes().stream()))
                    .toList();
            return commit(plan, it -> it.before() == null || cannotRun(it.before()), null, catalog)
                    .map(done -> new Published(done, warnings));
        });
    }

    /** Changes a published report's description, or whether it is hidden, unless it has changed since a version. */
    public Report relist(String name, ListingChange change, @Nullable String version) {
        return change(catalog -> {
            var versions = new VersionService(catalog, operation, name);
            Report report = versions.changeable();
            versions.checkIsAt(version, "save");
            Report changed = listed(report, change.applyTo(report.listing()));
            return Optional.of(changed)
                    .filter(it -> operation.save(catalog.stored(), it, it.path() + " (described)", caller.who()));
        });
    }

    /** Deletes a published report, unless it has changed since a version. */
    public Report deleteReport(String name, @Nullable String version) {
        return change(catalog -> {
            var versions = new VersionService(catalog, operation, name);
            Report report = versions.changeable();
            versions.checkIsAt(version, "delete");
            checkNoneNeeds(report, catalog);
            checkUnused(report.listing().folder(), Library.rdl(report).file(), catalog);
            return Optional.of(report).filter(it -> operation.delete(catalog.stored(), it, it.path(), caller.who()));
        });
    }

    /** Lists the published reports of the folders in which the caller may publish, viewer or not. */
    public List<Report> reports() {
        VisibleCatalog catalog = catalog();
        return Library.published(catalog.stored())
                .filter(it -> catalog.mayPublish(it.listing().folder()))
                .toList();
    }

    /** Lists the shared data sets and images of the folders in which the caller may publish, or all for an operator. */
    public List<SharedFile> sharedFiles() {
        VisibleCatalog catalog = catalog();
        return operation.sharedFiles().stream()
                .filter(it -> caller.is(Role.OPERATOR) || catalog.mayPublish(it.folder()))
                .toList();
    }

    public Download download(FolderPath folder, String name) {
        SharedFile file = sharedFile(folder, name);
        PackedText text = operation.sharedText(file.path()).orElseThrow(() -> noSuchFile(folder, name));
        publishing.services().backend().auditTrail().add(caller.who(), "download", file.path());
        return ReceivedFiles.download(file.name(), text);
    }

    /** Deletes a shared file, unless it has been replaced since a version. */
    public SharedFile deleteFile(FolderPath folder, String name, @Nullable String version) {
        return change(catalog -> {
            SharedFile file = sharedFile(folder(folder, catalog), name);
            if (version != null && !version.equals(file.savedAt().toString())) {
                throw Refusal.stale("nothing was done, since " + file.savedBy() + " has replaced " + file.name()
                        + " meanwhile; send the form again to delete it anyway");
            }
            checkUnused(file.folder(), file.name(), catalog);
            return Optional.of(file).filter(it -> operation.delete(catalog.stored(), it, caller.who()));
        });
    }

    /** A folder that is made here states no rights, and so has those of the folder above it. */
    public FolderPath createFolder(FolderPath parent, String typed, ListingChange change) {
        return change(catalog -> {
            String name = ItemNames.checked(typed);
            FolderPath path = FolderPath.parse(folder(parent, catalog).resolve(name));
            Key.checkName(path.toString());
            Library library = Library.asStored(catalog.stored(), operation);
            if (library.isFolder(path) || library.reportAt(parent, name).isPresent()) {
                throw Library.taken(path.toString());
            }
            Listing listing = change.applyTo(new Listing(parent, null));
            var folder = new Folder(path, listing.description(), listing.hidden(), null, null, null);
            return Optional.of(path)
                    .filter(it -> operation.save(catalog.stored(), folder, it + " (new folder)", caller.who()));
        });
    }

    boolean isDeletable(FolderPath folder) {
        StoredCatalog stored = catalog().stored();
        return stored.isMadeIn(MadeIn.CONSOLE, key(folder)) && isEmpty(folder, stored);
    }

    public FolderPath deleteFolder(FolderPath typed) {
        return change(catalog -> {
            FolderPath path = folder(typed, catalog);
            if (!catalog.stored().isMadeIn(MadeIn.CONSOLE, key(path))) {
                throw Refusal.forbidden(path + " is managed in files; delete it there");
            }
            if (!isEmpty(path, catalog.stored())) {
                throw new Refusal(HttpStatus.CONFLICT, path + " is not empty; first delete what it holds");
            }
            Definition folder = catalog.stored().get(key(path));
            return Optional.of(path)
                    .filter(it -> operation.delete(catalog.stored(), folder, it.toString(), caller.who()));
        });
    }

    static Report listed(Report it, Listing listing) {
        return new Report(
                it.name(),
                it.title(),
                it.source(),
                it.parameters(),
                it.viewers(),
                it.timeout(),
                it.reuse(),
                it.aliases(),
                it.ssrsPath(),
                listing);
    }

    /** Refuses files for a folder that is not the caller's, and those whose names are not free. */
    Upload upload(
            FolderPath typed, Map<String, PackedText> files, Map<String, String> dataSources, VisibleCatalog catalog) {
        FolderPath folder = folder(typed, catalog);
        Library library = Library.asStored(catalog.stored(), operation);
        files.keySet().stream()
                .filter(file -> FileKind.of(file) == FileKind.REPORT)
                .forEach(file -> UploadPlanner.replacedBy(folder, file, library, catalog));
        return new Upload(folder, files, dataSources);
    }

    /** Returns empty if another change has come between. */
    Optional<UploadPlan> commit(
            UploadPlan plan, Predicate<CheckedReport> mayLackFiles, @Nullable Draft draft, VisibleCatalog catalog) {
        List<String> obstacles = plan.obstacles(mayLackFiles);
        if (!obstacles.isEmpty()) {
            int more = obstacles.size() - MOST_REASONS;
            throw new InvalidValueException("nothing was published: "
                    + obstacles.stream().limit(MOST_REASONS).collect(joining(". "))
                    + (more > 0 ? ". There are " + more + " more problems" : ""));
        }
        return Optional.of(plan).filter(it -> operation.publish(catalog.stored(), it.publication(draft), caller.who()));
    }

    boolean cannotRun(Report report) {
        return !publishing.services().backend().engines().checkReport(report).isEmpty();
    }

    /** Tries again, by the rights and definitions of that moment, for as long as other changes come between. */
    <T> T change(Function<VisibleCatalog, Optional<T>> attempt) {
        publishing.spend(caller);
        while (true) {
            Optional<T> done = attempt.apply(catalog());
            if (done.isPresent()) {
                return done.get();
            }
        }
    }

    FolderPath folder(FolderPath typed, VisibleCatalog catalog) {
        FolderPath folder = publishing.services().folders(caller).folder(typed).path();
        if (!catalog.mayPublish(folder)) {
            throw Refusal.forbidden(caller.name() + " is not among the publishers of " + folder);
        }
        return folder;
    }

    private VisibleCatalog catalog() {
        return publishing.services().catalog(caller);
    }

    private static Key key(FolderPath folder) {
        return new Key(Kind.FOLDER, folder.toString());
    }

    /** Tells whether nothing but a folder's own definition is at or below its path. */
    private boolean isEmpty(FolderPath folder, StoredCatalog stored) {
        Stream<FolderPath> used = Stream.concat(
                Library.asStored(stored, operation).folders(),
                operation.sharedFiles().stream().map(SharedFile::folder));
        return used.filter(folder::contains).count() == 1;
    }

    private static boolean replacesAny(UploadPlan plan) {
        return plan.reports().stream().anyMatch(it -> it.isUploaded() && it.before() != null)
                || plan.files().stream().anyMatch(it -> it.before() != null);
    }

    public SharedFile sharedFile(FolderPath folder, String name) {
        return sharedFiles().stream()
                .filter(it -> it.folder().equals(folder) && it.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> noSuchFile(folder, name));
    }

    private static Refusal noSuchFile(FolderPath folder, String name) {
        return Refusal.notFound("there is no file " + Words.quote(folder.resolve(name)));
    }

    private void checkUnused(FolderPath folder, String file, VisibleCatalog catalog) {
        List<Report> users = Library.asStored(catalog.stored(), operation).usersOf(folder, file);
        if (!users.isEmpty()) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    file + " is part of "
                            + Words.cut(users.stream().map(Report::path).collect(joining(", ")), 200)
                            + "; first replace or delete that");
        }
    }

    private static void checkNoneNeeds(Report report, VisibleCatalog catalog) {
        StoredCatalog stored = catalog.stored();
        List<Subscription> subscriptions = SubscriptionCheck.subscriptionsOf(report.name(), stored);
        if (!subscriptions.isEmpty()) {
            List<String> known = subscriptions.stream()
                    .filter(it -> catalog.contains(it.key()))
                    .map(Subscription::name)
                    .toList();
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    report.path() + " is delivered by "
                            + (known.isEmpty()
                                    ? Words.count(subscriptions.size(), "subscription")
                                            + " of other users; ask an admin to delete that first"
                                    : Words.cut(Words.named("subscription", known), 200)
                                            + "; have that deleted first"));
        }
        JobRules.checkNoneFires(report.key(), stored);
    }
}
