-- What chat keeps: tells for those who are away, whom each player ignores, and reports.

CREATE TABLE letters (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    sender_id    INTEGER NOT NULL, -- a letter outlives a guest who sent it
    sender_name  TEXT NOT NULL,
    text         TEXT NOT NULL
) STRICT;

CREATE INDEX letters_by_recipient ON letters (recipient_id, id);

CREATE TABLE ignores (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    ignored_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account_id, ignored_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX ignores_by_ignored ON ignores (ignored_id);

-- A report outlives both accounts, so it has their names as they were.
CREATE TABLE reports (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at       INTEGER NOT NULL,
    reporter_id   INTEGER NOT NULL,
    reporter_name TEXT NOT NULL,
    accused_id    INTEGER NOT NULL,
    accused_name  TEXT NOT NULL,
    reason        TEXT NOT NULL,
    lines         TEXT NOT NULL -- oldest first, each "CHANNEL NAME: TEXT" and a line feed
) STRICT;

CREATE INDEX reports_by_reporter ON reports (reporter_id, made_at);
