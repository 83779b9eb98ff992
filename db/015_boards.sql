-- Leaderboards by season, month and day, of all runs and of each player's best.
-- Everything here follows from the scores, and the triggers at the end keep it so.

DROP TRIGGER count_score;
DROP TRIGGER uncount_score;
DROP TABLE score_counts;
DROP INDEX leaderboards;
DROP INDEX daily_boards;
DROP INDEX scores_by_account;
CREATE INDEX scores_by_account ON scores (account_id, mode, ended_at);

-- A score belongs to the season that was the last when it was stored.
CREATE TABLE seasons (
    number     INTEGER PRIMARY KEY,
    started_at INTEGER NOT NULL
) STRICT;

INSERT INTO seasons VALUES (1, 0);
ALTER TABLE scores ADD COLUMN season INTEGER NOT NULL DEFAULT 1;

-- A player whose account has gone is still one player, with one best.
ALTER TABLE scores ADD COLUMN former_account INTEGER;
UPDATE scores SET former_account = -first
    FROM (SELECT name, min(run_id) AS first FROM scores WHERE account_id IS NULL GROUP BY name) gone
    WHERE account_id IS NULL AND scores.name = gone.name;

CREATE TRIGGER remember_account BEFORE DELETE ON accounts
BEGIN
    UPDATE scores SET former_account = old.id WHERE account_id = old.id;
END;

-- 0 a whole season, 1 a month, 2 a day, 3 one player's runs of all seasons, ranked or not
CREATE TABLE spans (span INTEGER PRIMARY KEY) STRICT;
INSERT INTO spans VALUES (0), (1), (2), (3);

CREATE TABLE boards (
    board  INTEGER PRIMARY KEY,
    span   INTEGER NOT NULL,
    period INTEGER NOT NULL, -- by span: 0, a month as 202401, when the day closes, the player
    mode   TEXT NOT NULL,
    season INTEGER NOT NULL, -- 0 for a player's
    UNIQUE (span, period, mode, season)
) STRICT;

-- Each score, once for each board that it belongs on. A daily goes by its own day.
CREATE VIEW candidates AS
    SELECT span, mode, iif(span = 3, 0, season) AS season,
           CASE span
               WHEN 0 THEN 0
               WHEN 1 THEN CAST(strftime('%Y%m', coalesce(closes_at - 86400, ended_at), 'unixepoch')
                                AS INTEGER)
               WHEN 2 THEN coalesce(closes_at, (ended_at / 86400 + 1) * 86400)
               WHEN 3 THEN coalesce(account_id, former_account, -run_id)
           END AS period,
           coalesce(account_id, former_account, -run_id) AS player,
           run_id, standing, floor_reached, outcome, killer
    FROM scores CROSS JOIN spans WHERE ranked OR span = 3;

CREATE VIEW entries AS
    SELECT * FROM candidates CROSS JOIN boards USING (span, period, mode, season);

-- A board is two lists in order: all its runs, and with `best` each player's best.
CREATE TABLE placings (
    board    INTEGER NOT NULL,
    best     INTEGER NOT NULL,
    standing TEXT NOT NULL,
    run_id   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    PRIMARY KEY (board, best, standing)
) STRICT, WITHOUT ROWID;

-- A list is cut into shelves of fewer than 512 placings, each from its `first` to the next one's.
-- A rank is the sum of the shelves above and a walk along one, however many scores are tied.
CREATE TABLE shelves (
    board INTEGER NOT NULL,
    best  INTEGER NOT NULL,
    first TEXT NOT NULL, -- '' for the top one
    count INTEGER NOT NULL,
    PRIMARY KEY (board, best, first)
) STRICT, WITHOUT ROWID;

-- How many of a board's runs ended where, and how.
CREATE TABLE fates (
    board   INTEGER NOT NULL,
    floor   INTEGER NOT NULL,
    outcome INTEGER NOT NULL,
    killer  TEXT NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (board, floor, outcome, killer)
) STRICT, WITHOUT ROWID;

