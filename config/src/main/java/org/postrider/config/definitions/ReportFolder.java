package org.postrider.config.definitions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.TextFile;
import org.postrider.model.settings.RdlOutline;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Sizes;

/** Finds the files that an RDL file refers to, as a report server would: in any letter case. */
public final class ReportFolder implements RdlOutline.Folder {
    private static final int LARGEST_IMAGE = 10_000_000;

    private final Path folder;

    public ReportFolder(Path report) {
        folder = report.toAbsolutePath().normalize().resolveSibling("");
    }

    /**
     * A server's path may start at any folder above the report. Projects keep everything in one folder, so that is
     * tried last.
     */
    @Override
    public Optional<String> find(String name) {
        List<String> steps =
                Stream.of(name.split("/", -1)).filter(step -> !step.isEmpty()).toList();
        Stream<Path> roots =
                name.startsWith("/") ? Stream.iterate(folder, Objects::nonNull, Path::getParent) : Stream.of(folder);
        try {
            return roots.flatMap(root -> follow(root, steps).stream())
                    .findFirst()
                    .or(() -> follow(folder, steps.subList(steps.size() - 1, steps.size())))
                    .map(file -> RdlOutline.Folder.isImage(name) ? base64(file) : TextFile.read(file));
        } catch (MistakesException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()), e);
        }
    }

    private static String base64(Path image) {
        try {
            if (Files.size(image) > LARGEST_IMAGE) {
                throw new InvalidValueException(
                        image + " is larger than " + Sizes.format(LARGEST_IMAGE) + "; save it with fewer pixels");
            }
            return Base64.getEncoder().encodeToString(Files.readAllBytes(image));
        } catch (IOException e) {
            throw new InvalidValueException(image + " cannot be read: " + TextFile.why(e), e);
        }
    }

    private static Optional<Path> follow(Path from, List<String> steps) {
        if (steps.isEmpty()) {
            return Optional.of(from).filter(Files::isRegularFile);
        }
        String step = steps.get(0);
        String[] entries = from.toFile().list();
        Stream<String> fitting = step.equals("..")
                ? Stream.of(step)
                : Stream.of(entries == null ? new String[0] : entries)
                        .filter(step::equalsIgnoreCase)
                        .sorted(Comparator.comparing(it -> !it.equals(step)));
        return fitting.findFirst().flatMap(entry -> follow(from.resolve(entry), steps.subList(1, steps.size())));
    }
}
