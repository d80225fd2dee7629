package org.postrider.console.publishing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.postrider.admin.PublishOperation;
import org.postrider.console.http.Refusal;
import org.postrider.console.service.VisibleCatalog;
import org.postrider.model.definition.FolderPath;
import org.postrider.model.definition.Listing;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.model.settings.RdlReview;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.PackedText;
import org.postrider.model.text.Words;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.StoredCatalog;
import org.postrider.schema.value.Upload;

/**
 * Works out what an upload would change. Each report keeps a copy of its subreports, shared data sets and images, so a
 * new version of one of those makes a new version of every report that uses it.
 */
final class UploadPlanner {
    private final VisibleCatalog catalog;
    private final StoredCatalog stored;
    private final PublishOperation operation;
    private final Upload upload;
    private final Library library;
    private final List<CheckedReport> reports = new ArrayList<>();
    private final List<String> refusals = new ArrayList<>();

    private UploadPlanner(VisibleCatalog catalog, PublishOperation operation, Upload upload) {
        this.catalog = catalog;
        this.operation = operation;
        this.upload = upload;
        stored = catalog.stored();
        library = new Library(stored, operation, upload);
    }

    /** The caller may publish in the upload's folder. */
    static UploadPlan plan(VisibleCatalog catalog, PublishOperation operation, Upload upload, ListingChange listing) {
        return new UploadPlanner(catalog, operation, upload).plan(listing);
    }

    /**
     * Returns the published report that a file would replace.
     *
     * @throws Refusal if something else has its name
     */
    static Optional<Report> replacedBy(FolderPath folder, String file, Library library, VisibleCatalog catalog) {
        String path = folder.resolve(FileKind.itemName(file));
        Optional<Report> found = library.reportAt(folder, FileKind.itemName(file));
        if (found.filter(it -> !library.isPublished(it) && catalog.contains(it.key()))
                .isPresent()) {
            throw Refusal.forbidden(path + " is managed in files; change it there, or give yours another name");
        }
        boolean isFree = found.map(it ->
                        library.isPublished(it) && FolderPath.fold(it.path()).equals(FolderPath.fold(path)))
                .orElseGet(() -> !library.isFolder(FolderPath.parse(path)));
        if (!isFree) {
            throw Library.taken(path);
        }
        return found;
    }

    private UploadPlan plan(ListingChange listing) {
        List<UploadPlan.FileChange> files = new ArrayList<>();
        upload.files().forEach((file, text) -> {
            if (FileKind.of(file) == FileKind.REPORT) {
                attempt("", () -> reports.add(checkUploaded(file, text, listing)));
            } else {
                files.add(new UploadPlan.FileChange(
                        file,
                        text,
                        operation.sharedText(upload.folder().resolve(file)).orElse(null)));
            }
        });
        for (Report user : possibleUsers()) {
            attempt(
                    user.path() + ": ",
                    () -> Optional.of(checkStored(user))
                            .filter(CheckedReport::isChanged)
                            .ifPresent(reports::add));
        }
        return new UploadPlan(
                upload, reports, files, stored.folders().dataSources(upload.folder()), refusals, fingerprint(files));
    }

    private void attempt(String place, Runnable check) {
        try {
            check.run();
        } catch (InvalidValueException | Refusal e) {
            refusals.add(place + e.getMessage());
        }
    }

    private List<Report> possibleUsers() {
        Set<String> uploaded =
                upload.files().keySet().stream().map(FolderPath::fold).collect(toSet());
        Set<String> checked = names();
        Map<String, List<String>> awaited = operation.missingFiles();
        return library.reportsNear(upload.folder())
                .filter(report -> !checked.contains(report.name()))
                .filter(report -> Stream.concat(
                                Library.rdl(report).files().keySet().stream()
                                        .filter(name ->
                                                !name.equals(Library.rdl(report).file())),
                                awaited.getOrDefault(report.name(), List.of()).stream())
                        .anyMatch(name -> uploaded.contains(FolderPath.fold(Library.lastName(name)))))
                .toList();
    }

    private CheckedReport checkUploaded(String file, PackedText text, ListingChange change) {
        FolderPath folder = upload.folder();
        Optional<Report> before = replacedBy(folder, file, library, catalog);
        String ownFile = before.map(it -> Library.rdl(it).file()).orElse(file);
        return check(new Library.Item(folder, ownFile, text, before.orElse(null), true), review -> {
            Report report = before.orElseGet(() -> newReport(FileKind.itemName(file), review));
            return PublishingService.listed(report, change.applyTo(report.listing()));
        });
    }

    private CheckedReport checkStored(Report report) {
        return check(
                new Library.Item(
                        report.listing().folder(), Library.rdl(report).file(), Library.ownText(report), report, false),
                review -> report);
    }

