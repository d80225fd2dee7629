package org.postrider.importer.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postrider.config.yaml.TextFile;
import org.postrider.model.text.Words;

/** Holds how many rows export.ps1 has saved. Nothing else shows that a file was cut off between two rows. */
final class RowCounts {
    private static final String FILE = "row-counts.log";

    private RowCounts() {}

    /** Returns empty if the numbers agree, or if the export was made in another way. */
    static Optional<String> doubt(Path file, long rows) {
        Path counts = file.resolveSibling(FILE);
        if (!Files.exists(counts)) {
            return Optional.empty();
        }
        String name = String.valueOf(file.getFileName());
        return Pattern.compile("(?im)^" + Pattern.quote(name) + ": (\\d{1,18}) rows")
                .matcher(TextFile.read(counts))
                .results()
                .map(found -> Long.parseLong(found.group(1)))
                .filter(saved -> saved != rows)
                .findFirst()
                .map(saved -> name + " has " + Words.count(rows, "row") + ", but " + FILE + " says that " + saved
                        + " were saved. Unless you have edited it, export it again.");
    }
}
