-- +goose Up
ALTER TABLE contests ADD COLUMN homework BOOLEAN NOT NULL DEFAULT FALSE;
-- The deadline is late_hours before the end. What comes after it loses late_percent of its points.
ALTER TABLE contests ADD COLUMN late_hours INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN late_percent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN offers_help BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE homework_groups (
    group_id   INTEGER NOT NULL REFERENCES user_groups ON DELETE CASCADE,
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    PRIMARY KEY (group_id, contest_id)
) WITHOUT ROWID;
CREATE INDEX groups_of_homework ON homework_groups (contest_id);

-- The entrant of practice for whom a homework's submission counts too.
ALTER TABLE submissions ADD COLUMN practice_entrant_id INTEGER REFERENCES entrants (id);
ALTER TABLE submissions ADD COLUMN comment TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN commented_at DATETIME;
CREATE INDEX homework_by_practice_entrant ON submissions (practice_entrant_id) WHERE practice_entrant_id NOT NULL;
CREATE INDEX homework_by_problem ON submissions (problem_id) WHERE practice_entrant_id NOT NULL;
CREATE INDEX comments_for_user ON submissions (user_id, commented_at) WHERE commented_at NOT NULL;

-- +goose StatementBegin
-- Whatever changes a student's results in a homework changes them in practice.
CREATE TRIGGER mark_homework_in_practice INSTEAD OF INSERT ON board_marks
WHEN (SELECT homework FROM contests WHERE id = NEW.contest_id) BEGIN
    INSERT INTO change_marks SELECT practice.contest_id, 'board', practice.entrant_id
        FROM members AS student CROSS JOIN members AS practice ON practice.user_id = student.user_id AND practice.contest_id = 'practice'
        WHERE student.entrant_id = NEW.entrant_id;
END;
-- +goose StatementEnd
