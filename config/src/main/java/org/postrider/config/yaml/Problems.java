package org.postrider.config.yaml;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.postrider.model.text.InvalidValueException;

/** Collects what is found while files are read. */
public final class Problems {
    // Sets, because a mistake under an anchor is met again at each alias.
    private final Set<Problem> mistakes = new LinkedHashSet<>();
    private final Set<Problem> warnings = new LinkedHashSet<>();

    /** Unwinds from a part that cannot be built. Its mistakes have been noted. */
    static final class Abandoned extends RuntimeException {
        Abandoned() {
            super(null, null, false, false);
        }
    }

    public void mistake(Location place, String message) {
        mistakes.add(new Problem(place, message));
    }

    public void warning(Location place, String message) {
        warnings.add(new Problem(place, message));
    }

    /** Does one part of the reading. If that fails, its mistake is noted and reading can go on with the next. */
    public <T> Optional<T> attempt(Location place, Supplier<T> part) {
        try {
            return Optional.of(part.get());
        } catch (InvalidValueException e) {
            mistake(place, requireNonNull(e.getMessage()));
        } catch (MistakesException e) {
            mistakes.addAll(e.mistakes());
        } catch (Abandoned alreadyNoted) {
            return Optional.empty();
        }
        return Optional.empty();
    }

    public void throwIfAnyMistake() {
        if (!mistakes.isEmpty()) {
            throw new MistakesException(sorted(mistakes));
        }
    }

    public List<Problem> warnings() {
        return sorted(warnings);
    }

    private static List<Problem> sorted(Set<Problem> problems) {
        return problems.stream().sorted(Comparator.comparing(Problem::place)).toList();
    }
}
