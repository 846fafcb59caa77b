-- +goose Up
-- An entrant takes its seat and category from its accounts, and a contest's manager can change them.
ALTER TABLE users ADD COLUMN seat TEXT NOT NULL DEFAULT '';
ALTER TABLE users ADD COLUMN category TEXT NOT NULL DEFAULT '';
ALTER TABLE entrants ADD COLUMN seat TEXT NOT NULL DEFAULT '';
ALTER TABLE entrants ADD COLUMN category TEXT NOT NULL DEFAULT '';

-- A problem has both or neither. rgb is written as #rrggbb.
ALTER TABLE contest_problems ADD COLUMN rgb TEXT NOT NULL DEFAULT '';
ALTER TABLE contest_problems ADD COLUMN colour_name TEXT NOT NULL DEFAULT '';

-- The balloons that runners have claimed. Which ones are owed follows from the leaderboard, and is not stored.
CREATE TABLE balloon_claims (
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL REFERENCES entrants ON DELETE CASCADE,
    problem_id TEXT NOT NULL,
    runner_id  INTEGER REFERENCES users ON DELETE SET NULL,
    delivered  BOOLEAN NOT NULL,
    changed_at DATETIME NOT NULL,
    PRIMARY KEY (entrant_id, problem_id)
) WITHOUT ROWID;
CREATE INDEX balloon_claims_of_contest ON balloon_claims (contest_id);

-- How many pages each entrant may print. With 0, nobody can.
ALTER TABLE contests ADD COLUMN page_quota INTEGER NOT NULL DEFAULT 0;
CREATE TABLE printouts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL REFERENCES entrants ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at DATETIME NOT NULL,
    printed    BOOLEAN NOT NULL,
    pages      INTEGER NOT NULL,
    file_name  TEXT NOT NULL,
    language   TEXT NOT NULL,
    text       TEXT NOT NULL
);
CREATE INDEX printouts_of_contest ON printouts (contest_id, printed);
CREATE INDEX printouts_of_entrant ON printouts (entrant_id);

-- +goose StatementBegin
CREATE TRIGGER mark_added_balloon_claim AFTER INSERT ON balloon_claims BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'balloons', 0);
END;
CREATE TRIGGER mark_changed_balloon_claim AFTER UPDATE ON balloon_claims BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'balloons', 0);
END;
CREATE TRIGGER mark_removed_balloon_claim AFTER DELETE ON balloon_claims BEGIN
    INSERT INTO change_marks VALUES (OLD.contest_id, 'balloons', 0);
END;

-- A printout changes no leaderboard, so it names no contest.
CREATE TRIGGER mark_added_printout AFTER INSERT ON printouts BEGIN
    INSERT INTO change_marks VALUES ('', 'printouts', 0);
END;
CREATE TRIGGER mark_changed_printout AFTER UPDATE ON printouts BEGIN
    INSERT INTO change_marks VALUES ('', 'printouts', 0);
END;
-- +goose StatementEnd
