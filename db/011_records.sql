-- What is kept of a finished run besides its score.

-- 0 pending, 1 verified, 2 the rules changed, 3 interrupted, 4 mismatch
ALTER TABLE scores ADD COLUMN verdict INTEGER NOT NULL DEFAULT 0;

-- The order in which runs ended, which is that of the xlogfile.
CREATE TABLE endings (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id INTEGER NOT NULL
) STRICT;

-- Runs that have yet to be verified and recorded.
CREATE TABLE unfiled_runs (
    run_id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE
) STRICT;

INSERT INTO endings (run_id) SELECT run_id FROM scores ORDER BY ended_at, run_id;
INSERT INTO unfiled_runs SELECT run_id FROM scores;

CREATE TRIGGER queue_score AFTER INSERT ON scores
BEGIN
    INSERT INTO endings (run_id) VALUES (new.run_id);
    INSERT INTO unfiled_runs SELECT new.run_id WHERE new.verdict = 0;
END;

-- Each time on a floor, from arriving to leaving. The totals are the run's on leaving.
CREATE TABLE stays (
    run_id         INTEGER NOT NULL REFERENCES scores ON DELETE CASCADE,
    first_frame    INTEGER NOT NULL,
    floor          INTEGER NOT NULL,
    turns          INTEGER NOT NULL,
    treasure       INTEGER NOT NULL,
    monsters_slain INTEGER NOT NULL,
    health         INTEGER NOT NULL,
    max_health     INTEGER NOT NULL,
    PRIMARY KEY (run_id, first_frame)
) STRICT, WITHOUT ROWID;

-- A chapter of one frame: the last sight, with the last events. It outlives the replay.
CREATE TABLE epilogues (
    run_id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    frame  BLOB NOT NULL
) STRICT;

CREATE TABLE replays (
    run_id   INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    frames   INTEGER NOT NULL,
    bytes    INTEGER NOT NULL -- of its chapters
) STRICT;

CREATE INDEX replays_by_age ON replays (ended_at);

CREATE TABLE chapters (
    run_id      INTEGER NOT NULL REFERENCES replays ON DELETE CASCADE,
    first_frame INTEGER NOT NULL,
    frames      BLOB NOT NULL,
    PRIMARY KEY (run_id, first_frame)
) STRICT;

CREATE TABLE replay_total (bytes INTEGER NOT NULL) STRICT;
INSERT INTO replay_total VALUES (0);

CREATE TRIGGER count_replay AFTER INSERT ON replays
BEGIN
    UPDATE replay_total SET bytes = bytes + new.bytes;
END;

CREATE TRIGGER uncount_replay AFTER DELETE ON replays
BEGIN
    UPDATE replay_total SET bytes = bytes - old.bytes;
END;
