ALTER TABLE chats ADD COLUMN pictures INTEGER NOT NULL DEFAULT 0; -- read a group's pictures unasked
ALTER TABLE chats ADD COLUMN race INTEGER NOT NULL DEFAULT 0;     -- time each player of the daily by themselves

-- A position that lives in one message. It is its start, with its moves applied.
CREATE TABLE boards (
    id       TEXT PRIMARY KEY, -- buttons carry it
    platform TEXT NOT NULL,
    chat     TEXT NOT NULL DEFAULT '',
    topic    TEXT NOT NULL DEFAULT '',
    message  TEXT NOT NULL DEFAULT '', -- '' until it is known
    opener   INTEGER REFERENCES people ON DELETE SET NULL,
    owner    INTEGER REFERENCES people ON DELETE CASCADE, -- set if only they can see it
    mode     TEXT NOT NULL DEFAULT '', -- play, reading, daily or walk
    daily    TEXT NOT NULL,    -- a puzzle's token, or ''
    language TEXT NOT NULL DEFAULT '',
    title    TEXT NOT NULL DEFAULT '',
    givens   TEXT NOT NULL DEFAULT '',
    entries  TEXT NOT NULL DEFAULT '',
    marks    BLOB NOT NULL DEFAULT x'', -- 81 big-endian 16-bit sets, in which bit d is digit d
    doubtful BLOB NOT NULL DEFAULT x'', -- a byte for each cell that a picture left in doubt
    pencil   INTEGER NOT NULL DEFAULT 0, -- show the candidates
    hints    INTEGER NOT NULL DEFAULT 0,
    version  INTEGER NOT NULL DEFAULT 0, -- rises with every change
    opened   INTEGER NOT NULL DEFAULT 0,
    touched  INTEGER NOT NULL DEFAULT 0,
    finished INTEGER
) STRICT;
CREATE INDEX boards_by_chat ON boards (platform, chat, touched);
CREATE INDEX boards_by_opener ON boards (opener);
CREATE INDEX boards_by_owner ON boards (owner);

-- A row is the moves of one message. One such as 'hint GRID r1c2-5 r3c4-5' is instead
-- what a hint showed that person, which holds while the board has the digits of GRID.
CREATE TABLE moves (
    id     INTEGER PRIMARY KEY, -- lowest first
    board  TEXT NOT NULL REFERENCES boards ON DELETE CASCADE,
    person INTEGER REFERENCES people ON DELETE SET NULL,
    moves  TEXT NOT NULL        -- as in 'r1c2=9 r3c4-5'
) STRICT;
CREATE INDEX moves_by_board ON moves (board);
CREATE INDEX moves_by_person ON moves (person);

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
