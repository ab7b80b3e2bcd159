-- A dump of version 1 of the class records. Every later release must open it.
PRAGMA application_id = 1181312628;
PRAGMA user_version = 1;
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
);
INSERT INTO "attempts" VALUES(1,1,1.79818655928546094896e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','24',0,'added-all',0,9,6);
INSERT INTO "attempts" VALUES(2,1,1.79818655929727697377e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','6',1,NULL,1,9,6);
INSERT INTO "attempts" VALUES(3,2,1.79818655930531048773e+09,'02-pairs-to-fifteen',2,'missing-part',1,'9 + □ = 15','6',1,NULL,0,9,6);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    opened REAL NOT NULL
);
INSERT INTO "classes" VALUES(1,'Oak','315054',1.7981865592492518425e+09);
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
INSERT INTO "games" VALUES(1,1.79818655931724333762e+09,'nines','47',NULL,1,1);
INSERT INTO "games" VALUES(2,1.79818655932942533491e+09,'nines',NULL,'random',5,100);
CREATE TABLE progress (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    at REAL NOT NULL,
    lesson TEXT NOT NULL,
    step INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    title TEXT,
    PRIMARY KEY (pupil_id, lesson)
);
INSERT INTO "progress" VALUES(1,1.7981865592773587704e+09,'02-pairs-to-fifteen',2,8,'Fill the gap');
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    namesake INTEGER NOT NULL, -- 2 for the second Sam in a class
    token_hash TEXT NOT NULL UNIQUE,
    joined REAL NOT NULL
);
INSERT INTO "pupils" VALUES(1,1,'Zoë',1,'4885ab68d45fa04f3d163b28346cfaf220832c5ea8b8c8893c2032ba90114efd',1.79818655926522326469e+09);
INSERT INTO "pupils" VALUES(2,1,'Zoë',2,'6c32122ffb6cb912a3d0a4eda5c9f6b736ef0ea16cdf81f3b16e54438f70dd5a',1.79818655926666212075e+09);
CREATE INDEX attempts_by_pupil ON attempts (pupil_id, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
COMMIT;
