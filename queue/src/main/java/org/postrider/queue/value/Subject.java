package org.postrider.queue.value;

import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;

/** Says what a history record is about, as far as that is known. */
public record Subject(
        @Nullable String subscription,
        @Nullable String report,
        @Nullable String owner) {
    public static Subject of(Subscription subscription) {
        return new Subject(subscription.name(), subscription.report(), subscription.owner());
    }

    public static Subject of(Action action) {
        return new Subject(action.subscription(), action.type().kind() == Kind.REPORT ? action.name() : null, null);
    }
}
