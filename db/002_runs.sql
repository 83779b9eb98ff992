-- Runs: snapshots, and the actions between them. A run's actions are numbered from 0.

CREATE TABLE content_sets (
    hash TEXT PRIMARY KEY,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id    INTEGER REFERENCES accounts ON DELETE SET NULL,
    mode          TEXT NOT NULL,
    seed          INTEGER NOT NULL, -- 64 bits, so it may look negative
    content_hash  TEXT NOT NULL REFERENCES content_sets, -- what it began under
    rules_version INTEGER NOT NULL,                      -- likewise
    sequence      INTEGER NOT NULL DEFAULT 0, -- its actions so far: in history, or lost
    unbroken      INTEGER NOT NULL DEFAULT 1, -- 0 if it no longer replays from its seed
    ranked        INTEGER NOT NULL DEFAULT 1, -- 0 once its secrets have been exported
    started_at    INTEGER NOT NULL,
    ended_at      INTEGER
) STRICT;

CREATE UNIQUE INDEX one_living_hero_a_mode ON runs (account_id, mode) WHERE ended_at IS NULL;
CREATE INDEX runs_by_account ON runs (account_id);

-- A living run keeps its last two. A damaged one is kept for good.
CREATE TABLE snapshots (
    id            INTEGER PRIMARY KEY,
    run_id        INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    sequence      INTEGER NOT NULL, -- actions applied
    content_hash  TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    damaged       INTEGER NOT NULL DEFAULT 0,
    state_hash    TEXT NOT NULL,
    state         TEXT NOT NULL
) STRICT;

CREATE INDEX snapshots_by_run ON snapshots (run_id);

CREATE TABLE history (
    run_id     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    first      INTEGER NOT NULL,
    count      INTEGER NOT NULL,
    state_hash TEXT, -- after the last of them; NULL for a segment recovered from the journal
    actions    BLOB NOT NULL,
    PRIMARY KEY (run_id, first)
) STRICT;

-- Everyone's actions since their last snapshots, one row a commit.
CREATE TABLE journal (
    id      INTEGER PRIMARY KEY,
    records BLOB NOT NULL
) STRICT;
