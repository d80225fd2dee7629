package org.postrider.console.publishing;

import static java.util.Objects.requireNonNull;

import io.javalin.http.HttpStatus;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.PublishOperation;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Folder;
import org.postrider.model.definition.FolderPath;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.PackedText;
import org.postrider.model.text.Words;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;
import org.postrider.schema.value.Upload;

/**
 * The reports and shared files that a published report can name, as they would be after an upload. What a name leads to
 * depends only on the folders and never on who asks, so an admin's upload cannot carry a file into others' hands.
 */
final class Library {
    private final StoredCatalog stored;
    private final PublishOperation operation;
    private final Upload upload;

    /**
     * A file in a folder.
     *
     * @param report the stored report that it is, or replaces
     */
    record Item(
            FolderPath folder,
            String file,
            PackedText text,
            @Nullable Report report,
            boolean isUploaded) {
        String path() {
            return folder.resolve(file);
        }
    }

    Library(StoredCatalog stored, PublishOperation operation, Upload upload) {
        this.stored = stored;
        this.operation = operation;
        this.upload = upload;
    }

    static Library asStored(StoredCatalog stored, PublishOperation operation) {
        return new Library(stored, operation, new Upload(FolderPath.ROOT, Map.of(), Map.of()));
    }

    static Stream<Report> published(StoredCatalog stored) {
        return stored.madeIn(MadeIn.CONSOLE).stream()
                .filter(Report.class::isInstance)
                .map(Report.class::cast);
    }

    static Refusal taken(String path) {
        return new Refusal(HttpStatus.CONFLICT, "the name " + Words.quote(path) + " is taken; choose another");
    }

    static ReportSource.Rdl rdl(Report report) {
        return (ReportSource.Rdl) report.source();
    }

    static PackedText ownText(Report report) {
        return requireNonNull(rdl(report).files().get(rdl(report).file()));
    }

    boolean isPublished(Report report) {
        return stored.isMadeIn(MadeIn.CONSOLE, report.key());
    }

    /** Finds the report that answers to a name in a folder, whoever may view it. */
    Optional<Report> reportAt(FolderPath folder, String itemName) {
        try {
            return stored.reportPaths().find(folder.resolve(itemName), report -> true);
        } catch (InvalidValueException ambiguous) {
            // Its message names reports that the publisher may not know of.
            throw taken(folder.resolve(itemName));
        }
    }

    /** Tells whether there is a folder at a path, whoever may see it. */
    boolean isFolder(FolderPath path) {
        return folders().anyMatch(path::contains);
    }

    /** Returns the folder of each definition that is one, or is in one. */
    Stream<FolderPath> folders() {
        return Stream.concat(
                stored.names(Kind.FOLDER).stream().map(FolderPath::parse),
                stored.all(Kind.REPORT).stream()
                        .map(it -> ((Report) it).listing().folder()));
    }

    /** Returns the published reports that can use the files of a folder. */
    Stream<Report> reportsNear(FolderPath folder) {
        return published(stored).filter(it -> haveSamePublishers(it.listing().folder(), folder));
    }

    /** Returns the other published reports that have a copy of a file. */
    List<Report> usersOf(FolderPath folder, String file) {
        return reportsNear(folder)
                .filter(report -> rdl(report).files().keySet().stream()
                        .filter(name -> !name.equals(rdl(report).file())
                                && lastName(name).equalsIgnoreCase(file))
                        .flatMap(name ->
                                find(report.listing().folder(), rdl(report).file(), name).stream())
                        .anyMatch(item -> item.folder().equals(folder)))
                .toList();
    }

    /**
     * Finds what a report refers to: at that path, or else by its name alone beside the report, as projects keep it.
     *
     * @param home the report's folder
     * @param ownFile the report's own file, which another folder's subreport of the same name must not be taken for
     */
    Optional<Item> find(FolderPath home, String ownFile, String reference) {
        String file = lastName(reference);
        return folderOf(home, reference)
                .flatMap(folder -> at(folder, file, home))
                .or(() -> file.equalsIgnoreCase(ownFile) ? Optional.empty() : at(home, file, home));
    }

