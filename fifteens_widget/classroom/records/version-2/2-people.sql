-- In version 1 a pupil was one browser's cookie. The start of `pupils.token_hash` is still her
-- key, under which a browser holds her work, but only `sign_ins` now lets anyone in.

ALTER TABLE pupils ADD COLUMN password INTEGER; -- Its place in passwords.PASSWORDS
ALTER TABLE pupils ADD COLUMN card TEXT; -- The secret on her sign-in card
ALTER TABLE pupils ADD COLUMN misses INTEGER NOT NULL DEFAULT 0; -- Wrong passwords in a row
ALTER TABLE pupils ADD COLUMN missed REAL NOT NULL DEFAULT 0; -- When the last one came
ALTER TABLE pupils ADD COLUMN lang TEXT;
UPDATE pupils SET password = abs(random() % 1320), card = lower(hex(randomblob(12)));

CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);
INSERT INTO sign_ins SELECT token_hash, id FROM pupils;

-- Her own key, and those of pupils who were merged into her.
CREATE TABLE keys (
    key TEXT PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);
INSERT INTO keys SELECT substr(token_hash, 1, 12), id FROM pupils;

-- So that a tablet which still holds a deleted pupil's work can erase it too.
CREATE TABLE deleted (key TEXT PRIMARY KEY);
CREATE TRIGGER note_deleted AFTER DELETE ON keys BEGIN
    INSERT OR IGNORE INTO deleted VALUES (old.key);
END;

-- What a browser keeps outside a class. Two rows of one name are rivals, which her next page merges.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX documents_by_pupil ON documents (pupil_id, name);

-- A merge moves every row of one pupil to another, and drops those that a unique key refuses.
-- First it inserts here, so that a table can settle such clashes in a trigger of its own.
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
