-- Version 1 knew a step by its place and its English title, and a question by its English words.

ALTER TABLE attempts ADD COLUMN step_id TEXT; -- `step` is only where it stood at the time
ALTER TABLE attempts ADD COLUMN question_id TEXT;
ALTER TABLE attempts ADD COLUMN reply TEXT; -- The id of what the pupil was told
ALTER TABLE attempts ADD COLUMN source TEXT; -- JSON: the chosen option, and what remakes the question
ALTER TABLE games ADD COLUMN title TEXT; -- What its maker called a game that is not built in
ALTER TABLE progress ADD COLUMN step_id TEXT;
ALTER TABLE progress ADD COLUMN finished REAL; -- When the pupil last came to the end

UPDATE progress SET finished = at WHERE step >= steps;
