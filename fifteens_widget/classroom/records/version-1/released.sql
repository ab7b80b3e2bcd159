-- Times are seconds since 1970. AUTOINCREMENT keeps a deleted pupil's id from being used again.

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    opened REAL NOT NULL
);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    namesake INTEGER NOT NULL, -- 2 for the second Sam in a class
    token_hash TEXT NOT NULL UNIQUE,
    joined REAL NOT NULL
);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    lesson TEXT,
    step INTEGER,
    skill TEXT NOT NULL,
    level INTEGER,
    question TEXT,
    answer TEXT,
    is_right INTEGER NOT NULL,
    slip TEXT,
    help INTEGER NOT NULL,
    first_addend INTEGER,
    second_addend INTEGER
);
CREATE INDEX attempts_by_pupil ON attempts (pupil_id, at);

CREATE TABLE progress (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    lesson TEXT NOT NULL,
    step INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    title TEXT,
    PRIMARY KEY (pupil_id, lesson)
);

CREATE TABLE games (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    deal TEXT,
    strategy TEXT, -- NULL for a game that the pupil played, rather than simulated
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL,
    UNIQUE (pupil_id, game, deal)
);
