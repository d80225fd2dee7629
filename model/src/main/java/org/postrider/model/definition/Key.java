package org.postrider.model.definition;

import java.util.Comparator;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Names one definition. Names are case-sensitive, and unique within their kind. */
public record Key(Kind kind, String name) implements Comparable<Key> {
    public static final int LONGEST_NAME = 200;

    private static final Comparator<Key> ORDER = Comparator.comparing(Key::kind).thenComparing(Key::name);

    /**
     * Passes a name that can be stored, and typed again on a command line or in SQL.
     *
     * @throws InvalidValueException for any other
     */
    public static String checkName(String name) {
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || !name.equals(name.strip())
                || name.chars().anyMatch(Character::isISOControl)) {
            throw new InvalidValueException(Words.quote(name) + " cannot be a name; use 1 to " + LONGEST_NAME
                    + " characters on one line, with no space at either end");
        }
        return name;
    }

    @Override
    public int compareTo(Key other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return kind.label() + " " + Words.quote(name);
    }
}
