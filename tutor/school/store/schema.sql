-- Version 2. Times are seconds since 1970. docs/school.md says what is kept, and for how long.

-- `key` is the first teacher's, which is printed at every start. `network` names the one she chose.
CREATE TABLE school (key TEXT NOT NULL, network TEXT NOT NULL DEFAULT '');

-- `class` is the one that she switched to last, and `progress` holds her drafts.
CREATE TABLE teachers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    class INTEGER,
    progress TEXT
);

CREATE TABLE own_lessons (
    teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    id TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (teacher, id)
);

-- `sent` is the assignment that she last opened on every device, at its task `sent_task`.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    name TEXT NOT NULL DEFAULT '',
    code TEXT NOT NULL UNIQUE,
    started REAL NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    house TEXT NOT NULL DEFAULT '{}',
    sent INTEGER,
    sent_task TEXT NOT NULL DEFAULT '',
    sent_at REAL NOT NULL DEFAULT 0,
    paused_until REAL NOT NULL DEFAULT 0,
    gives_hints INTEGER NOT NULL DEFAULT 1,
    asks_score INTEGER NOT NULL DEFAULT 0
);

-- A pupil `is_known` once their code has been printed or used. `followed` is the `sent_at` that
-- they last heeded.
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    alias INTEGER NOT NULL,
    label TEXT NOT NULL DEFAULT '',
    route TEXT NOT NULL DEFAULT '',
    presence TEXT NOT NULL DEFAULT '{}',
    acted REAL NOT NULL DEFAULT 0,
    has_worked INTEGER NOT NULL DEFAULT 0,
    is_known INTEGER NOT NULL DEFAULT 0,
    followed REAL NOT NULL DEFAULT 0,
    progress TEXT,
    set_aside TEXT
);
CREATE INDEX pupils_by_class ON pupils (class);

-- A pupil who was merged from two has both codes.
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);
CREATE INDEX codes_by_pupil ON codes (pupil);

-- A device remembers one pupil in each class, of whom one `is_current`.
CREATE TABLE devices (
    device TEXT NOT NULL,
    class INTEGER NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    is_current INTEGER NOT NULL,
    used REAL NOT NULL,
    PRIMARY KEY (device, class)
);
CREATE INDEX devices_by_pupil ON devices (pupil);

-- A draft has no `set_at`. With no `pupils`, it is for the whole class.
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL,
    plan TEXT NOT NULL,
    tasks TEXT NOT NULL,
    exam TEXT NOT NULL,
    pupils TEXT NOT NULL,
    due TEXT NOT NULL,
    set_at REAL,
    is_closed INTEGER NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class);

-- Rows are only ever added, but a pasted code can be taken back. `words` has the question and the answer in each language.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    activity TEXT NOT NULL,
    item TEXT NOT NULL,
    seed INTEGER NOT NULL,
    score INTEGER NOT NULL,
    most INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    wrong_tries INTEGER NOT NULL,
    counts INTEGER NOT NULL,
    passed INTEGER NOT NULL,
    rule TEXT NOT NULL,
    mistakes TEXT NOT NULL,
    is_dated INTEGER NOT NULL,
    words TEXT NOT NULL
);
CREATE INDEX results_by_activity ON results (pupil, activity);
CREATE INDEX results_by_time ON results (pupil, at);

-- One pupil's try at a test.
CREATE TABLE papers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    started REAL NOT NULL,
    handed_in REAL,
    answers TEXT NOT NULL
);
CREATE INDEX papers_by_assignment ON papers (assignment);
CREATE INDEX papers_by_pupil ON papers (pupil);

-- `records` are the deals of the round that is being played. `roster` is for real cards.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    game TEXT NOT NULL,
    setting TEXT NOT NULL,
    has_real_cards INTEGER NOT NULL,
    started REAL NOT NULL,
    ends_at REAL NOT NULL,
    round INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    records TEXT NOT NULL,
    roster TEXT NOT NULL
);
CREATE INDEX tournaments_by_class ON tournaments (class);

-- A table has a `name` if a player made it, and a `number` if the teacher did. Guests' have no class.
-- `sheet` is the scorekeeper's game at a table with real cards.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    game TEXT NOT NULL,
    setting TEXT NOT NULL,
    seats TEXT NOT NULL,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    level TEXT NOT NULL,
    tournament INTEGER REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    sheet TEXT NOT NULL,
    is_closed INTEGER NOT NULL,
    made REAL NOT NULL
);
CREATE INDEX tables_by_class ON tables (class, is_closed);
CREATE INDEX tables_by_tournament ON tables (tournament);

-- `record` has the cards as dealt, and `made_by` the player of each move, or nothing for a bot.
CREATE TABLE deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    moves TEXT NOT NULL,
    made_by TEXT NOT NULL,
    turn INTEGER,
    moved_at REAL NOT NULL,
    worth TEXT NOT NULL,
    players TEXT NOT NULL,
    is_last INTEGER NOT NULL,
    scored TEXT NOT NULL,
    ready TEXT NOT NULL,
    gave_up TEXT NOT NULL,
    UNIQUE (at_table, number)
);

-- The one question that a class is being asked. It and its votes go when she ends it.
CREATE TABLE polls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
    subject TEXT NOT NULL,
    asked_at REAL NOT NULL,
    is_revealed INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE votes (
    poll INTEGER NOT NULL REFERENCES polls ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    given TEXT NOT NULL,
    PRIMARY KEY (poll, pupil)
);
