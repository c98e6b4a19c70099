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
    title    TEXT NOT NULL DEFAULT '', -- of a walk: the id of the board that it follows, or ''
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
