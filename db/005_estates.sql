-- What belongs to a player and outlives their heroes. Renown from runs is counted from the scores.

CREATE TABLE estates (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    wounds     INTEGER NOT NULL, -- health below the maximum, which is a setting
    materials  INTEGER NOT NULL,
    renown     INTEGER NOT NULL,
    slain      INTEGER NOT NULL,
    satchel    TEXT NOT NULL,    -- JSON: [{"slot": 0, "good": "timber", "count": 3}]
    memories   TEXT NOT NULL     -- JSON: the names that dialogues have remembered
) STRICT;
