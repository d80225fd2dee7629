package org.postrider.config.definitions;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Folder;
import org.postrider.model.definition.FolderPath;
import org.postrider.model.definition.Folders;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.User;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/** Judges who may view and publish, and where reports are. */
final class FolderChecks {
    private final Map<Key, Node> written;
    private final Catalog all;
    private final Set<String> usersAndGroups;
    private final List<FolderPath> withViewers;
    private final Map<FolderPath, Optional<FolderPath>> lookalikes = new HashMap<>();

    FolderChecks(Map<Key, Node> written, Catalog all) {
        this.written = written;
        this.all = all;
        withViewers = all.all(Kind.FOLDER).stream()
                .map(Folder.class::cast)
                .filter(it -> it.viewers() != null)
                .map(Folder::path)
                .toList();
        usersAndGroups = new TreeSet<>(all.names(Kind.USER));
        all.all(Kind.USER).forEach(user -> usersAndGroups.addAll(((User) user).groups()));
    }

    void check(Folder folder, Node node) {
        checkHolders("viewer", folder.viewers(), node.at("viewers"));
        checkHolders("publisher", folder.publishers(), node.at("publishers"));
        all.folders().namesOf(folder.path()).stream()
                .filter(name -> !name.equals(folder.name()))
                .map(name -> new Key(Kind.FOLDER, name))
                .forEach(
                        other -> node.mistake(
                                written.containsKey(other)
                                        ? other + " is the same folder in another letter case; keep one of them"
                                        : "the stored " + other
                                                + " is the same folder in another letter case; spell it so, or apply with --prune if it came from files"));
    }

    void check(Report report, Node node) {
        if (Folders.takesEverybody(report)) {
            checkHolders("viewer", report.viewers(), node.at("viewers"));
        } else {
            requireNonNullElse(report.viewers(), List.<String>of())
                    .forEach(name -> checkKnown("viewer", name, node.at("viewers")));
        }
        FolderPath folder = report.listing().folder();
        if (folder.isRoot()) {
            return;
        }
        all.reportPaths().at(report.path()).stream()
                .filter(other -> !other.name().equals(report.name()))
                .findFirst()
                .ifPresent(other -> node.at("ssrsPath")
                        .warning(other.key() + " is at " + Words.quote(other.path())
                                + " too, so links and scripts cannot tell the two apart; give one another path"));
        if (report.viewers() == null && isImported(report)) {
            checkInherits(folder, node.at("folder"));
        } else if (report.viewers() == null) {
            lookalikes
                    .computeIfAbsent(folder, this::lookalike)
                    .ifPresent(meant -> node.at("folder")
                            .warning("no definition has the folder " + Words.quote(folder.toString())
                                    + ", so the viewers of " + new Key(Kind.FOLDER, meant.toString())
                                    + " do not hold here; mend the path, or define this folder too"));
        }
    }

    /** An import gives each report its id on the old server as an alias. */
    private static boolean isImported(Report report) {
        return report.aliases().stream().anyMatch(Aliases::isGuid);
    }

    /**
     * An imported report leaves its viewers to the folders that came with it. Without them it would be open to everybody,
     * or to the viewers of a folder further up.
     */
    private void checkInherits(FolderPath folder, Node node) {
        if (all.folders().namesOf(folder).isEmpty()) {
            node.mistake(
                    "this imported report takes its viewers from the folder " + Words.quote(folder.toString())
                            + ", which is not defined; add the import's folders.yaml, define that folder, or give the report viewers");
        } else if (folder.upwards().stream().noneMatch(all.folders()::mayStateViewers)) {
            node.mistake(
                    "this imported report takes its viewers from the folder " + Words.quote(folder.toString())
                            + ", which has none; add the import's folders.yaml, or give the folder viewers, which are [\"*\"] for every user");
        }
    }

    /** Finds a folder with viewers that a path would be in, but for a slip of the pen in one of its names. */
    private Optional<FolderPath> lookalike(FolderPath path) {
        return path.upwards().stream()
                .takeWhile(it -> all.folders().namesOf(it).isEmpty())
                .flatMap(it -> withViewers.stream().filter(other -> differBySlip(it.names(), other.names())))
                .findFirst();
    }

    private static boolean differBySlip(List<String> one, List<String> other) {
        if (one.size() != other.size()) {
            return false;
        }
        int[] differing = IntStream.range(0, one.size())
                .filter(i -> !one.get(i).equalsIgnoreCase(other.get(i)))
                .toArray();
        return differing.length == 1 && isSlip(one.get(differing[0]), other.get(differing[0]));
    }

    /** Names such as 2026 and 2027, or EU and UK, are alike on purpose. */
    private static boolean isSlip(String typed, String meant) {
        return typed.length() > 3
                && typed.replaceAll("\\D", "").equals(meant.replaceAll("\\D", ""))
                && Suggestions.nearest(typed, List.of(meant)).isPresent();
    }

    private void checkHolders(String what, @Nullable List<String> names, Node node) {
        for (String name : requireNonNullElse(names, List.<String>of())) {
            if (!name.equals(User.EVERYBODY)) {
                checkKnown(what, name, node);
            } else if (usersAndGroups.contains(name)) {
                node.mistake("\"*\" means every user here, but a user or group has that name too; rename them");
            }
        }
    }

    private void checkKnown(String what, String name, Node node) {
        if (!usersAndGroups.contains(name)) {
            node.warning(what + " " + Words.quote(name) + " is neither a user nor anybody's group"
                    + (name.equals(User.EVERYBODY)
                            ? "; it means every user only in a folder, so give the report one, or leave viewers out"
                            : Suggestions.hint(name, usersAndGroups)));
        }
    }
}
