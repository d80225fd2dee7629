-- For a subscriber's own runs. MySQL builds it while the daemons go on writing.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.statistics
             WHERE table_schema = DATABASE() AND table_name = 'history' AND index_name = 'history_by_owner'),
    'DO 0',
    'CREATE INDEX history_by_owner ON history (owner, id)');
PREPARE change_history FROM @change;
EXECUTE change_history;
DEALLOCATE PREPARE change_history;