CREATE TABLE player_totals (
    account_id     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode           TEXT NOT NULL,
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
    PRIMARY KEY (account_id, mode)
) STRICT, WITHOUT ROWID;

-- The scores that there are already.

INSERT OR IGNORE INTO boards (span, period, mode, season)
    SELECT span, period, mode, season FROM candidates;
INSERT INTO placings SELECT board, 0, standing, run_id, player FROM entries ORDER BY board, standing;
INSERT INTO placings
    SELECT board, 1, min(standing), run_id, player FROM boards CROSS JOIN placings USING (board)
    WHERE span != 3 AND best = 0 GROUP BY board, player;
CREATE UNIQUE INDEX bests ON placings (board, player) WHERE best = 1;

WITH RECURSIVE cuts (board, best, first) AS (
    SELECT board, 0, '' FROM boards
    UNION ALL SELECT board, 1, '' FROM boards WHERE span != 3
    UNION ALL SELECT board, best, (SELECT standing FROM placings
                                   WHERE board = cuts.board AND best = cuts.best AND standing >= first
                                   ORDER BY standing LIMIT 1 OFFSET 256)
              FROM cuts WHERE first IS NOT NULL)
INSERT INTO shelves
    SELECT *, (SELECT count(*) FROM (SELECT 1 FROM placings
                                     WHERE board = cuts.board AND best = cuts.best AND standing >= first
                                     LIMIT 256))
    FROM cuts WHERE first IS NOT NULL;

INSERT INTO fates SELECT board, floor_reached, outcome, killer, count(*) FROM entries GROUP BY 1, 2, 3, 4;
INSERT INTO player_totals
    SELECT account_id, mode, sum(treasure), sum(floor_reached), sum(monsters_slain), sum(food_eaten),
           sum(elixirs_drunk), sum(scrolls_read), sum(blows_dealt), sum(blows_taken),
           sum(cells_walked), sum(turns)
    FROM scores WHERE account_id IS NOT NULL GROUP BY account_id, mode;

-- Shelves follow placings.

CREATE TRIGGER open_board AFTER INSERT ON boards
BEGIN
    INSERT INTO shelves VALUES (new.board, 0, '', 0);
    INSERT INTO shelves SELECT new.board, 1, '', 0 WHERE new.span != 3;
END;

CREATE TRIGGER shelve AFTER INSERT ON placings
BEGIN
    UPDATE shelves SET count = count + 1 WHERE board = new.board AND best = new.best
        AND first = (SELECT max(first) FROM shelves
                     WHERE board = new.board AND best = new.best AND first <= new.standing);
END;

CREATE TRIGGER unshelve AFTER DELETE ON placings
BEGIN
    UPDATE shelves SET count = count - 1 WHERE board = old.board AND best = old.best
        AND first = (SELECT max(first) FROM shelves
                     WHERE board = old.board AND best = old.best AND first <= old.standing);
END;

CREATE TRIGGER split_shelf AFTER UPDATE ON shelves WHEN new.count = 512
BEGIN
    UPDATE shelves SET count = 256 WHERE board = new.board AND best = new.best AND first = new.first;
    INSERT INTO shelves
        SELECT board, best, standing, 256 FROM placings
        WHERE board = new.board AND best = new.best AND standing >= new.first
        ORDER BY standing LIMIT 1 OFFSET 256;
END;

-- SQLite has no procedures, so this view stands for one. Inserting (RUN, 1) puts a score on its
-- boards, and (RUN, -1) takes it off.
CREATE VIEW postings (run_id, sign) AS SELECT 0, 0 WHERE 0;

