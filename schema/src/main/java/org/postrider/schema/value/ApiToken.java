package org.postrider.schema.value;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Key;
import org.postrider.model.text.Words;

/**
 * A token says what a program's key is good for. It acts as its user, and never with more than that user's role.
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
    /** Scopes are stored by label, so none may be renamed. */
    public enum Scope {
        /** The token may fire, and follow what its events have led to. */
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

    /** Returns an entry such as {@code subscription:daily}, which does not cover a job of the same name. */
    public static String entry(Key key) {
        return key.kind().label() + ":" + key.name();
    }
}
