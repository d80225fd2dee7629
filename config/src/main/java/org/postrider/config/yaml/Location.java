package org.postrider.config.yaml;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * A position in a file.
 *
 * @param line from 1, or 0 for the file as a whole
 */
public record Location(String file, int line, int column) implements Comparable<Location> {
    private static final Comparator<Location> ORDER = Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);

    public static Location of(Path file) {
        return new Location(file.toString(), 0, 0);
    }

    @Override
    public int compareTo(Location other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }

    /** Returns the location of the character at an offset in a file's text. */
    static Location at(String file, String text, int offset) {
        int line = 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        return new Location(file, line, offset - text.lastIndexOf('\n', offset - 1));
    }
}