CREATE TRIGGER post_score INSTEAD OF INSERT ON postings
BEGIN
    INSERT INTO boards (span, period, mode, season)
        SELECT span, period, mode, season FROM candidates WHERE run_id = new.run_id
        ON CONFLICT DO NOTHING;
    INSERT INTO fates
        SELECT board, floor_reached, outcome, killer, new.sign FROM entries WHERE run_id = new.run_id
        ON CONFLICT DO UPDATE SET count = count + new.sign;
    INSERT INTO player_totals
        SELECT account_id, mode, new.sign * treasure, new.sign * floor_reached,
               new.sign * monsters_slain, new.sign * food_eaten, new.sign * elixirs_drunk,
               new.sign * scrolls_read, new.sign * blows_dealt, new.sign * blows_taken,
               new.sign * cells_walked, new.sign * turns
        FROM scores WHERE run_id = new.run_id AND account_id IS NOT NULL
        ON CONFLICT DO UPDATE SET
            treasure = treasure + excluded.treasure,
            floor_reached = floor_reached + excluded.floor_reached,
            monsters_slain = monsters_slain + excluded.monsters_slain,
            food_eaten = food_eaten + excluded.food_eaten,
            elixirs_drunk = elixirs_drunk + excluded.elixirs_drunk,
            scrolls_read = scrolls_read + excluded.scrolls_read,
            blows_dealt = blows_dealt + excluded.blows_dealt,
            blows_taken = blows_taken + excluded.blows_taken,
            cells_walked = cells_walked + excluded.cells_walked,
            turns = turns + excluded.turns;

    INSERT INTO placings
        SELECT board, 0, standing, run_id, player FROM entries
        WHERE run_id = new.run_id AND new.sign = 1;
    DELETE FROM placings WHERE new.sign = -1 AND (board, best, standing) IN
        (SELECT board, 0, standing FROM entries WHERE run_id = new.run_id);

    -- The player's best goes if it is beaten, or is the one taken off.
    DELETE FROM placings WHERE (board, best, standing) IN
        (SELECT board, 1, held.standing
         FROM entries CROSS JOIN placings held INDEXED BY bests USING (board, player)
         WHERE entries.run_id = new.run_id AND best = 1 AND held.standing >= entries.standing
             AND (new.sign = 1 OR held.standing = entries.standing));
    INSERT INTO placings
        SELECT board, 1, standing, run_id, player FROM entries
        WHERE run_id = new.run_id AND span != 3 AND new.sign = 1
        ON CONFLICT DO NOTHING;

    -- Its heir is the first of the player's own list that is on the same board.
    INSERT INTO placings
        SELECT heir.board, 1, heir.standing, heir.run_id, heir.player
        FROM entries gone CROSS JOIN placings heir
        WHERE gone.run_id = new.run_id AND span != 3 AND new.sign = -1
            AND heir.board = gone.board AND heir.best = 0 AND heir.standing =
                (SELECT own.standing FROM placings own
                 WHERE own.best = 0 AND own.board =
                         (SELECT board FROM boards
                          WHERE span = 3 AND period = gone.player AND mode = gone.mode)
                     AND EXISTS (SELECT 1 FROM placings
                                 WHERE board = gone.board AND best = 0 AND standing = own.standing)
                 ORDER BY own.standing LIMIT 1)
        ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER place_score AFTER INSERT ON scores
BEGIN
    INSERT INTO postings VALUES (new.run_id, 1);
END;

CREATE TRIGGER unplace_score BEFORE DELETE ON scores
BEGIN
    INSERT INTO postings VALUES (old.run_id, -1);
END;

CREATE TRIGGER lift_score
BEFORE UPDATE OF mode, ranked, standing, outcome, killer, treasure, floor_reached, ended_at, season
ON scores
BEGIN
    INSERT INTO postings VALUES (old.run_id, -1);
END;

CREATE TRIGGER replace_score
AFTER UPDATE OF mode, ranked, standing, outcome, killer, treasure, floor_reached, ended_at, season
ON scores
BEGIN
    INSERT INTO postings VALUES (new.run_id, 1);
END;
