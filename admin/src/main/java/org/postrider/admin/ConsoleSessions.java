package org.postrider.admin;

import java.time.Duration;
import java.util.Optional;
import org.postrider.model.text.Secret;
import org.postrider.schema.Store;
import org.postrider.schema.value.SignIn;

/** Opens, finds and closes the sessions of the console, and notes each sign-in and sign-out in the audit trail. */
public final class ConsoleSessions {
    private final Store store;

    public ConsoleSessions(Store store) {
        this.store = store;
    }

    /** Returns the key of the new session. Only its digest is stored, so it cannot be read again. */
    public Secret open(SignIn signIn, Duration lifetime, String who, String auditDetail) {
        Secret key = Credentials.randomKey();
        store.execute(tables -> {
            tables.sessions().add(key, signIn, lifetime);
            tables.audit().add(who, "sign-in", auditDetail);
        });
        return key;
    }

    /** Returns empty if the session is unknown, closed or expired. */
    public Optional<SignIn> find(Secret key) {
        return store.transaction(tables -> tables.sessions().find(key));
    }

    public void close(Secret key, String who) {
        store.execute(tables -> {
            tables.sessions().end(key);
            tables.audit().add(who, "sign-out", "");
        });
    }
}
