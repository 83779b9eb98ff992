-- How each player likes the cities shown (domain/preferences.h), and who is an operator.

ALTER TABLE characters ADD COLUMN view      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN zoom      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN animation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN easing    INTEGER NOT NULL DEFAULT 1;
ALTER TABLE characters ADD COLUMN sound     INTEGER NOT NULL DEFAULT 1;
ALTER TABLE characters ADD COLUMN volume    INTEGER NOT NULL DEFAULT 70;
ALTER TABLE characters ADD COLUMN mouse     INTEGER NOT NULL DEFAULT 1;

ALTER TABLE accounts ADD COLUMN is_operator INTEGER NOT NULL DEFAULT 0;

CREATE INDEX operators ON accounts (id) WHERE is_operator;
