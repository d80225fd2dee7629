package org.postrider.config.definitions;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.postrider.config.yaml.Location;
import org.postrider.config.yaml.Problems;
import org.postrider.config.yaml.TextFile;

/** The files that some paths stand for. */
public final class DefinitionPaths {
    private DefinitionPaths() {}

    /** Expands each folder into the YAML files under it, except for hidden files and the configuration. */
    public static List<Path> expand(List<Path> paths, Problems problems) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            try {
                List<Path> found = Files.isDirectory(path) ? under(path) : List.of(path);
                if (found.isEmpty()) {
                    problems.mistake(
                            Location.of(path), "this folder holds no definitions, which are .yaml or .yml files");
                }
                for (Path file : found) {
                    files.putIfAbsent(file.toRealPath(), file);
                }
            } catch (IOException e) {
                String file = e instanceof FileSystemException known ? known.getFile() : path.toString();
                problems.mistake(new Location(file, 0, 0), TextFile.why(e));
            }
        }
        return List.copyOf(files.values());
    }

    private static List<Path> under(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> children = Files.list(folder)) {
            for (Path child : children.sorted().toList()) {
                String name = child.getFileName().toString().toLowerCase(Locale.ROOT);
                if (Files.isDirectory(child)) {
                    boolean leadsBack = folder.toRealPath().startsWith(child.toRealPath());
                    files.addAll(name.startsWith(".") || leadsBack ? List.of() : under(child));
                } else if (name.matches("[^.].*\\.ya?ml") && !name.matches("postrider\\.ya?ml")) {
                    files.add(child);
                }
            }
        }
        return files;
    }
}
