-- Who plays, and where each player is. Times are seconds since 1970.

CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE, -- equal for names that differ in case or only look alike
    password_hash TEXT,                 -- Argon2id; NULL for a guest
    resume_hash   TEXT UNIQUE,          -- of a guest's resume code
    home_address  TEXT,                 -- where the password was last given rightly
    created_at    INTEGER NOT NULL,
    seen_at       INTEGER NOT NULL
) STRICT;

CREATE INDEX guests_by_idleness ON accounts (seen_at) WHERE password_hash IS NULL;

CREATE TABLE ssh_keys (
    fingerprint TEXT PRIMARY KEY,
    account_id  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX ssh_keys_by_account ON ssh_keys (account_id);

-- Empty text means that the player has not chosen, or has not been there yet.
CREATE TABLE characters (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    language   TEXT NOT NULL,
    colour     TEXT NOT NULL,
    city       TEXT NOT NULL,
    x          INTEGER NOT NULL,
    y          INTEGER NOT NULL,
    facing     INTEGER NOT NULL,
    mode       TEXT NOT NULL,   -- of the hero last delved with
    delving    INTEGER NOT NULL -- 1 while with that hero, 0 in town
) STRICT;
