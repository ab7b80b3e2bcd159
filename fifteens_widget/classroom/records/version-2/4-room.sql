-- An address is where pupils have been sent, or NULL. Of a class's and a group's, the later counts.

CREATE TABLE class_settings (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    lang TEXT,
    read_aloud INTEGER NOT NULL DEFAULT 0,
    address TEXT,
    sent REAL
);

CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    address TEXT,
    sent REAL
);

CREATE TABLE group_members (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE
);
CREATE TRIGGER leave_group AFTER UPDATE OF class_id ON pupils WHEN new.class_id != old.class_id BEGIN
    DELETE FROM group_members WHERE pupil_id = new.id;
END;

-- The last sending that a pupil followed, so that a restart does not send her there again.
CREATE TABLE calls_answered (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    sent REAL NOT NULL
);

-- Which pair of checks a lesson is on, and when the second of them was first sent.
CREATE TABLE check_series (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    series INTEGER NOT NULL,
    ended REAL,
    PRIMARY KEY (class_id, lesson)
);
