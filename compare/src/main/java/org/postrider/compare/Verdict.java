package org.postrider.compare;

import java.util.Comparator;
import java.util.stream.Stream;

/** The outcome of a comparison. The verdict that most needs a person comes first. */
public enum Verdict {
    DIFFERS("differs"),
    NOT_COMPARED("not compared"),
    OTHER_ORDER("in another order"),
    SAME("same"),
    /** The server goes on rendering the report, so there is no second side. */
    ON_SERVER("stays on the server");

    private final String words;

    Verdict(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** If there is no verdict at all, nothing was compared. */
    static Verdict worst(Stream<Verdict> verdicts) {
        return verdicts.min(Comparator.naturalOrder()).orElse(NOT_COMPARED);
    }
}
