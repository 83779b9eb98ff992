-- What operators have decided, and the log of what they did.

CREATE TABLE audit (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at INTEGER NOT NULL,
    actor   TEXT NOT NULL,    -- an operator's name, or "shell:USER"
    command TEXT NOT NULL,
    detail  TEXT NOT NULL,    -- its arguments, less any secret
    is_done INTEGER NOT NULL, -- 0 if it was refused
    is_look INTEGER NOT NULL  -- it only read; such entries are not kept for ever
) STRICT;

CREATE INDEX audit_looks ON audit (id) WHERE is_look;

-- Each is on an account, or on a range of addresses such as "192.0.2.0/24".
CREATE TABLE sanctions (
    kind       TEXT NOT NULL, -- "ban" or "mute"
    account_id INTEGER REFERENCES accounts ON DELETE CASCADE,
    addresses  TEXT,
    made_at    INTEGER NOT NULL,
    ends_at    INTEGER,       -- NULL for never
    actor      TEXT NOT NULL,
    reason     TEXT NOT NULL,
    UNIQUE (account_id, kind),
    UNIQUE (addresses, kind),
    CHECK ((account_id IS NULL) != (addresses IS NULL))
) STRICT;

-- Operators made by command. accounts.is_operator is these and those that the config lists.
CREATE TABLE appointments (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
) STRICT;

CREATE TABLE closed_reports (
    report_id INTEGER PRIMARY KEY REFERENCES reports ON DELETE CASCADE,
    closed_at INTEGER NOT NULL,
    actor     TEXT NOT NULL,
    note      TEXT NOT NULL
) STRICT;

-- What has been closed by command: "registration".
CREATE TABLE closures (
    name TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
