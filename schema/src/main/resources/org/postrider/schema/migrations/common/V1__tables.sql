-- Times are UTC. MySQL cannot roll back DDL, so every statement can be run again after a failure.
-- There are no foreign keys: they would make callers and workers wait for each other's locks.

-- Callers insert here. Nothing that they put into the text columns can make the insert fail.
CREATE TABLE IF NOT EXISTS event_queue (
    id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    event_type  LONGTEXT,
    event_data  LONGTEXT,
    parameters  LONGTEXT,
    dedupe_key  LONGTEXT,
    not_before  DATETIME(6),
    due         DATETIME(6),
    created_at  DATETIME(6) NOT NULL DEFAULT (${utc_now}),
    cause_id    BIGINT,   -- the event whose work raised this one
    rehearsal   LONGTEXT  -- JSON: where samples go, in place of the real destinations
) ${table_options};

CREATE TABLE IF NOT EXISTS used_key (
    digest   CHAR(64) NOT NULL PRIMARY KEY,
    event_id BIGINT NOT NULL,
    used_at  DATETIME(6) NOT NULL,
    KEY used_key_by_age (used_at)
) ${table_options};

-- Each row is also a lock: whoever counts holds it until they commit.
CREATE TABLE IF NOT EXISTS counter (
    name   VARCHAR(255) NOT NULL PRIMARY KEY,
    latest BIGINT NOT NULL
) ${table_options};
INSERT IGNORE INTO counter (name, latest) VALUES ('revision', 0), ('run', 0), ('alerts', 0);

CREATE TABLE IF NOT EXISTS definition (
    id     BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    kind   VARCHAR(20) NOT NULL,
    name   VARCHAR(200) NOT NULL,
    origin VARCHAR(20) NOT NULL DEFAULT 'files',
    UNIQUE KEY definition_by_name (kind, name)
) ${table_options};

-- Never changed. One apply is one revision, and a run reads the definitions as of the revision that it pins.
CREATE TABLE IF NOT EXISTS definition_version (
    definition_id BIGINT NOT NULL,
    revision      BIGINT NOT NULL,
    version       INT NOT NULL,
    body          LONGTEXT,  -- YAML, as users write it; NULL when the definition was deleted
    applied_at    DATETIME(6) NOT NULL,
    applied_by    VARCHAR(255) NOT NULL,
    PRIMARY KEY (definition_id, revision)
) ${table_options};

-- All that the agent knows: when to insert which event.
CREATE TABLE IF NOT EXISTS schedule (
    id            BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    event_type    VARCHAR(40) NOT NULL,
    event_data    VARCHAR(200) NOT NULL,
    body          LONGTEXT NOT NULL,
    calendar_body LONGTEXT,
    first_applied DATETIME(6) NOT NULL,
    next_due      DATETIME(6),
    KEY schedule_by_event (event_type, event_data),
    KEY schedule_by_due (next_due)
) ${table_options};

-- What else happens when an event does, such as the subscriptions of a shared schedule.
CREATE TABLE IF NOT EXISTS follower (
    cause_type VARCHAR(40) NOT NULL,
    cause_data VARCHAR(200) NOT NULL,
    event_type VARCHAR(40) NOT NULL,
    event_data VARCHAR(200) NOT NULL,
    PRIMARY KEY (cause_type, cause_data, event_type, event_data),
    KEY follower_by_event (event_type, event_data)
) ${table_options};

CREATE TABLE IF NOT EXISTS pause (
    id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    scope      VARCHAR(20) NOT NULL,
    name       VARCHAR(200) NOT NULL,
    paused_by  VARCHAR(255),  -- NULL for an outage: a time when no agent was running
    reason     TEXT,
    started_at DATETIME(6) NOT NULL,
    ends_at    DATETIME(6),
    catch_up   VARCHAR(10),
    KEY pause_by_end (ends_at)
) ${table_options};

CREATE TABLE IF NOT EXISTS node (
    id         CHAR(36) NOT NULL PRIMARY KEY,
    role       VARCHAR(20) NOT NULL,
    name       VARCHAR(255) NOT NULL,
    duties     VARCHAR(100) NOT NULL,
    trouble    TEXT,
    started_at DATETIME(6) NOT NULL,
    beat_at    DATETIME(6) NOT NULL,
    expires_at DATETIME(6) NOT NULL
) ${table_options};

CREATE TABLE IF NOT EXISTS agent_heartbeat (
    id      INT NOT NULL PRIMARY KEY,
    beat_at DATETIME(6)
) ${table_options};
INSERT IGNORE INTO agent_heartbeat (id) VALUES (1);

-- One row for each notification, from its creation on, and one for each event or due time that led to none.
CREATE TABLE IF NOT EXISTS history (
    id               BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    event_id         BIGINT,
    event_type       VARCHAR(255),
    event_data       VARCHAR(255),
    event_parameters LONGTEXT,
    run_id           BIGINT,
    revision         BIGINT,
    subscription     VARCHAR(255),
    report           VARCHAR(200),
    owner            VARCHAR(200),
    channel          VARCHAR(200),
    target           TEXT,
    due              DATETIME(6) NOT NULL,
    last_due         DATETIME(6) NOT NULL,  -- later than due if the row stands for a stretch of due times
    due_count        BIGINT NOT NULL,
    zone             VARCHAR(64) NOT NULL,
    status           VARCHAR(20) NOT NULL,
    attempts         INT NOT NULL DEFAULT 0,
    message          TEXT NOT NULL,
    row_count        BIGINT,
    plan             LONGTEXT,  -- JSON: parameters, format and settings, with placeholders filled in
    user_data        LONGTEXT,  -- JSON: the plugin's notes
    fence            BIGINT NOT NULL DEFAULT 0,
    pause_id         BIGINT,
    created_at       DATETIME(6) NOT NULL,
    finished_at      DATETIME(6),
    replayed_at      DATETIME(6),
    dismissed_at     DATETIME(6),
    is_sample        BOOLEAN NOT NULL DEFAULT FALSE,  -- sent to somebody in place of its real destination
    KEY history_by_name (event_data, id),
    KEY history_by_subscription (subscription, id),
    KEY history_by_status (status, id),
    KEY history_by_event (event_id),
    KEY history_by_due (due),
    KEY history_by_replay (replayed_at),
    KEY history_by_age (finished_at)
) ${table_options};

