-- +goose Up
-- The table changes becomes the only record of what changed. A change to an entrant's results is its subject 'board'.
-- Revisions are compared only in a running server's memory, so the old rows are not needed.
DROP VIEW board_marks;
DROP TABLE board_changes;
CREATE VIEW board_marks AS SELECT contest_id, subject_id AS entrant_id FROM changes WHERE subject = 'board';

-- +goose StatementBegin
CREATE TRIGGER board_marked INSTEAD OF INSERT ON board_marks WHEN NEW.entrant_id IS NOT NULL BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'board', NEW.entrant_id);
END;

-- Problems leave practice and return to it with other contests' times and lists, so practice is marked too.
CREATE TRIGGER mark_changed_contest AFTER UPDATE ON contests BEGIN
    INSERT INTO change_marks VALUES (NEW.id, 'settings', 0), ('practice', 'settings', 0);
END;
CREATE TRIGGER mark_removed_contest AFTER DELETE ON contests BEGIN
    INSERT INTO change_marks VALUES (OLD.id, 'settings', 0), ('practice', 'settings', 0);
END;
CREATE TRIGGER mark_added_contest_problem AFTER INSERT ON contest_problems BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'settings', 0), ('practice', 'settings', 0);
END;
CREATE TRIGGER mark_changed_contest_problem AFTER UPDATE ON contest_problems BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'settings', 0), ('practice', 'settings', 0);
END;
CREATE TRIGGER mark_removed_contest_problem AFTER DELETE ON contest_problems BEGIN
    INSERT INTO change_marks VALUES (OLD.contest_id, 'settings', 0), ('practice', 'settings', 0);
END;

CREATE TRIGGER mark_added_rejudge AFTER INSERT ON rejudges BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'rejudge', NEW.id);
END;
CREATE TRIGGER mark_changed_rejudge AFTER UPDATE ON rejudges BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'rejudge', NEW.id);
END;
-- A rejudge's progress changes no leaderboard, so it names no contest.
CREATE TRIGGER mark_rejudge_progress AFTER UPDATE OF new_judgement_id ON rejudge_items BEGIN
    INSERT INTO change_marks VALUES ('', 'rejudge', NEW.rejudge_id);
END;
-- +goose StatementEnd
