package org.postrider.config;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.config.yaml.Problems;
import org.slf4j.LoggerFactory;

/**
 * A part of the configuration that holds secrets. It is read again whenever a file that it refers to has changed, so a
 * new password needs no restart. A secret that is out of reach is a mistake only for whoever asks for the part.
 */
final class ReloadableSection<T> implements Supplier<T> {
    private final Node node;
    private final Function<Node, T> reader;
    private final References references;

    /** This holds what each file reference stood for when the section was last read. */
    private Map<String, String> expanded = Map.of();

    private @Nullable T value;
    private @Nullable String lastTrouble;

    /** Reads it now, and notes its mistakes with those of the whole file. */
    ReloadableSection(Node node, Function<Node, T> reader, References references) {
        this.node = node;
        this.reader = reader;
        this.references = references;
        try {
            Map<String, String> seen = new HashMap<>();
            value = reader.apply(noting(seen));
            expanded = seen;
        } catch (References.OutOfReachException toldWhenAskedFor) {
            value = null;
        }
    }

    @Override
    public synchronized T get() {
        try {
            if (value == null || hasChanged()) {
                readAgain();
            }
            lastTrouble = null;
        } catch (References.OutOfReachException e) {
            keepLastOrThrow(new MistakesException(node.place(), node.name() + ": " + e.getMessage()));
        } catch (MistakesException e) {
            keepLastOrThrow(e);
        }
        return requireNonNull(value);
    }

    /** A file is empty for a moment while it is written over, and that is no new secret. */
    private boolean hasChanged() {
        return expanded.entrySet().stream().anyMatch(it -> {
            String now = references.expand(it.getKey());
            return !now.isEmpty() && !now.equals(it.getValue());
        });
    }

    private void readAgain() {
        var problems = new Problems();
        Map<String, String> seen = new HashMap<>();
        Optional<T> read = noting(seen).reportingTo(problems).attempt(reader);
        problems.throwIfAnyMistake();
        value = read.orElseThrow();
        expanded = seen;
    }

    private Node noting(Map<String, String> seen) {
        return node.expanding(typed -> {
            References.toFiles(typed).forEach(file -> seen.computeIfAbsent(file, references::expand));
            return references.expand(typed);
        });
    }

    private void keepLastOrThrow(MistakesException trouble) {
        if (value == null) {
            throw trouble;
        }
        if (!String.valueOf(trouble.getMessage()).equals(lastTrouble)) {
            lastTrouble = trouble.getMessage();
            LoggerFactory.getLogger(ReloadableSection.class).warn("{}; the earlier secret stays in use", lastTrouble);
        }
    }
}
