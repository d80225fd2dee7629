-- For `history --since`. MySQL builds it while the daemons go on writing.
SET @change = IF(
    EXISTS (SELECT 1 FROM information_schema.statistics
             WHERE table_schema = DATABASE() AND table_name = 'history' AND index_name = 'history_by_last_due'),
    'DO 0',
    'CREATE INDEX history_by_last_due ON history (last_due)');
PREPARE change_history FROM @change;
EXECUTE change_history;
DEALLOCATE PREPARE change_history;
