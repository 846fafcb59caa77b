-- +goose Up
-- A replay holds the virtual entrants of the contest that it names, so that none of their rows belongs to that contest.
ALTER TABLE contests ADD COLUMN replay_of TEXT NOT NULL DEFAULT '';
-- Set for a virtual entrant alone. Its run lasts from started_at until then.
ALTER TABLE entrants ADD COLUMN run_ends_at DATETIME;

-- The site's problem that a run gets in the place of an imported contest's.
CREATE TABLE problem_matches (
    contest_id  TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    archived_id TEXT NOT NULL,
    problem_id  TEXT NOT NULL REFERENCES problems (id) ON DELETE CASCADE,
    PRIMARY KEY (contest_id, archived_id),
    UNIQUE (problem_id, contest_id)
);
