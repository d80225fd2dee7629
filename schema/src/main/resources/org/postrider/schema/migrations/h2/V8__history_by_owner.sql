CREATE INDEX IF NOT EXISTS history_by_owner ON history (owner, id);
