-- Finished runs. A score stays when its account goes.

CREATE TABLE scores (
    run_id         INTEGER PRIMARY KEY REFERENCES runs,
    account_id     INTEGER REFERENCES accounts ON DELETE SET NULL,
    name           TEXT NOT NULL,
    mode           TEXT NOT NULL,
    ranked         INTEGER NOT NULL,
    standing       TEXT NOT NULL,    -- sorts best first
    outcome        INTEGER NOT NULL, -- 1 died, 2 won, 3 abandoned
    killer         TEXT NOT NULL,
    treasure       INTEGER NOT NULL,
    floor_reached  INTEGER NOT NULL,
    monsters_slain INTEGER NOT NULL,
    food_eaten     INTEGER NOT NULL,
    elixirs_drunk  INTEGER NOT NULL,
    scrolls_read   INTEGER NOT NULL,
    blows_dealt    INTEGER NOT NULL,
    blows_taken    INTEGER NOT NULL,
    cells_walked   INTEGER NOT NULL,
    turns          INTEGER NOT NULL,
    ended_at       INTEGER NOT NULL
) STRICT;

CREATE INDEX leaderboards ON scores (mode, standing) WHERE ranked;
CREATE INDEX scores_by_account ON scores (account_id, mode, standing);

-- How many ranked scores have each amount of treasure, so that a rank needs no walk down the board.
CREATE TABLE score_counts (
    mode     TEXT NOT NULL,
    treasure INTEGER NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (mode, treasure)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_score AFTER INSERT ON scores WHEN new.ranked
BEGIN
    INSERT INTO score_counts VALUES (new.mode, new.treasure, 1)
        ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER uncount_score AFTER DELETE ON scores WHEN old.ranked
BEGIN
    UPDATE score_counts SET count = count - 1 WHERE mode = old.mode AND treasure = old.treasure;
END;
