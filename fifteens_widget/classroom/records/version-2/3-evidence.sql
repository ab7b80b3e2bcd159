-- What reports are made from. A day is a date's ordinal, by this computer's clock.

ALTER TABLE attempts ADD COLUMN answer_id TEXT;
ALTER TABLE attempts ADD COLUMN check_id TEXT;
ALTER TABLE attempts ADD COLUMN phase TEXT; -- Of a check: 'before' or 'after'
ALTER TABLE games ADD COLUMN can_undo INTEGER NOT NULL DEFAULT 0; -- Lost only if its pile stays stuck
CREATE INDEX attempts_by_slip ON attempts (pupil_id, slip, at) WHERE slip NOT NULL;
CREATE INDEX games_by_pupil ON games (pupil_id, at);

CREATE TABLE plays (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    what TEXT NOT NULL -- 'set', 'over', 'mixed' or 'hint'
);
CREATE INDEX plays_by_pupil ON plays (pupil_id, at);

-- The rest is worked out from attempts, games and plays, by tallies.py.

CREATE TABLE topics (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    last_day INTEGER, -- Its latest in tallies
    UNIQUE (pupil_id, kind, name)
);
CREATE INDEX topics_by_day ON topics (pupil_id, kind, last_day, name);

-- Running totals to the end of each day on which a topic came up.
CREATE TABLE tallies (
    topic_id INTEGER NOT NULL REFERENCES topics ON DELETE CASCADE,
    day INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    questions INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    PRIMARY KEY (topic_id, day)
) WITHOUT ROWID;

-- Days that need counting again. Triggers fill it, so no writer has to remember to.
CREATE TABLE stale (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (pupil_id, day)
) WITHOUT ROWID;

CREATE VIEW changing (pupil_id, at) AS SELECT NULL, NULL;
CREATE TRIGGER note_stale INSTEAD OF INSERT ON changing BEGIN
    INSERT INTO stale
    SELECT id, CAST(julianday(CAST(new.at AS INTEGER), 'unixepoch', 'localtime') - 1721424.5 AS INTEGER)
    FROM pupils WHERE id = new.pupil_id ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER attempts_added AFTER INSERT ON attempts
BEGIN INSERT INTO changing VALUES (new.pupil_id, new.at); END;
CREATE TRIGGER attempts_removed AFTER DELETE ON attempts
BEGIN INSERT INTO changing VALUES (old.pupil_id, old.at); END;
CREATE TRIGGER attempts_changed AFTER UPDATE ON attempts
BEGIN INSERT INTO changing VALUES (old.pupil_id, old.at), (new.pupil_id, new.at); END;

CREATE TRIGGER games_added AFTER INSERT ON games
BEGIN INSERT INTO changing VALUES (new.pupil_id, new.at); END;
CREATE TRIGGER games_removed AFTER DELETE ON games
BEGIN INSERT INTO changing VALUES (old.pupil_id, old.at); END;
CREATE TRIGGER games_changed AFTER UPDATE ON games
BEGIN INSERT INTO changing VALUES (old.pupil_id, old.at), (new.pupil_id, new.at); END;

CREATE TRIGGER plays_added AFTER INSERT ON plays
BEGIN INSERT INTO changing VALUES (new.pupil_id, new.at); END;
CREATE TRIGGER plays_removed AFTER DELETE ON plays
BEGIN INSERT INTO changing VALUES (old.pupil_id, old.at); END;
CREATE TRIGGER plays_changed AFTER UPDATE ON plays
BEGIN INSERT INTO changing VALUES (old.pupil_id, old.at), (new.pupil_id, new.at); END;

INSERT INTO changing SELECT pupil_id, at FROM attempts UNION ALL SELECT pupil_id, at FROM games;
