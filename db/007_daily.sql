-- Daily runs. A day is known by the moment at which it closes.

ALTER TABLE runs ADD COLUMN closes_at INTEGER; -- NULL unless the run is a daily

CREATE UNIQUE INDEX one_try_a_day ON runs (account_id, mode, closes_at) WHERE closes_at IS NOT NULL;
CREATE INDEX unfinished_dailies ON runs (closes_at) WHERE closes_at IS NOT NULL AND ended_at IS NULL;

-- The day's first player fixes its dungeon: a random seed, and the content then in force.
CREATE TABLE dailies (
    mode         TEXT NOT NULL,
    closes_at    INTEGER NOT NULL,
    seed         INTEGER NOT NULL,
    content_hash TEXT NOT NULL REFERENCES content_sets,
    PRIMARY KEY (mode, closes_at)
) STRICT, WITHOUT ROWID;
