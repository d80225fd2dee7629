package org.postrider.schema.dialect;

import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the chain of causes in which drivers and libraries wrap an error. */
public final class Causes {
    private Causes() {}

    /** Starts with the exception itself. */
    public static Stream<Throwable> of(Throwable e) {
        return Stream.iterate(e, Objects::nonNull, Throwable::getCause);
    }

    public static Throwable innermost(Throwable e) {
        return of(e).reduce(e, (outer, inner) -> inner);
    }

    static boolean mention(Throwable e, Pattern words) {
        return of(e).anyMatch(
                        it -> words.matcher(String.valueOf(it.getMessage())).find());
    }
}
