-- +goose Up
-- A contest with keeps_versions stays on each problem's version from its start. kept_version_id is 0 while that is the published one.
ALTER TABLE contests ADD COLUMN keeps_versions BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE contest_problems ADD COLUMN kept_version_id INTEGER NOT NULL DEFAULT 0;

-- A JSON object with a factor for some languages, or NULL. A judgement has the one that it ran with, or 0.
ALTER TABLE contests ADD COLUMN time_factors TEXT;
ALTER TABLE judgements ADD COLUMN time_factor REAL NOT NULL DEFAULT 0;

-- The JSON form of standings.Prizes, or NULL for the default.
ALTER TABLE contests ADD COLUMN chosen_prizes TEXT;

ALTER TABLE archived_problems ADD COLUMN rgb TEXT NOT NULL DEFAULT '';
ALTER TABLE archived_problems ADD COLUMN colour_name TEXT NOT NULL DEFAULT '';

-- +goose StatementBegin
-- The API lists the accounts of a contest's entrants and staff. Practice has every account, whether or not it has entered.
CREATE TRIGGER mark_added_member AFTER INSERT ON members WHEN NEW.contest_id <> 'practice' BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'accounts', 0);
END;
CREATE TRIGGER mark_changed_member AFTER UPDATE ON members BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'accounts', 0);
END;
CREATE TRIGGER mark_removed_member AFTER DELETE ON members BEGIN
    INSERT INTO change_marks VALUES (OLD.contest_id, 'accounts', 0);
END;
CREATE TRIGGER mark_added_duty AFTER INSERT ON duties BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'accounts', 0);
END;
CREATE TRIGGER mark_removed_duty AFTER DELETE ON duties BEGIN
    INSERT INTO change_marks VALUES (OLD.contest_id, 'accounts', 0);
END;
-- +goose StatementEnd
