-- Each day of a daily has a leaderboard of its own, beside the mode's board of all time.

ALTER TABLE scores ADD COLUMN closes_at INTEGER; -- the run's
UPDATE scores SET closes_at = (SELECT closes_at FROM runs WHERE id = run_id);

CREATE INDEX daily_boards ON scores (mode, closes_at, standing)
    WHERE ranked AND closes_at IS NOT NULL;

DROP TRIGGER count_score;
DROP TRIGGER uncount_score;
DROP TABLE score_counts;

-- How many ranked scores have each amount of treasure, so that a rank needs no walk down the board.
-- A daily's score counts twice: under its day, and under 0, which stands for all time.
CREATE TABLE score_counts (
    mode      TEXT NOT NULL,
    closes_at INTEGER NOT NULL,
    treasure  INTEGER NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (mode, closes_at, treasure)
) STRICT, WITHOUT ROWID;

INSERT INTO score_counts
    SELECT mode, 0, treasure, count(*) FROM scores WHERE ranked GROUP BY mode, treasure;
INSERT INTO score_counts
    SELECT mode, closes_at, treasure, count(*) FROM scores WHERE ranked AND closes_at IS NOT NULL
    GROUP BY mode, closes_at, treasure;

CREATE TRIGGER count_score AFTER INSERT ON scores WHEN new.ranked
BEGIN
    INSERT INTO score_counts VALUES (new.mode, 0, new.treasure, 1)
        ON CONFLICT DO UPDATE SET count = count + 1;
    INSERT INTO score_counts
        SELECT new.mode, new.closes_at, new.treasure, 1 WHERE new.closes_at IS NOT NULL
        ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER uncount_score AFTER DELETE ON scores WHEN old.ranked
BEGIN
    UPDATE score_counts SET count = count - 1
        WHERE mode = old.mode AND closes_at IN (0, old.closes_at) AND treasure = old.treasure;
END;
