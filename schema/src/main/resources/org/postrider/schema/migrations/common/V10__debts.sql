-- What is still owed. These tables are derived from the history, and nothing that delivers writes them.

-- The records in trouble that have been entered into the books, whether or not they are still owed.
CREATE TABLE IF NOT EXISTS booked_record (
    id BIGINT NOT NULL PRIMARY KEY
) ${table_options};

-- The records that are not settled, under the history's ids.
CREATE TABLE IF NOT EXISTS debt (
    id       BIGINT NOT NULL PRIMARY KEY,
    kind     VARCHAR(20) NOT NULL,   -- of the definition that it is about; empty if it is about none
    name     VARCHAR(255) NOT NULL,
    subject  VARCHAR(255) NOT NULL,  -- the name and the channel, as a finding gives them
    cause    CHAR(16) NOT NULL,      -- the same for debts whose reasons are alike
    status   VARCHAR(20) NOT NULL,   -- with the reason, how the record ended, which a replay overwrites in the history
    reason   TEXT NOT NULL,
    event_id BIGINT,
    run_id   BIGINT NOT NULL,        -- 0 if the record never became a run
    run_size BIGINT NOT NULL,
    since    DATETIME(6) NOT NULL,   -- what was delivered earlier does not settle it
    ended_at DATETIME(6) NOT NULL,
    KEY debt_by_cause (cause, subject, event_id, run_size, ended_at),
    KEY debt_by_run (name, run_id),
    KEY debt_by_age (name, kind, ended_at)
) ${table_options};

-- A debt has a part for each recipient or set of values that is owed. A delivery with any of a part's digests settles it.
CREATE TABLE IF NOT EXISTS debt_part (
    id     BIGINT NOT NULL,
    number INT NOT NULL,
    digest CHAR(32) NOT NULL,
    due    DATETIME(6) NOT NULL,
    PRIMARY KEY (id, number, digest),
    KEY debt_part_by_digest (digest)
) ${table_options};

-- Its one row is also the lock on the three tables above.
CREATE TABLE IF NOT EXISTS debt_book (
    id             INT NOT NULL PRIMARY KEY,
    bookings       BIGINT NOT NULL,  -- how often debts have been added
    compared_until DATETIME(6),      -- deliveries that ended earlier have been compared with all debts
    opened_at      DATETIME(6) NOT NULL,
    opened_after   BIGINT NOT NULL   -- the newest record when the books were opened
) ${table_options};
INSERT IGNORE INTO debt_book (id, bookings, opened_at, opened_after)
SELECT 1, 0, ${utc_now}, COALESCE(MAX(id), 0) FROM history;

-- Until now, any later run on the same channel cleared a record. What has cleared so is booked as settled.
-- Only a run that no other surpasses in both id and due time can matter, which leaves about one for each name and channel.
-- So no run matters that was due before the newest of its kind, and leaving those out first spares sorting the history.
DROP TABLE IF EXISTS newest_run;
CREATE TABLE newest_run (
    id           BIGINT NOT NULL PRIMARY KEY,
    event_data   VARCHAR(255) NOT NULL,
    event_type   VARCHAR(255) NOT NULL,
    subscription VARCHAR(255) NOT NULL,
    channel      VARCHAR(200) NOT NULL,
    status       VARCHAR(20) NOT NULL,
    due          DATETIME(6) NOT NULL,
    KEY newest_run_by_name (event_data)
) ${table_options};

INSERT INTO newest_run
SELECT h.id, h.event_data, COALESCE(h.event_type, ''), COALESCE(h.subscription, ''), COALESCE(h.channel, ''), h.status, h.due
  FROM (SELECT MAX(id) AS id FROM history ${by_primary_key}
         WHERE status IN ('delivered', 'done', 'skipped') AND pause_id IS NULL AND NOT is_sample
           AND event_data IN (SELECT event_data FROM history
                               WHERE status IN ('failed', 'partial', 'denied', 'rejected', 'missed'))
           AND COALESCE(run_id, 0) NOT IN (SELECT COALESCE(run_id, -1) FROM history WHERE finished_at IS NULL)
         GROUP BY event_data, event_type, subscription, channel, status) newest
  JOIN history h ON h.id = newest.id;

DROP TABLE IF EXISTS clearing_run;
CREATE TABLE clearing_run (
    id           BIGINT NOT NULL PRIMARY KEY,
    event_data   VARCHAR(255) NOT NULL,
    event_type   VARCHAR(255),
    subscription VARCHAR(255),
    channel      VARCHAR(200),
    status       VARCHAR(20) NOT NULL,
    due          DATETIME(6) NOT NULL,
    first_run_id BIGINT,
    last_run_id  BIGINT,
    created_at   DATETIME(6) NOT NULL,
    KEY clearing_run_by_name (event_data)
) ${table_options};

-- With the default frame, MySQL would go through the earlier rows again for each row.
INSERT INTO clearing_run
SELECT last_id, event_data, event_type, subscription, channel, status, due, first_run_id, last_run_id, created_at
  FROM (SELECT runs.*,
               MAX(last_id) OVER (PARTITION BY event_data, event_type, subscription, channel, status
                                  ORDER BY due DESC ROWS UNBOUNDED PRECEDING) AS highest_id
          FROM (SELECT event_data, event_type, subscription, channel, status, due, MAX(id) AS last_id,
                       MIN(run_id) AS first_run_id, MAX(run_id) AS last_run_id, MAX(created_at) AS created_at
                  FROM history h ${by_primary_key}
                 WHERE pause_id IS NULL AND NOT is_sample
                   AND due >= (SELECT MIN(newest.due) FROM newest_run newest
                                WHERE newest.event_data = h.event_data AND newest.status = h.status
                                  AND newest.event_type = COALESCE(h.event_type, '')
                                  AND newest.subscription = COALESCE(h.subscription, '')
                                  AND newest.channel = COALESCE(h.channel, ''))
                   AND COALESCE(run_id, 0) NOT IN (SELECT COALESCE(run_id, -1) FROM history WHERE finished_at IS NULL)
                 GROUP BY event_data, event_type, subscription, channel, status, due) runs) ranked
 WHERE last_id = highest_id;

INSERT IGNORE INTO booked_record (id)
SELECT h.id FROM history h
 WHERE h.status IN ('failed', 'partial', 'denied', 'rejected', 'missed')
   AND (h.replayed_at IS NOT NULL AND (h.run_id IS NULL OR h.event_type = 'Job')
        OR EXISTS (SELECT 1 FROM clearing_run later
                    WHERE later.event_data = h.event_data AND later.id > h.id AND later.due >= h.last_due
                      AND (later.subscription = h.subscription OR later.event_type = h.event_type)
                      AND (later.channel = h.channel OR later.channel IS NULL OR h.channel IS NULL)
                      AND (later.first_run_id != h.run_id OR later.last_run_id != h.run_id
                           OR later.last_run_id IS NULL OR h.run_id IS NULL)
                      AND (h.replayed_at IS NULL OR later.created_at > h.replayed_at)
                      AND (later.status != 'skipped' OR h.status IN ('denied', 'rejected', 'missed'))));

DROP TABLE clearing_run, newest_run;
