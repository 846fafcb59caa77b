-- +goose Up
-- Unless it is 0, each entrant has this long from pressing Start.
ALTER TABLE contests ADD COLUMN personal_minutes INTEGER NOT NULL DEFAULT 0;
-- The end of the last entrant's extra time, if that is after ends_at.
ALTER TABLE contests ADD COLUMN overtime_ends_at DATETIME;
ALTER TABLE entrants ADD COLUMN started_at DATETIME;
ALTER TABLE entrants ADD COLUMN extra_minutes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX entrants_with_extra_time ON entrants (contest_id) WHERE extra_minutes > 0;

-- The ids of the only languages that the contest takes, as a JSON array, or NULL for all.
ALTER TABLE contests ADD COLUMN languages TEXT;
-- With named_files, programs read BASE.in and write BASE.out. An empty base_name stands for the problem's id.
ALTER TABLE contests ADD COLUMN named_files BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE contest_problems ADD COLUMN base_name TEXT NOT NULL DEFAULT '';

-- +goose StatementBegin
-- An entrant's window decides which of its submissions count, and what its open pages show.
CREATE TRIGGER mark_changed_window AFTER UPDATE OF started_at, extra_minutes ON entrants BEGIN
    INSERT INTO change_marks SELECT contest_id, 'submission', id FROM submissions WHERE entrant_id = NEW.id;
    INSERT INTO change_marks VALUES (NEW.contest_id, 'messages', 0);
END;
-- +goose StatementEnd
