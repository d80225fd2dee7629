-- A Postrider of schema version 8 would prune records that are still owed, and replay without telling the books.
-- It does not check for a newer schema, so this migration makes its statements fail. etc/back-to-schema-8.sql undoes it.

-- It can no longer pass for a working daemon, or judge the health of the others.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.columns
             WHERE table_schema = DATABASE() AND table_name = 'node' AND column_name = 'heartbeat_at'),
    'DO 0',
    'ALTER TABLE node CHANGE COLUMN beat_at heartbeat_at DATETIME(6) NOT NULL');
PREPARE change_node FROM @change;
EXECUTE change_node;
DEALLOCATE PREPARE change_node;

-- It can no longer delete a record.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.columns
             WHERE table_schema = DATABASE() AND table_name = 'attempt' AND column_name = 'record_id'),
    'DO 0',
    'ALTER TABLE attempt CHANGE COLUMN history_id record_id BIGINT NOT NULL');
PREPARE change_attempt FROM @change;
EXECUTE change_attempt;
DEALLOCATE PREPARE change_attempt;

-- Ready tasks wait in lines, one for each data source and channel, in the order of their places.
-- Without the column wave, and without a default for place, the older Postrider can neither claim a task nor add one.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.columns
             WHERE table_schema = DATABASE() AND table_name = 'task' AND column_name = 'place'),
    'DO 0',
    'ALTER TABLE task
       DROP COLUMN wave,
       ADD COLUMN place BIGINT NOT NULL,
       ADD COLUMN is_job BOOLEAN GENERATED ALWAYS AS (report IS NULL) STORED,
       ADD COLUMN wakes_at DATETIME(6) GENERATED ALWAYS AS (CASE WHEN state = ''waiting'' THEN available_at END) STORED,
       DROP INDEX task_by_state,
       ADD INDEX task_by_state (state, is_job, data_source, channel, place),
       DROP INDEX task_by_result,
       ADD INDEX task_by_result (waiting_for, wakes_at)');
PREPARE change_task FROM @change;
EXECUTE change_task;
DEALLOCATE PREPARE change_task;

UPDATE task SET place = id WHERE place = 0;

-- Without this index, each poll reads every event that is meant for later.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.statistics
             WHERE table_schema = DATABASE() AND table_name = 'event_queue' AND index_name = 'event_by_time'),
    'DO 0',
    'CREATE INDEX event_by_time ON event_queue (not_before)');
PREPARE change_events FROM @change;
EXECUTE change_events;
DEALLOCATE PREPARE change_events;

-- The checksum lets a check of health find a damaged definition without parsing all the others.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.columns
             WHERE table_schema = DATABASE() AND table_name = 'definition_version' AND column_name = 'body_crc'),
    'DO 0',
    'ALTER TABLE definition_version ADD COLUMN body_crc BIGINT');
PREPARE change_definitions FROM @change;
EXECUTE change_definitions;
DEALLOCATE PREPARE change_definitions;

UPDATE definition_version SET body_crc = CRC32(body) WHERE body_crc IS NULL;
