package org.postrider.model.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Somebody who owns subscriptions or may view reports. A disabled user's subscriptions are denied. */
public record User(String name, @Nullable String email, List<String> groups, boolean disabled) implements Definition {
    public User {
        groups = List.copyOf(groups);
    }

    public User named(String other) {
        return new User(other, email, groups, disabled);
    }

    @Override
    public Kind kind() {
        return Kind.USER;
    }
}
