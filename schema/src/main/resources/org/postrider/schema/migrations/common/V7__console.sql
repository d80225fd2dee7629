-- No table here holds a secret: only a slow hash of a password, and digests of random keys.

CREATE TABLE IF NOT EXISTS account (
    user_name     VARCHAR(200) NOT NULL PRIMARY KEY,
    password_hash VARCHAR(255) NOT NULL,
    changed_at    DATETIME(6)  NOT NULL
) ${table_options};

CREATE TABLE IF NOT EXISTS console_session (
    digest           CHAR(64)     NOT NULL PRIMARY KEY,
    user_name        VARCHAR(200) NOT NULL,
    directory_groups LONGTEXT     NOT NULL, -- one on each line, as they were at signing in
    expires_at       DATETIME(6)  NOT NULL,
    KEY console_session_by_user (user_name),
    KEY console_session_by_age (expires_at)
) ${table_options};

CREATE TABLE IF NOT EXISTS api_token (
    id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    digest     CHAR(64)     NOT NULL,
    name       VARCHAR(200) NOT NULL,
    user_name  VARCHAR(200) NOT NULL,
    scope      VARCHAR(20)  NOT NULL,
    only_names LONGTEXT     NOT NULL, -- one on each line; empty if it may fire anything
    created_at DATETIME(6)  NOT NULL,
    expires_at DATETIME(6),
    used_at    DATETIME(6),
    UNIQUE KEY api_token_by_digest (digest)
) ${table_options};

-- The Idempotency-Key of each request that has fired an event.
CREATE TABLE IF NOT EXISTS request_key (
    digest   CHAR(64)    NOT NULL PRIMARY KEY,
    request  CHAR(64)    NOT NULL,
    event_id BIGINT,
    used_at  DATETIME(6) NOT NULL,
    KEY request_key_by_age (used_at)
) ${table_options};
