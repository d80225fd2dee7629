-- The migration for MySQL gives the reason for each change.
ALTER TABLE node ALTER COLUMN IF EXISTS beat_at RENAME TO heartbeat_at;
ALTER TABLE attempt ALTER COLUMN IF EXISTS history_id RENAME TO record_id;

DROP INDEX IF EXISTS task_by_state;
DROP INDEX IF EXISTS task_by_result;
ALTER TABLE task DROP COLUMN IF EXISTS wave;
ALTER TABLE task ADD COLUMN IF NOT EXISTS place BIGINT NOT NULL DEFAULT 0;
ALTER TABLE task ALTER COLUMN place DROP DEFAULT;
ALTER TABLE task ADD COLUMN IF NOT EXISTS is_job BOOLEAN GENERATED ALWAYS AS (report IS NULL);
ALTER TABLE task ADD COLUMN IF NOT EXISTS wakes_at DATETIME(6)
    GENERATED ALWAYS AS (CASE WHEN state = 'waiting' THEN available_at END);
CREATE INDEX task_by_state ON task (state, is_job, data_source, channel, place, id);
CREATE INDEX task_by_result ON task (waiting_for, wakes_at);
UPDATE task SET place = id WHERE place = 0;

CREATE INDEX IF NOT EXISTS event_by_time ON event_queue (not_before, id);
ALTER TABLE definition_version ADD COLUMN IF NOT EXISTS body_crc BIGINT;
