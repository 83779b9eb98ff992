-- What players leave for each other. Names come from the accounts, so they follow a renaming, and
-- all of it goes with a deleted account.

-- Dead heroes who may yet come back.
CREATE TABLE fallen (
    id         INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    depth      INTEGER NOT NULL,
    returns    INTEGER NOT NULL DEFAULT 0,
    last_run   INTEGER NOT NULL DEFAULT 0 -- that it came back in
) STRICT;

CREATE INDEX fallen_by_depth ON fallen (depth);
CREATE INDEX fallen_by_account ON fallen (account_id);

CREATE TABLE chalk (
    id         INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    depth      INTEGER NOT NULL,
    phrase     TEXT NOT NULL,
    UNIQUE (account_id, depth)
) STRICT;

CREATE INDEX chalk_by_depth ON chalk (depth);

-- What became of a fallen hero, until its owner has been told.
CREATE TABLE tidings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fate       TEXT NOT NULL,
    depth      INTEGER NOT NULL,
    witness    TEXT NOT NULL
) STRICT;

CREATE INDEX tidings_by_account ON tidings (account_id);
