-- +goose Up
-- Each problem's number, which is never used again, and what describes it. None of this belongs to a version.
CREATE TABLE bank (
    number     INTEGER PRIMARY KEY AUTOINCREMENT,
    problem_id TEXT NOT NULL UNIQUE REFERENCES problems (id) ON DELETE CASCADE,
    -- A JSON array, or NULL.
    tags       TEXT,
    source     TEXT NOT NULL DEFAULT '',
    -- From 1 to 10, or 0 if unknown.
    difficulty INTEGER NOT NULL DEFAULT 0
);
-- In practice, a problem's position is its number from now on, so those that are there keep their places and labels.
INSERT INTO bank (number, problem_id) SELECT position, problem_id FROM contest_problems WHERE contest_id = 'practice';
INSERT INTO bank (problem_id) SELECT id FROM problems WHERE id NOT IN (SELECT problem_id FROM bank) ORDER BY rowid;

CREATE TABLE topic_lists (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    title   TEXT NOT NULL,
    summary TEXT NOT NULL
);

CREATE TABLE topic_list_problems (
    list_id    INTEGER NOT NULL REFERENCES topic_lists (id) ON DELETE CASCADE,
    problem_id TEXT NOT NULL REFERENCES problems (id) ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    PRIMARY KEY (list_id, problem_id)
) WITHOUT ROWID;
CREATE INDEX topic_lists_by_problem ON topic_list_problems (problem_id);

-- Without these, deleting a version would read both tables whole, to check their foreign keys.
CREATE INDEX judgements_by_version ON judgements (version_id);
CREATE INDEX problems_by_version ON problems (version_id);

-- The subject 'bank' covers what a list of all problems shows besides practice's settings. No leaderboard depends on it.
-- +goose StatementBegin
CREATE TRIGGER number_added_problem AFTER INSERT ON problems BEGIN
    INSERT INTO bank (problem_id) VALUES (NEW.id);
    INSERT INTO change_marks VALUES ('', 'bank', 0);
END;
CREATE TRIGGER mark_removed_problem AFTER DELETE ON problems BEGIN
    INSERT INTO change_marks VALUES ('', 'bank', 0);
END;
CREATE TRIGGER mark_changed_description AFTER UPDATE ON bank BEGIN
    INSERT INTO change_marks VALUES ('', 'bank', 0);
END;
CREATE TRIGGER mark_added_draft AFTER INSERT ON drafts BEGIN
    INSERT INTO change_marks VALUES ('', 'bank', 0);
END;
CREATE TRIGGER mark_removed_draft AFTER DELETE ON drafts BEGIN
    INSERT INTO change_marks VALUES ('', 'bank', 0);
END;
-- A problem that was never published is listed under its draft's title.
CREATE TRIGGER mark_changed_draft AFTER UPDATE ON drafts
WHEN (SELECT version_id FROM problems WHERE id = NEW.problem_id) IS NULL BEGIN
    INSERT INTO change_marks VALUES ('', 'bank', 0);
END;
-- +goose StatementEnd
