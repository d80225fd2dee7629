package org.postrider.model.definition;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/**
 * The folders that a catalog defines, and the rights that they hand down. Whatever needs a folder that cannot be read
 * throws {@link InvalidValueException}, since that folder may well be the one that keeps people out.
 */
public final class Folders {
    private final Catalog catalog;
    private final Map<FolderPath, List<String>> names;

    public Folders(Catalog catalog) {
        this.catalog = catalog;
        names = catalog.names(Kind.FOLDER).stream().collect(groupingBy(FolderPath::parse));
    }

    /** Returns the names of the definitions of a path. In a sound catalog there is at most one. */
    public List<String> namesOf(FolderPath path) {
        return names.getOrDefault(path, List.of());
    }

    public Optional<Folder> find(FolderPath path) {
        List<String> spellings = namesOf(path);
        if (spellings.size() > 1) {
            throw new InvalidValueException(
                    "the " + Words.named("folder", spellings) + " differ only in letter case; keep one of them");
        }
        return spellings.isEmpty()
                ? Optional.empty()
                : Optional.of((Folder) catalog.get(new Key(Kind.FOLDER, spellings.get(0))));
    }

    /** Returns the nearest folder at or above a path that states a right. */
    public Optional<Folder> stating(FolderPath path, Function<Folder, @Nullable List<String>> right) {
        for (FolderPath above : path.upwards()) {
            Optional<Folder> folder = find(above);
            if (folder.map(right).isPresent()) {
                return folder;
            }
        }
        return Optional.empty();
    }

    /** Returns what the nearest folder at or above a path states; empty if none does. */
    public Optional<List<String>> inherited(FolderPath path, Function<Folder, @Nullable List<String>> right) {
        return stating(path, right).map(right);
    }

    /** Returns a report's own viewers, or else its folder's; empty if every enabled user may view it. */
    public Optional<List<String>> viewers(Report report) {
        List<String> own = report.viewers();
        if (own == null) {
            return viewers(report.listing().folder());
        }
        return own.contains(User.EVERYBODY) && takesEverybody(report) ? Optional.empty() : Optional.of(own);
    }

    /** Returns the viewers that a folder hands down; empty if they are every enabled user. */
    public Optional<List<String>> viewers(FolderPath path) {
        return inherited(path, Folder::viewers).filter(it -> !it.contains(User.EVERYBODY));
    }

    /**
     * Tells whether {@link User#EVERYBODY} has its meaning among a report's own viewers. It was a name like any other
     * before there were folders, and stays one outside them, so that an upgrade opens no report.
     */
    public static boolean takesEverybody(Report report) {
        return !report.listing().folder().isRoot();
    }

    /** Returns the data sources that publishers may use in a folder, which are none unless a folder names some. */
    public List<String> dataSources(FolderPath path) {
        return inherited(path, Folder::openDataSources).orElse(List.of());
    }

    /** Returns each name that a readable folder lists among its viewers or its publishers. */
    public Stream<String> holders() {
        return catalog.all(Kind.FOLDER).stream()
                .map(Folder.class::cast)
                .flatMap(it -> Stream.concat(Stream.ofNullable(it.viewers()), Stream.ofNullable(it.publishers())))
                .flatMap(List::stream);
    }

    /** Tells whether this very folder states viewers, or might, because it cannot be read. */
    public boolean mayStateViewers(FolderPath path) {
        return namesOf(path).stream()
                .map(name -> catalog.findReadable(new Key(Kind.FOLDER, name)))
                .anyMatch(folder -> folder.isEmpty() || ((Folder) folder.get()).viewers() != null);
    }
}
