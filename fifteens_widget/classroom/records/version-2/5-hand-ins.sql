-- Work done away from the class server. Its answers are in `attempts` too, marked with its key.

CREATE TABLE hand_ins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    key TEXT NOT NULL, -- The assignment's id, and the random one that the child's browser made
    code TEXT NOT NULL, -- As it was handed in
    UNIQUE (pupil_id, key)
);

ALTER TABLE attempts ADD COLUMN hand_in TEXT;
CREATE INDEX attempts_by_hand_in ON attempts (hand_in) WHERE hand_in IS NOT NULL;
