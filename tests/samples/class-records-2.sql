-- A dump of version 2 of the class records. Every later release must open it.
PRAGMA application_id = 1181312628;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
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
, step_id TEXT, question_id TEXT, reply TEXT, source TEXT, answer_id TEXT, check_id TEXT, phase TEXT, hand_in TEXT);
INSERT INTO "attempts" VALUES(1,1,1.79827652118600368495e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','24',0,'added-all',0,9,6,'gap','87004e197a5d','added-all','{"skill": "missing-part", "level": 1, "seed": 1, "rules": "fifteens", "fact": [9, 6]}',NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(2,1,1.7982765212307906151e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','6',1,NULL,0,9,6,'gap','87004e197a5d','right','{"skill": "missing-part", "level": 1, "seed": 1, "rules": "fifteens", "fact": [9, 6]}',NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(3,2,1.79827652124299263956e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','6',1,NULL,0,9,6,'gap','87004e197a5d','right','{"skill": "missing-part", "level": 1, "seed": 1, "rules": "fifteens", "fact": [9, 6]}',NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(4,4,1790000010.0,NULL,NULL,'missing-part',1,'6 + □ = 15','10',0,'counted-start',0,6,9,NULL,'d4acfe9a9eb4','counted-start','{"skill": "missing-part", "level": 1, "seed": 390, "rules": "fifteens"}','10',NULL,NULL,'0cd44d459260/6dc9e982');
INSERT INTO "attempts" VALUES(5,4,1790000020.0,NULL,NULL,'missing-part',1,'6 + □ = 15','9',1,NULL,0,6,9,NULL,'d4acfe9a9eb4','right','{"skill": "missing-part", "level": 1, "seed": 390, "rules": "fifteens"}','9',NULL,NULL,'0cd44d459260/6dc9e982');
INSERT INTO "attempts" VALUES(6,4,1790000040.0,NULL,NULL,'missing-part',1,'9 + □ = 15','6',1,NULL,1,9,6,NULL,'87004e197a5d','right','{"skill": "missing-part", "level": 1, "seed": 260, "rules": "fifteens"}','6',NULL,NULL,'0cd44d459260/6dc9e982');
CREATE TABLE calls_answered (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    sent REAL NOT NULL
);
INSERT INTO "calls_answered" VALUES(1,1.798289276323094368e+09);
CREATE TABLE check_series (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    series INTEGER NOT NULL,
    ended REAL,
    PRIMARY KEY (class_id, lesson)
);
INSERT INTO "check_series" VALUES(1,'03-the-pile',1,1.79828927633940625191e+09);
CREATE TABLE class_settings (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    lang TEXT,
    read_aloud INTEGER NOT NULL DEFAULT 0,
    address TEXT,
    sent REAL
);
INSERT INTO "class_settings" VALUES(1,NULL,1,NULL,NULL);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    opened REAL NOT NULL
);
INSERT INTO "classes" VALUES(1,'Oak','074392',1.79828927619617486002e+09);
INSERT INTO "classes" VALUES(2,'Ash','854796',0.0);
CREATE TABLE deleted (key TEXT PRIMARY KEY);
INSERT INTO "deleted" VALUES('703d037f30b3');
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "documents" VALUES(1,1,'practice','{"version": 1, "games": [{"id": "fifteens", "skills": {"bridge-ten": {"level": 3, "stars": 2, "run": -1}}}, {"id": "nines", "skills": {"fill-frame": {"level": 3, "stars": 3, "run": 0}, "missing-part": {"level": 2, "stars": 1, "run": 2}}}], "facts": [{"parts": [8, 7], "owed": 2}, {"parts": [5, 4], "owed": 1}]}');
CREATE TABLE games (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    deal TEXT,
    strategy TEXT, -- NULL for a game that the pupil played, rather than simulated
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL, title TEXT, can_undo INTEGER NOT NULL DEFAULT 0,
    UNIQUE (pupil_id, game, deal)
);
INSERT INTO "games" VALUES(1,1.7982765212620067597e+09,'own-c441','47',NULL,1,1,'Make 12',0);
INSERT INTO "games" VALUES(2,1798276521.27197,'nines',NULL,'random',5,100,NULL,0);
CREATE TABLE group_members (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE
);
INSERT INTO "group_members" VALUES(1,1);
CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    address TEXT,
    sent REAL
);
INSERT INTO "groups" VALUES(1,1,'Red','/practice.ipynb',1.798289276323094368e+09);
CREATE TABLE hand_ins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    key TEXT NOT NULL, -- The assignment's id, and the random one that the child's browser made
    code TEXT NOT NULL, -- As it was handed in
    UNIQUE (pupil_id, key)
);
INSERT INTO "hand_ins" VALUES(1,4,'0cd44d459260/6dc9e982','1pd42b6lxstcziqioyiqbarnp4ia4mzbifu4comjr5grbnxfy6acd3eoh6brefj4bkkfi3ulik5w2aa7t32dziyomyhi5v22oxlffsdc65mhjeip4gasxhgwpxh3btyd55eayeolfpkzhjkhc5tj624pxdboutiij7urrauvncvegruhvqiqeayg3u2nopiuzf3ny53zdkl7cy6s7j526uxqv3qf7if6kliaemwww5rot6y6zuv3qlffjg525oxzmovsm65kyqwdxrijjdlf5u6keri63cgkjnyr6xklrut7y7fjc2xwrh5bgjgnicle7wfhqbsw7aewn2slkdoqaqaajkqdpbiarnmvuq54nleafjxyalcuqfqdwpabhtdmdum');
CREATE TABLE keys (
    key TEXT PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('5c2b151ae5c8',1);
INSERT INTO "keys" VALUES('cd9355f66b6e',2);
INSERT INTO "keys" VALUES('11cee81eb3be',4);
CREATE TABLE plays (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    what TEXT NOT NULL -- 'set', 'over', 'mixed' or 'hint'
);
INSERT INTO "plays" VALUES(1,1.79828927629337310791e+09,'fifteens','over');
CREATE TABLE progress (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    lesson TEXT NOT NULL,
    step INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    title TEXT, step_id TEXT, finished REAL,
    PRIMARY KEY (pupil_id, lesson)
);
INSERT INTO "progress" VALUES(1,1.79827652114131927496e+09,'02-pairs-to-fifteen',2,8,'Fill the gap','gap',NULL);
INSERT INTO "progress" VALUES(2,1.79827652115206241614e+09,'02-pairs-to-fifteen',8,8,'Finished','end',1.79827652115206241614e+09);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    namesake INTEGER NOT NULL, -- 2 for the second Sam in a class
    token_hash TEXT NOT NULL UNIQUE,
    joined REAL NOT NULL
, password INTEGER, card TEXT, misses INTEGER NOT NULL DEFAULT 0, missed REAL NOT NULL DEFAULT 0, lang TEXT);
INSERT INTO "pupils" VALUES(1,1,'Zoë',1,'5c2b151ae5c81d4f78af7b7b630117a838c682963ba05d6bf0cbbb0b804f0192',1.79828927620333480831e+09,611,'8069be713626dc8c9c9fbd66',0,0.0,NULL);
INSERT INTO "pupils" VALUES(2,1,'Zoë',2,'cd9355f66b6ebaae64ab94c39f8d1cbefb7fa316d94f611057cabc949819771d',1.79828927620800805087e+09,932,'b8e85a399602462c84f959b5',0,0.0,'fr');
INSERT INTO "pupils" VALUES(4,2,'Zoë',1,'11cee81eb3be5938450c7890e078f1d55819c13ead53a61d83b875bddbf3cbdd',1.79828927636240768427e+09,983,'8b7337cd931ad3d817de1d18',0,0.0,NULL);
CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('fe37b2f26f45a0adef03abdc1858675e896fcd8a73ad28f2052eda8a6a178b0a',1);
INSERT INTO "sign_ins" VALUES('75fe93b86e6bf333169ea68d0f648071fcfe82448d572854bf58ee0550564980',2);
CREATE TABLE stale (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (pupil_id, day)
) WITHOUT ROWID;
INSERT INTO "stale" VALUES(4,739880);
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
INSERT INTO "tallies" VALUES(1,739976,2,1,0,1,0);
INSERT INTO "tallies" VALUES(2,739976,1,1,0,0,0);
INSERT INTO "tallies" VALUES(3,739976,1,0,0,0,0);
INSERT INTO "tallies" VALUES(4,739976,2,1,0,1,0);
INSERT INTO "tallies" VALUES(5,739976,1,0,0,1,0);
INSERT INTO "tallies" VALUES(6,739976,1,1,0,1,1);
INSERT INTO "tallies" VALUES(7,739976,100,5,0,0,0);
INSERT INTO "tallies" VALUES(8,739976,1,1,0,1,1);
CREATE TABLE topics (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    last_day INTEGER, -- Its latest in tallies
    UNIQUE (pupil_id, kind, name)
);
INSERT INTO "topics" VALUES(1,1,'fact','9	6',739976);
INSERT INTO "topics" VALUES(2,1,'game','own-c441	',739976);
INSERT INTO "topics" VALUES(3,1,'play','over',739976);
INSERT INTO "topics" VALUES(4,1,'skill','missing-part',739976);
INSERT INTO "topics" VALUES(5,1,'slip','missing-part	added-all',739976);
INSERT INTO "topics" VALUES(6,2,'fact','9	6',739976);
INSERT INTO "topics" VALUES(7,2,'game','nines	random',739976);
INSERT INTO "topics" VALUES(8,2,'skill','missing-part',739976);
CREATE INDEX attempts_by_pupil ON attempts (pupil_id, at);
CREATE TRIGGER note_deleted AFTER DELETE ON keys BEGIN
    INSERT OR IGNORE INTO deleted VALUES (old.key);
