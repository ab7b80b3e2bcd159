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
    second_addend INTEGER,
    step_id TEXT, -- `step` is only where it stood at the time
    question_id TEXT,
    reply TEXT,
    source TEXT -- JSON, from which `question` and `answer` are said again in any language
);
INSERT INTO "attempts" VALUES(1,1,1.79827652118600368495e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','24',0,'added-all',0,9,6,'gap','87004e197a5d','added-all','{"skill": "missing-part", "level": 1, "seed": 1, "rules": "fifteens", "fact": [9, 6]}');
INSERT INTO "attempts" VALUES(2,1,1.7982765212307906151e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','6',1,NULL,0,9,6,'gap','87004e197a5d','right','{"skill": "missing-part", "level": 1, "seed": 1, "rules": "fifteens", "fact": [9, 6]}');
INSERT INTO "attempts" VALUES(3,2,1.79827652124299263956e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','6',1,NULL,0,9,6,'gap','87004e197a5d','right','{"skill": "missing-part", "level": 1, "seed": 1, "rules": "fifteens", "fact": [9, 6]}');
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    opened REAL NOT NULL
);
INSERT INTO "classes" VALUES(1,'Oak','069491',1.7982765210496654511e+09);
CREATE TABLE deleted (key TEXT PRIMARY KEY);
INSERT INTO "deleted" VALUES('b1e99324505b');
CREATE TABLE games (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    deal TEXT,
    strategy TEXT, -- NULL for a game that the pupil played, rather than simulated
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL,
    title TEXT, -- What its maker called a game that is not built in
    UNIQUE (pupil_id, game, deal)
);
INSERT INTO "games" VALUES(1,1.7982765212620067597e+09,'own-c441','47',NULL,1,1,'Make 12');
INSERT INTO "games" VALUES(2,1798276521.27197,'nines',NULL,'random',5,100,NULL);
CREATE TABLE progress (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    lesson TEXT NOT NULL,
    step INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    title TEXT, -- A caption, which nothing is looked up by
    step_id TEXT,
    finished REAL, -- When the pupil last came to the end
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
);
INSERT INTO "pupils" VALUES(1,1,'Zoë',1,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',1.79827652107381844525e+09);
INSERT INTO "pupils" VALUES(2,1,'Zoë',2,'16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4',1.79827652110174870492e+09);
CREATE INDEX attempts_by_pupil ON attempts (pupil_id, at);
CREATE TRIGGER note_deleted AFTER DELETE ON pupils BEGIN
    INSERT OR IGNORE INTO deleted VALUES (substr(old.token_hash, 1, 12));
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',3);
COMMIT;
