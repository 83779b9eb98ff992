-- What has been built on the map files, and which cities each player has reached.

-- Applied in order of stamp, from the map file's built_until on.
CREATE TABLE works (
    city       TEXT NOT NULL,
    stamp      INTEGER NOT NULL, -- about the time, in milliseconds since 1970
    account_id INTEGER REFERENCES accounts ON DELETE SET NULL,
    kind       TEXT NOT NULL,    -- hill, pit or pond; from the editor: ground, object or height
    value      TEXT NOT NULL,    -- what the editor painted, by name
    x          INTEGER NOT NULL,
    y          INTEGER NOT NULL,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    is_round   INTEGER NOT NULL,
    PRIMARY KEY (city, stamp)
) STRICT, WITHOUT ROWID;

CREATE INDEX works_by_account ON works (account_id);

CREATE TABLE open_cities (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    city       TEXT NOT NULL,
    PRIMARY KEY (account_id, city)
) STRICT, WITHOUT ROWID;
