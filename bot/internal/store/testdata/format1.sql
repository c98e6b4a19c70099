-- A database as format 1 wrote it. Every later version must read it: never edit this file.
PRAGMA application_id = 1399090037;
PRAGMA user_version = 1;

CREATE TABLE chats (
    platform TEXT NOT NULL,
    chat     TEXT NOT NULL,
    auto     INTEGER NOT NULL,
    pin      INTEGER NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (platform, chat)
) STRICT, WITHOUT ROWID;
CREATE TABLE dailies (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    token     TEXT NOT NULL UNIQUE,
    platform  TEXT NOT NULL,
    chat      TEXT NOT NULL,
    topic     TEXT NOT NULL,
    server    TEXT NOT NULL,
    language  TEXT NOT NULL,
    minute    INTEGER NOT NULL,
    zone      TEXT NOT NULL,
    level     TEXT NOT NULL,
    next_date TEXT,
    next_due  INTEGER,
    number    INTEGER NOT NULL,
    last_date TEXT,
    last_due  INTEGER,
    failure   TEXT NOT NULL,
    failed_at INTEGER,
    UNIQUE (platform, chat, topic)
) STRICT;
CREATE INDEX dailies_by_server ON dailies (platform, server);
CREATE TABLE aliases (
    token TEXT PRIMARY KEY,
    daily INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TABLE queue (
    id       INTEGER PRIMARY KEY,
    daily    INTEGER REFERENCES dailies ON DELETE CASCADE,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    level    TEXT NOT NULL,
    row1     INTEGER NOT NULL,
    row2     INTEGER NOT NULL
) STRICT;
CREATE INDEX queue_by_daily ON queue (daily, level);
CREATE TABLE seen (
    daily       INTEGER NOT NULL,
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
    own      INTEGER NOT NULL,
    state    TEXT NOT NULL,
    zone     TEXT NOT NULL,
    due      INTEGER NOT NULL,
    opened   INTEGER NOT NULL,
    closes   INTEGER NOT NULL,
    sends    INTEGER NOT NULL,
    pinned   TEXT NOT NULL DEFAULT ''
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
CREATE TABLE links (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    token  TEXT NOT NULL,
    opened INTEGER NOT NULL,
    PRIMARY KEY (person, kind)
) STRICT, WITHOUT ROWID;
CREATE TABLE solves (
    id        INTEGER PRIMARY KEY,
    daily     INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    person    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    solved_at INTEGER NOT NULL,
    took      INTEGER NOT NULL,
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

INSERT INTO chats VALUES ('telegram', '-100', 0, 1, 'zh-Hans');
INSERT INTO dailies VALUES (1, 'DAILYAAAAAAAAAAA', 'telegram', '-100', '7', '', 'en', 540, 'Europe/Berlin', 'ramp',
    '2026-06-03', 1780470000000, 2, '2026-06-02', 1780383600000, '', NULL);
INSERT INTO dailies VALUES (2, 'DAILYBBBBBBBBBBB', 'discord', '55', '', '5', 'zh', 1290, 'UTC-3:30', 'hard',
    NULL, NULL, 0, NULL, NULL, 'no-rights', 1780362000000);
INSERT INTO aliases VALUES ('DAILYCCCCCCCCCCC', 1);
INSERT INTO queue VALUES (1, 1, '75..9....8..327....21....8.1...8...56..1.5..39...4...8.8....41....632..7....1..92',
    '756891234894327561321564789172983645648175923935246178283759416419632857567418392', 'easy', 0, 6);
INSERT INTO queue VALUES (2, NULL, '86..1....9..438....32....9.2...9...67..2.6..41...5...9.9....52....743..8....2..13',
    '867912345915438672432675891283194756759286134146357289394861527521743968678529413', 'medium', 2, 8);
INSERT INTO seen VALUES (1, -20164186940877003), (0, -627000883920207599);
INSERT INTO puzzles VALUES (1, 'PUZZLEAAAAAAAAAA', 1, 1, '2026-06-01', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
    '534678912672195348198342567859761423426853791713924856961537284287419635345286179', 'easy', 2, 6, 0, 'closed',
    'Europe/Berlin', 1780297200000, 1780297200000, 1780383600000, 2, '');
INSERT INTO puzzles VALUES (2, 'PUZZLEBBBBBBBBBB', 1, 2, '2026-06-02', '64..8....7..216....19....7.9...7...45..9.4..28...3...7.7....39....521..6....9..81',
    '645789123783216459219453678961872534537964812824135967172648395398521746456397281', 'medium', 0, 8, 1, 'posted',
    'Europe/Berlin', 1780383600000, 1780383660000, 1780470000000, 1, '41');
INSERT INTO puzzles VALUES (3, 'PUZZLECCCCCCCCCC', 2, 1, '2026-06-01', '97..2....1..549....43....1.3...1...78..3.7..52...6...1.1....63....854..9....3..24',
    '978123456126549783543786912394215867861397245257468391415972638632854179789631524', 'hard', 1, 2, 0, 'held',
    'UTC-3:30', 1780362000000, 1780362000000, 1780448400000, 1, '');
INSERT INTO people VALUES (1, 'telegram', '11', 'Zoë');
INSERT INTO people VALUES (2, 'telegram', '12', '');
INSERT INTO links VALUES (1, 'answer', 'PUZZLEBBBBBBBBBB', 1780383720000);
INSERT INTO solves VALUES (1, 1, 1, 1, 1780297800000, 600000), (2, 1, 2, 1, 1780383960000, 300000);
INSERT INTO wrong_answers VALUES (2, 2, 2093307694655107208);