    /**
     * Says where a report would give a subreport another file than that has on its own, as when each of two folders has
     * a shared data set of one name.
     *
     * @param parts what the report's references, and those of its subreports, have led to
     */
    List<String> swappedFiles(Map<String, Item> parts) {
        Map<String, Item> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        found.putAll(parts);
        List<String> problems = new ArrayList<>();
        parts.forEach((reference, subreport) -> filesOf(subreport).forEach((name, own) -> {
            Item given = found.get(name.startsWith("/") ? name : reference.replaceFirst("[^/]*$", "") + name);
            if (given != null && !given.text().equals(own)) {
                problems.add("the subreport " + subreport.path() + " has its own " + lastName(name)
                        + ", but here it would get " + given.path() + "; give the two different names");
            }
        }));
        return problems;
    }

    /** Returns a published report without the copies of subreports, except those whose originals pass a test today. */
    Report keepingSubreports(Report report, Predicate<Report> wanted) {
        ReportSource.Rdl rdl = rdl(report);
        Map<String, PackedText> files = new LinkedHashMap<>(rdl.files());
        files.keySet()
                .removeIf(name -> !name.equals(rdl.file())
                        && FileKind.of(name) == FileKind.REPORT
                        && original(report, name).filter(wanted).isEmpty());
        return report.with(rdl.withFiles(files));
    }

    private Optional<Report> original(Report report, String subreport) {
        try {
            return find(report.listing().folder(), rdl(report).file(), subreport)
                    .map(Item::report);
        } catch (Refusal | InvalidValueException unknown) {
            // Several reports are at its path, or their folder cannot be read. So nothing says who may read the copy.
            return Optional.empty();
        }
    }

    /** Returns the other files that a stored report has after the upload, by the names that it gives them. */
    private Map<String, PackedText> filesOf(Item item) {
        Report report = item.report();
        if (report == null) {
            return Map.of();
        }
        Map<String, PackedText> files = new LinkedHashMap<>(rdl(report).files());
        files.remove(rdl(report).file());
        if (isPublished(report)) {
            files.replaceAll((name, kept) ->
                    find(item.folder(), item.file(), name).map(Item::text).orElse(kept));
        }
        return files;
    }

    /** Returns the name that the file at the end of a reference is kept under. */
    static String lastName(String reference) {
        String name = reference.substring(reference.lastIndexOf('/') + 1).replaceFirst("(?i)\\.rdlc$", ".rdl");
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private Optional<Item> at(FolderPath folder, String file, FolderPath home) {
        if (!haveSamePublishers(folder, home)) {
            return Optional.empty();
        }
        Optional<PackedText> uploaded = upload.files().entrySet().stream()
                .filter(it -> folder.equals(upload.folder()) && it.getKey().equalsIgnoreCase(file))
                .map(Map.Entry::getValue)
                .findFirst();
        if (FileKind.of(file) != FileKind.REPORT) {
            return uploaded.or(() -> operation.sharedText(folder.resolve(file)))
                    .map(text -> new Item(folder, file, text, null, uploaded.isPresent()));
        }
        Optional<Report> report = reportAt(folder, FileKind.itemName(file))
                .filter(it -> it.source() instanceof ReportSource.Rdl
                        && it.listing().folder().equals(folder));
        Optional<List<String>> viewers = report.isPresent()
                ? stored.folders().viewers(report.get())
                : stored.folders().viewers(folder);
        return uploaded.or(() -> report.map(Library::ownText))
                .filter(text -> include(viewers, stored.folders().viewers(home)))
                .map(text -> new Item(folder, file, text, report.orElse(null), uploaded.isPresent()));
    }

    private boolean haveSamePublishers(FolderPath one, FolderPath other) {
        return one.equals(other) || publishers(one).equals(publishers(other));
    }

    private Set<String> publishers(FolderPath folder) {
        return Set.copyOf(stored.inherited(folder, Folder::publishers).orElse(List.of()));
    }

    /** Viewers that are not stated are everybody. */
    private static boolean include(Optional<List<String>> viewers, Optional<List<String>> others) {
        return viewers.isEmpty() || others.filter(viewers.get()::containsAll).isPresent();
    }

    private static Optional<FolderPath> folderOf(FolderPath home, String reference) {
        Deque<String> names = new ArrayDeque<>(reference.startsWith("/") ? List.of() : home.names());
        for (String step : reference.replaceFirst("[^/]*$", "").split("/", -1)) {
            if (step.equals("..")) {
                names.pollLast();
            } else if (!step.equals(".")) {
                names.addAll(step.isEmpty() ? List.of() : List.of(step));
            }
        }
        try {
            return Optional.of(FolderPath.parse("/" + String.join("/", names)));
        } catch (InvalidValueException noFolder) {
            return Optional.empty();
        }
    }
}