END;
CREATE INDEX documents_by_pupil ON documents (pupil_id, name);
CREATE VIEW merging (kept, gone) AS SELECT NULL, NULL;
CREATE TRIGGER merge_progress INSTEAD OF INSERT ON merging BEGIN
    UPDATE progress SET finished = (
        SELECT max(finished) FROM progress AS either
        WHERE either.lesson = progress.lesson AND either.pupil_id IN (new.kept, new.gone)
    ) WHERE pupil_id IN (new.kept, new.gone);
    DELETE FROM progress WHERE pupil_id = new.kept AND at < (
        SELECT at FROM progress AS other
        WHERE other.pupil_id = new.gone AND other.lesson = progress.lesson
    );
    DELETE FROM games WHERE pupil_id = new.kept AND wins < (
        SELECT wins FROM games AS other
        WHERE (other.pupil_id, other.game, other.deal) = (new.gone, games.game, games.deal)
    );
END;
CREATE INDEX attempts_by_slip ON attempts (pupil_id, slip, at) WHERE slip NOT NULL;
CREATE INDEX games_by_pupil ON games (pupil_id, at);
CREATE INDEX plays_by_pupil ON plays (pupil_id, at);
CREATE INDEX topics_by_day ON topics (pupil_id, kind, last_day, name);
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
CREATE TRIGGER leave_group AFTER UPDATE OF class_id ON pupils WHEN new.class_id != old.class_id BEGIN
    DELETE FROM group_members WHERE pupil_id = new.id;
END;
CREATE INDEX attempts_by_hand_in ON attempts (hand_in) WHERE hand_in IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('pupils',4);
INSERT INTO "sqlite_sequence" VALUES('documents',1);
INSERT INTO "sqlite_sequence" VALUES('groups',1);
INSERT INTO "sqlite_sequence" VALUES('hand_ins',1);
COMMIT;
