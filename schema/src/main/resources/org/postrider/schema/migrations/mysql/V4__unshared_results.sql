-- No other task of the run renders the same report with the same parameters, so nobody will wait for its result.
-- MySQL has no ADD COLUMN IF NOT EXISTS, and a migration that was cut off must be able to run again.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.columns
             WHERE table_schema = DATABASE() AND table_name = 'task' AND column_name = 'is_unshared'),
    'DO 0',
    'ALTER TABLE task ADD COLUMN is_unshared BOOLEAN NOT NULL DEFAULT FALSE');
PREPARE change_task FROM @change;
EXECUTE change_task;
DEALLOCATE PREPARE change_task;
