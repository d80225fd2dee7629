package org.postrider.config.yaml;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Carries all the mistakes that were found in some files, in the order of their lines. */
public final class MistakesException extends RuntimeException {
    private final List<Problem> mistakes;

    public MistakesException(List<Problem> mistakes) {
        super(mistakes.stream().map(Problem::toString).collect(joining("\n")));
        this.mistakes = List.copyOf(mistakes);
    }

    public MistakesException(Location place, String message) {
        this(List.of(new Problem(place, message)));
    }

    public List<Problem> mistakes() {
        return mistakes;
    }
}
