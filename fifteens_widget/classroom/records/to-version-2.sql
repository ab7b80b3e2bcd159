-- Version 1 knew a step by its place and its English title, and a question by its English words.

ALTER TABLE attempts ADD COLUMN step_id TEXT;
ALTER TABLE attempts ADD COLUMN question_id TEXT;
ALTER TABLE attempts ADD COLUMN reply TEXT;
ALTER TABLE attempts ADD COLUMN source TEXT;
ALTER TABLE games ADD COLUMN title TEXT;
ALTER TABLE progress ADD COLUMN step_id TEXT;
ALTER TABLE progress ADD COLUMN finished REAL;

UPDATE progress SET finished = at WHERE step >= steps;

-- The key under which a deleted pupil's tablet holds their progress, so that it can be erased too.
CREATE TABLE deleted (key TEXT PRIMARY KEY);
CREATE TRIGGER note_deleted AFTER DELETE ON pupils BEGIN
    INSERT OR IGNORE INTO deleted VALUES (substr(old.token_hash, 1, 12));
END;
