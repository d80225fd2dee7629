package org.postrider.schema.value;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The pauses that hold at one instant. */
public record ActivePauses(List<Pause> all) {
    public Optional<Pause> find(Pause.Scope scope, String name) {
        return all.stream()
                .filter(pause -> pause.scope() == scope && pause.name().equals(name))
                .findFirst();
    }

    public boolean has(Pause.Scope scope) {
        return !names(scope).isEmpty();
    }

    public Set<String> names(Pause.Scope scope) {
        return all.stream()
                .filter(pause -> pause.scope() == scope)
                .map(Pause::name)
                .collect(toUnmodifiableSet());
    }
}
