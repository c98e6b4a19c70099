-- The chat's title when an admin last asked there to add puzzles, or ''.
ALTER TABLE dailies ADD COLUMN name TEXT NOT NULL DEFAULT '';

-- What came with an admin's puzzle, or ''.
ALTER TABLE queue ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE queue ADD COLUMN setter TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN setter TEXT NOT NULL DEFAULT '';

-- In a race each player has their own clock, and the standings go by solves.took.
ALTER TABLE puzzles ADD COLUMN race INTEGER NOT NULL DEFAULT 0;

-- The messages that show a puzzle's finishers, to be edited when those change.
CREATE TABLE messages (
    puzzle    INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    kind      TEXT NOT NULL,    -- post or closing
    id        TEXT NOT NULL,
    as_text   INTEGER NOT NULL, -- the chat refused its picture
    finishers INTEGER NOT NULL, -- how many it shows
    PRIMARY KEY (puzzle, kind)
) STRICT, WITHOUT ROWID;

-- How far somebody has got with a puzzle.
CREATE TABLE progress (
    person    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    puzzle    INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    started   INTEGER,          -- when they first opened a race
    hints     INTEGER NOT NULL,
    first_row BLOB,             -- half an answer: nine digits, a byte each
    PRIMARY KEY (person, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX progress_by_puzzle ON progress (puzzle);

-- What outlasts /forget until a puzzle closes. A hash is the HMAC-SHA-256 of the
-- account's id, under a random key that serves one puzzle and goes with its hashes.
CREATE TABLE hash_keys (
    puzzle INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    key    BLOB NOT NULL
) STRICT;

CREATE TABLE forgotten (
    puzzle  INTEGER NOT NULL REFERENCES hash_keys ON DELETE CASCADE,
    hash    BLOB NOT NULL,
    tries   INTEGER NOT NULL,
    started INTEGER,
    PRIMARY KEY (puzzle, hash)
) STRICT, WITHOUT ROWID;
