package org.postrider.schema.table;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.postrider.model.text.Secret;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.value.SignIn;

/** The table {@code console_session}. Being in the database, a session outlives a restart and suits every console. */
public final class Sessions {
    private final Handle db;
    private final Instant now;

    Sessions(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    public void add(Secret key, SignIn session, Duration lifetime) {
        db.createUpdate(
                        "INSERT INTO console_session (digest, user_name, directory_groups, expires_at) VALUES (:digest, :user, :groups, :expires)")
                .bind("digest", Texts.digest(key.reveal()))
                .bind("user", session.user())
                .bind("groups", String.join("\n", session.directoryGroups()))
                .bind("expires", now.plus(lifetime))
                .execute();
    }

    public Optional<SignIn> find(Secret key) {
        return db.createQuery("SELECT * FROM console_session WHERE digest = :digest AND expires_at > :now")
                .bind("digest", Texts.digest(key.reveal()))
                .bind("now", now)
                .map((row, context) -> new SignIn(
                        row.getString("user_name"),
                        row.getString("directory_groups").lines().toList()))
                .findOne();
    }

    public void end(Secret key) {
        db.createUpdate("DELETE FROM console_session WHERE digest = :digest")
                .bind("digest", Texts.digest(key.reveal()))
                .execute();
    }

    public void endAllOf(String user) {
        db.createUpdate("DELETE FROM console_session WHERE user_name = :user")
                .bind("user", user)
                .execute();
    }

    public int prune(int most) {
        return db.createUpdate(Dialect.of(db).deleteAtMost("console_session", "expires_at <= :now"))
                .bind("now", now)
                .bind("most", most)
                .execute();
    }
}
