package org.postrider.schema.table;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.postrider.schema.dialect.Dialect;

/** The table {@code account}: the hashes of local passwords. */
public final class Accounts {
    private final Handle db;
    private final Instant now;

    Accounts(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    public Optional<String> passwordHash(String user) {
        return db.createQuery("SELECT password_hash FROM account WHERE user_name = :user")
                .bind("user", user)
                .mapTo(String.class)
                .findOne();
    }

    public void setPasswordHash(String user, String hash) {
        db.createUpdate("INSERT INTO account (user_name, password_hash, changed_at) VALUES (:user, :hash, :now) "
                        + Dialect.of(db).onConflictUpdate("user_name", "password_hash", "changed_at"))
                .bind("user", user)
                .bind("hash", hash)
                .bind("now", now)
                .execute();
    }

    /** Returns false if the user had no password. */
    public boolean delete(String user) {
        return db.createUpdate("DELETE FROM account WHERE user_name = :user")
                        .bind("user", user)
                        .execute()
                > 0;
    }
}
