package org.postrider.schema.value;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Key;
import org.postrider.model.text.Words;

/**
 * What a program's key is good for. It acts as its user, and never with more than that user's role.
 *
 * @param only what it may fire, each as an {@link #entry}; empty for anything
 */
public record ApiToken(
        long id,
        String name,
        String user,
        Scope scope,
        List<String> only,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @Nullable Instant usedAt) {
    /** Stored by label, so none may be renamed. */
    public enum Scope {
        /** Firing, and following what it has led to. */
        FIRE,
        READ,
        ALL;

        public static Scope parse(String typed) {
            return Words.parse(Scope.class, "scope", typed);
        }
    }

    public ApiToken {
        only = List.copyOf(only);
    }

    /** Such as {@code subscription:daily}. A job of the same name is another matter. */
    public static String entry(Key key) {
        return key.kind().label() + ":" + key.name();
    }
}
