-- +goose Up
-- Practice is opened to hacks problem by problem. Any other contest is opened whole, and its problem_id is empty.
CREATE TABLE hack_openings (
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    problem_id TEXT NOT NULL,
    PRIMARY KEY (contest_id, problem_id)
) WITHOUT ROWID;

-- An account lets hackers read its sources in one opening, from the submission with the id `since` on.
CREATE TABLE hack_consents (
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    problem_id TEXT NOT NULL,
    since      INTEGER NOT NULL,
    PRIMARY KEY (user_id, contest_id, problem_id)
) WITHOUT ROWID;

CREATE TABLE hacks (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    problem_id    TEXT NOT NULL,
    user_id       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The submission is the hacker's, or their team's.
    own           BOOLEAN NOT NULL,
    state         TEXT NOT NULL,
    created_at    DATETIME NOT NULL,
    -- A store.HackReport, as JSON.
    report        TEXT NOT NULL,
    input_hash    TEXT NOT NULL,
    input_size    INTEGER NOT NULL,
    input_start   TEXT NOT NULL,
    -- Only a hack that waits or was successful keeps it.
    input         BLOB
);
CREATE INDEX hacks_by_submission ON hacks (submission_id);
CREATE INDEX hacks_by_problem ON hacks (problem_id);
CREATE INDEX hacks_by_user ON hacks (user_id);
CREATE INDEX waiting_hacks ON hacks (state) WHERE state = 'waiting';
