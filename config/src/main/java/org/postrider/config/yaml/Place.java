package org.postrider.config.yaml;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * Where something is written.
 *
 * @param line from 1, or 0 for the file as a whole
 */
public record Place(String file, int line, int column) implements Comparable<Place> {
    private static final Comparator<Place> ORDER =
            Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparingInt(Place::column);

    public static Place of(Path file) {
        return new Place(file.toString(), 0, 0);
    }

    @Override
    public int compareTo(Place other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