    /** A published report has no viewers of its own, so those of its folder hold. */
    private Report newReport(String itemName, RdlReview review) {
        String name = ItemNames.ofNewReport(upload.folder(), itemName, names(), catalog);
        boolean isRenamed = !name.equals(itemName);
        String description = review.description();
        return new Report(
                name,
                isRenamed ? itemName : null,
                new ReportSource.Rdl(itemName, Map.of(), Map.of(), false),
                List.of(),
                null,
                null,
                ReusePolicy.NONE,
                List.of(),
                isRenamed ? upload.folder().resolve(itemName) : null,
                new Listing(
                        upload.folder(),
                        description == null ? null : Words.cut(description, ListingChange.LONGEST_DESCRIPTION)));
    }

    /** The frame gives all of the report's definition that does not come from its files. */
    private CheckedReport check(Library.Item own, Function<RdlReview, Report> frame) {
        Map<String, Library.Item> parts = new LinkedHashMap<>();
        Set<String> awaited = new TreeSet<>();
        List<String> withheld = new ArrayList<>();
        RdlReview review = catalog.backend()
                .engines()
                .reviewer()
                .review(own.file(), own.text().text(), reference -> {
                    Optional<Library.Item> found = library.find(own.folder(), own.file(), reference);
                    if (found.filter(this::isWithheld).isPresent()) {
                        withheld.add(requireNonNull(found.get().report()).path());
                        return Optional.empty();
                    }
                    found.ifPresentOrElse(
                            it -> parts.put(reference, it), () -> awaited.add(Library.lastName(reference)));
                    return found.map(it -> it.text().text());
                });
        if (!withheld.isEmpty()) {
            throw Refusal.forbidden(own.file() + ": its subreport " + withheld.get(0) + " is managed in files, and "
                    + catalog.caller().name() + " is not among its viewers; ask an admin to be added to them");
        }
        List<String> open = stored.folders().dataSources(own.folder());
        List<DataSourceChoice> choices = review.dataSources().stream()
                .map(use -> DataSourceChoice.of(use, parts.getOrDefault(use.file(), own), upload, open))
                .toList();
        Report report = frame.apply(review)
                .with(review.outline().source(own.file(), name -> configured(name, choices), false))
                .with(review.outline().parameters());
        List<String> problems = new ArrayList<>(DataSourceChoice.problems(choices, own.folder(), open));
        problems.addAll(review.problems());
        problems.addAll(library.swappedFiles(parts));
        if (problems.isEmpty()) {
            problems.addAll(SubscriptionCheck.problems(report, review, catalog));
        }
        return new CheckedReport(
                report,
                own.report(),
                own.isUploaded(),
                problems,
                review.missingFiles(),
                review.notes(),
                awaited,
                choices,
                origins(parts),
                SubscriptionCheck.subscriptionsOf(report.name(), stored).size());
    }

    /** A copy of a subreport, and even what the check finds in it, would show its queries to the publisher. */
    private boolean isWithheld(Library.Item item) {
        return item.report() != null && !VersionService.mayRead(item.report(), catalog);
    }

    /** Without a choice the report has a problem, and is neither stored nor previewed. */
    private static String configured(String ownName, List<DataSourceChoice> choices) {
        return choices.stream()
                .filter(it -> it.ownName().equals(ownName))
                .flatMap(it -> Stream.ofNullable(it.configured()))
                .findFirst()
                .orElse("?");
    }

    private Map<String, String> origins(Map<String, Library.Item> parts) {
        Map<String, String> origins = new LinkedHashMap<>();
        parts.forEach((reference, item) -> origins.put(
                reference,
                item.isUploaded()
                        ? "from this upload"
                        : item.report() == null || library.isPublished(item.report())
                                ? "from " + item.path()
                                : "a copy of " + item.path()
                                        + ", which is managed in files; it does not follow their changes"));
        return origins;
    }

    private Set<String> names() {
        return reports.stream().map(it -> it.report().name()).collect(toSet());
    }

    /** The files are left out of the YAML, which takes seconds to write for a large one. */
    private String contents(Report report) {
        ReportSource.Rdl rdl = Library.rdl(report);
        return catalog.backend().yaml().write(report.with(rdl.withFiles(Map.of()))) + rdl.files();
    }

    private String fingerprint(List<UploadPlan.FileChange> files) {
        Stream<String> ofReports = reports.stream()
                .map(it -> stored.version(it.report().key())
                                .map(DefinitionVersion::number)
                                .orElse(0) + " " + it.report().name() + " "
                        + contents(it.report()));
        Stream<String> ofFiles = files.stream().map(it -> it.name() + " " + it.before() + " " + it.text());
        return Texts.digest(Stream.concat(ofReports, ofFiles).map(Texts::digest).collect(joining()));
    }
}
