package org.postrider.model.definition;

import java.util.Comparator;
import org.postrider.model.text.Words;

/** Names one definition. Names are case-sensitive, and unique within their kind. */
public record Key(Kind kind, String name) implements Comparable<Key> {
    public static final int LONGEST_NAME = 200;

    private static final Comparator<Key> ORDER = Comparator.comparing(Key::kind).thenComparing(Key::name);

    @Override
    public int compareTo(Key other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return kind.label() + " " + Words.quote(name);
    }
}
