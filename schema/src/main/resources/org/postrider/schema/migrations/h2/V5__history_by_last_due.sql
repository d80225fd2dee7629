CREATE INDEX IF NOT EXISTS history_by_last_due ON history (last_due);
