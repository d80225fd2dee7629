package org.postrider.console.http;

import org.jspecify.annotations.Nullable;
import org.postrider.config.Role;
import org.postrider.delivery.api.FileNames;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.User;
import org.postrider.model.text.Words;
import org.postrider.schema.value.ApiToken;

/**
 * Who makes a request.
 *
 * @param via {@code console}, {@code api} or the like, for the audit trail
 * @param token null if they came with a password or a session
 */
public record Caller(
        User user, Role role, String via, @Nullable ApiToken token) {
    public String name() {
        return user.name();
    }

    public boolean is(Role least) {
        return role.includes(least);
    }

    /** As the audit trail names them. */
    public String who() {
        return name() + "@" + (token == null ? via : "token-" + token.id());
    }

    /** Whether an entry of the audit trail's kind names them, by whichever way they came. */
    public boolean isNamedBy(@Nullable String who) {
        return who != null && who.replaceFirst("@[^@]*$", "").equals(name());
    }

    /** Whether a token that is held to some names allows this one. */
    public boolean mayFire(Key key) {
        return token == null || token.only().isEmpty() || token.only().contains(ApiToken.entry(key));
    }

    public boolean onlyFires() {
        return token != null && token.scope() == ApiToken.Scope.FIRE;
    }

    /** Where their own subscriptions' files go, in a channel's root. */
    public String folder() {
        return FileNames.safe(name());
    }

    /**
     * Lets them pass with this role or a higher one.
     *
     * @throws Refusal otherwise
     */
    public void require(Role least) {
        if (!is(least)) {
            throw Refusal.forbidden("this takes the role " + Words.label(least) + ", and " + name() + " has the role "
                    + Words.label(role));
        }
    }
}
