-- What has come from another server. A score of such a run has the verdict 5.

ALTER TABLE runs ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;

-- The files that were imported, so that none is taken twice.
CREATE TABLE imports (
    digest     TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX imports_by_account ON imports (account_id);
