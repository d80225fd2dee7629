package org.postrider.schema.table;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/**
 * What a program's key is good for. It acts as its user, and never with more than that user's role.
 *
 * @param only the names of what it may fire; empty for anything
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
}
