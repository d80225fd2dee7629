package org.postrider.model.definition;

import org.jspecify.annotations.Nullable;

/** An event without its particulars: what to do, and to which definition. */
public record Action(EventType type, String name) {
    public Key key() {
        return new Key(type.kind(), name);
    }

    public @Nullable String subscription() {
        return type == EventType.SUBSCRIPTION ? name : null;
    }
}
