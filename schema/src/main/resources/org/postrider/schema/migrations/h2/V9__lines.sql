ALTER TABLE task ADD COLUMN IF NOT EXISTS place BIGINT NOT NULL DEFAULT 0;
ALTER TABLE task ADD COLUMN IF NOT EXISTS is_job BOOLEAN GENERATED ALWAYS AS (report IS NULL);
ALTER TABLE task ADD COLUMN IF NOT EXISTS wakes_at DATETIME(6)
    GENERATED ALWAYS AS (CASE WHEN state = 'waiting' THEN available_at END);
DROP INDEX IF EXISTS task_by_state;
CREATE INDEX task_by_state ON task (state, is_job, data_source, channel, place, id);
DROP INDEX IF EXISTS task_by_result;
CREATE INDEX task_by_result ON task (waiting_for, wakes_at);
UPDATE task SET place = id WHERE place = 0;
CREATE INDEX IF NOT EXISTS event_by_time ON event_queue (not_before, id);
ALTER TABLE definition_version ADD COLUMN IF NOT EXISTS body_crc BIGINT;
