-- Instants are Unix milliseconds. Dates are local to the daily, as YYYY-MM-DD.
-- Grids are 81 characters, '.' for a blank. Rows count from 0.
-- row1 and row2 make up an answer. A token is the id that buttons and links carry.
-- A fingerprint is the first 8 bytes of the SHA-256 hash of the digits, a byte each.

-- Chats whose settings were changed.
CREATE TABLE chats (
    platform TEXT NOT NULL,
    chat     TEXT NOT NULL,
    auto     INTEGER NOT NULL, -- answer bare pastes
    pin      INTEGER NOT NULL, -- pin the daily post
    language TEXT NOT NULL,    -- a BCP 47 tag, or '' for each person's own
    PRIMARY KEY (platform, chat)
) STRICT, WITHOUT ROWID;

CREATE TABLE dailies (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    token     TEXT NOT NULL UNIQUE,
    platform  TEXT NOT NULL,
    chat      TEXT NOT NULL,
    topic     TEXT NOT NULL,    -- '' for none
    server    TEXT NOT NULL,    -- '' for none
    language  TEXT NOT NULL,    -- of the admin who switched it on
    minute    INTEGER NOT NULL, -- of the local day
    zone      TEXT NOT NULL,    -- an IANA name, or an offset such as UTC+8
    level     TEXT NOT NULL,    -- a level's name, or ramp
    next_date TEXT,             -- the next turn; NULL while switched off
    next_due  INTEGER,
    number    INTEGER NOT NULL, -- of the last puzzle that went out
    last_date TEXT,
    last_due  INTEGER,
    failure   TEXT NOT NULL,    -- '', gone, no-rights, rejected, unreachable or missed
    failed_at INTEGER,
    UNIQUE (platform, chat, topic)
) STRICT;
CREATE INDEX dailies_by_server ON dailies (platform, server);

-- Tokens of dailies that were merged into another.
CREATE TABLE aliases (
    token TEXT PRIMARY KEY,
    daily INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Puzzles that wait for a turn: an admin's, or with no daily, generated ones.
CREATE TABLE queue (
    id       INTEGER PRIMARY KEY, -- lowest first
    daily    INTEGER REFERENCES dailies ON DELETE CASCADE,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    level    TEXT NOT NULL,
    row1     INTEGER NOT NULL,
    row2     INTEGER NOT NULL
) STRICT;
CREATE INDEX queue_by_daily ON queue (daily, level);

-- Hashes of every puzzle ever queued, so that none is repeated.
CREATE TABLE seen (
    daily       INTEGER NOT NULL, -- 0 for generated puzzles
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (daily, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    token    TEXT NOT NULL UNIQUE,
    daily    INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    date     TEXT NOT NULL,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    level    TEXT NOT NULL,
    row1     INTEGER NOT NULL,
    row2     INTEGER NOT NULL,
    own      INTEGER NOT NULL, -- added by an admin
    state    TEXT NOT NULL,    -- pending, held, posted or closed
    zone     TEXT NOT NULL,
    due      INTEGER NOT NULL,
    opened   INTEGER NOT NULL, -- when it went out; until then, the last attempt
    closes   INTEGER NOT NULL,
    sends    INTEGER NOT NULL, -- attempts at its post and its closing; a write that precedes each
    pinned   TEXT NOT NULL DEFAULT '' -- the id of its post, if the bot pinned that
) STRICT;
CREATE INDEX puzzles_by_daily ON puzzles (daily, closes);
CREATE INDEX puzzles_live ON puzzles (daily) WHERE state != 'closed';

CREATE TABLE people (
    id       INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    account  TEXT NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (platform, account)
) STRICT;

-- The deep link of each kind that a person opened last.
CREATE TABLE links (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind   TEXT NOT NULL, -- answer or add
    token  TEXT NOT NULL,
    opened INTEGER NOT NULL,
    PRIMARY KEY (person, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE solves (
    id        INTEGER PRIMARY KEY, -- breaks ties between equal times
    daily     INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    person    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    solved_at INTEGER NOT NULL,
    took      INTEGER NOT NULL, -- milliseconds
    UNIQUE (person, daily, number)
) STRICT;
CREATE INDEX solves_in_order ON solves (daily, number, solved_at);

CREATE TABLE wrong_answers (
    person      INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    puzzle      INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (person, puzzle, fingerprint)
) STRICT, WITHOUT ROWID;
CREATE INDEX wrong_answers_by_puzzle ON wrong_answers (puzzle);
