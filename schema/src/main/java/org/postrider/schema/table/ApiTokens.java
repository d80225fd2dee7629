package org.postrider.schema.table;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.postrider.model.text.Secret;
import org.postrider.model.text.Words;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.value.ApiToken;

/** The table {@code api_token}. */
public final class ApiTokens {
    /** Noting every use would make a write of each read. */
    private static final Duration USE_NOTED_EVERY = Duration.ofMinutes(1);

    private final Handle db;
    private final Instant now;

    ApiTokens(Handle db, Instant now) {
        this.db = db;
        this.now = now;
    }

    /** Adds one, whose id is ignored, and returns it as it is stored. */
    public ApiToken add(Secret key, ApiToken token) {
        db.createUpdate("""
                        INSERT INTO api_token (digest, name, user_name, scope, only_names, created_at, expires_at)
                        VALUES (:digest, :name, :user, :scope, :only, :created, :expires)
                        """)
                .bind("digest", Texts.digest(key.reveal()))
                .bind("name", token.name())
                .bind("user", token.user())
                .bind("scope", Words.label(token.scope()))
                .bind("only", String.join("\n", token.only()))
                .bind("created", token.createdAt())
                .bind("expires", token.expiresAt())
                .execute();
        return find(key).orElseThrow();
    }

    /** Returns empty if the key is unknown, revoked or expired. */
    public Optional<ApiToken> use(Secret key) {
        Optional<ApiToken> token = find(key);
        token.filter(it ->
                        it.usedAt() == null || it.usedAt().plus(USE_NOTED_EVERY).isBefore(now))
                .ifPresent(it -> db.createUpdate("UPDATE api_token SET used_at = :now WHERE id = :id")
                        .bind("now", now)
                        .bind("id", it.id())
                        .execute());
        return token;
    }

    public List<ApiToken> all() {
        return db.createQuery("SELECT * FROM api_token ORDER BY id")
                .map(ApiTokens::read)
                .list();
    }

    public void delete(long id) {
        db.createUpdate("DELETE FROM api_token WHERE id = :id").bind("id", id).execute();
    }

    public void deleteAllOf(String user) {
        db.createUpdate("DELETE FROM api_token WHERE user_name = :user")
                .bind("user", user)
                .execute();
    }

    private Optional<ApiToken> find(Secret key) {
        return db.createQuery(
                        "SELECT * FROM api_token WHERE digest = :digest AND (expires_at IS NULL OR expires_at > :now)")
                .bind("digest", Texts.digest(key.reveal()))
                .bind("now", now)
                .map(ApiTokens::read)
                .findOne();
    }

    private static ApiToken read(ResultSet row, StatementContext context) throws SQLException {
        return new ApiToken(
                row.getLong("id"),
                row.getString("name"),
                row.getString("user_name"),
                ApiToken.Scope.parse(row.getString("scope")),
                row.getString("only_names").lines().toList(),
                Utc.get(row, "created_at"),
                Utc.find(row, "expires_at"),
                Utc.find(row, "used_at"));
    }
}