-- The unfinished rows of history, under the same ids. This is the table that processors poll.
CREATE TABLE IF NOT EXISTS task (
    id           BIGINT NOT NULL PRIMARY KEY,
    state        VARCHAR(10) NOT NULL,
    wave         INT NOT NULL DEFAULT 0,  -- the later parts of a long run are claimed after all other work
    run_id       BIGINT NOT NULL,
    lane         VARCHAR(255),  -- runs in one lane take turns; NULL once the first attempt is over
    report       VARCHAR(200),
    data_source  VARCHAR(255),
    channel      VARCHAR(200),
    available_at DATETIME(6) NOT NULL,
    waiting_for  VARCHAR(100),
    retries      INT NOT NULL DEFAULT 0,
    fence        BIGINT NOT NULL DEFAULT 0,
    lease_until  DATETIME(6),
    lost_leases  INT NOT NULL DEFAULT 0,
    cancelled_by VARCHAR(255),
    KEY task_by_state (state, wave, id),
    KEY task_by_lane (lane, run_id),
    KEY task_by_result (waiting_for),
    KEY task_by_run (run_id, state)
) ${table_options};

CREATE TABLE IF NOT EXISTS attempt (
    history_id  BIGINT NOT NULL,
    number      INT NOT NULL,
    node        VARCHAR(255) NOT NULL,
    started_at  DATETIME(6) NOT NULL,
    finished_at DATETIME(6) NOT NULL,
    status      VARCHAR(20) NOT NULL,
    message     TEXT NOT NULL,
    PRIMARY KEY (history_id, number)
) ${table_options};

CREATE TABLE IF NOT EXISTS recipient (
    history_id BIGINT NOT NULL,
    number     INT NOT NULL,
    address    VARCHAR(320) NOT NULL,
    folded     VARCHAR(320) NOT NULL,  -- in lower case, for searching
    status     VARCHAR(20) NOT NULL,
    reply      TEXT NOT NULL,
    PRIMARY KEY (history_id, number),
    KEY recipient_by_address (folded, history_id)
) ${table_options};

-- A rendered file or a query's rows. While it is being made, the row says by which task.
CREATE TABLE IF NOT EXISTS result (
    id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    result_key  VARCHAR(100) NOT NULL,
    run_id      BIGINT,
    report      VARCHAR(200) NOT NULL,
    state       VARCHAR(10) NOT NULL,
    maker_id    BIGINT NOT NULL,
    maker_fence BIGINT NOT NULL,
    size        BIGINT NOT NULL DEFAULT 0,
    row_count   BIGINT NOT NULL DEFAULT 0,
    message     TEXT NOT NULL,
    created_at  DATETIME(6) NOT NULL,
    expires_at  DATETIME(6),
    UNIQUE KEY result_by_key (result_key),
    KEY result_by_run (run_id),
    KEY result_by_expiry (expires_at)
) ${table_options};

CREATE TABLE IF NOT EXISTS result_chunk (
    result_id BIGINT NOT NULL,
    number    INT NOT NULL,
    gzipped   MEDIUMBLOB NOT NULL,
    PRIMARY KEY (result_id, number)
) ${table_options};

-- A report's rows as they were at some time. The newest that is served stands in for the report's query.
CREATE TABLE IF NOT EXISTS snapshot (
    id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    report     VARCHAR(200) NOT NULL,
    is_served  BOOLEAN NOT NULL,
    result_key VARCHAR(100) NOT NULL,
    event_id   BIGINT,
    run_id     BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    due        DATETIME(6) NOT NULL,
    zone       VARCHAR(64) NOT NULL,
    parameters LONGTEXT,
    row_count  BIGINT NOT NULL,
    taken_at   DATETIME(6) NOT NULL,
    KEY snapshot_by_report (report, run_id)
) ${table_options};

-- What needs a person, from when it was found until they have been told that it is over.
CREATE TABLE IF NOT EXISTS incident (
    digest     CHAR(64) NOT NULL PRIMARY KEY,
    kind       VARCHAR(20) NOT NULL,
    subject    VARCHAR(255) NOT NULL,
    cause      TEXT NOT NULL,
    message    TEXT NOT NULL,
    owner      VARCHAR(200),
    changed_at DATETIME(6) NOT NULL,
    alerted_at DATETIME(6),
    is_over    BOOLEAN NOT NULL
) ${table_options};

CREATE TABLE IF NOT EXISTS audit (
    id      BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    done_at DATETIME(6) NOT NULL,
    done_by VARCHAR(255) NOT NULL,
    action  VARCHAR(20) NOT NULL,
    detail  TEXT NOT NULL,
    KEY audit_by_age (done_at)
) ${table_options};

CREATE OR REPLACE VIEW delivery_history AS
SELECT id, subscription, channel, target, due, status, attempts, message,
       report, owner, event_id, event_type, event_data, run_id, zone, due_count, last_due, row_count,
       is_sample, created_at, finished_at
  FROM history;

CREATE OR REPLACE VIEW delivery_recipient AS
SELECT history_id, address, status, reply
  FROM recipient;
