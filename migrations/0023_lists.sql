-- +goose Up
-- A copy of the current judgement's verdict, or empty, so that one index can serve every filter of a list at once.
ALTER TABLE submissions ADD COLUMN current_verdict TEXT NOT NULL DEFAULT '';
DROP TRIGGER submissions_changed;
DROP TRIGGER mark_changed_submission;
UPDATE submissions SET current_verdict = COALESCE((SELECT verdict FROM judgements WHERE submission_id = submissions.id AND is_current), '');

DROP INDEX submissions_by_language;
DROP INDEX submissions_by_user;
CREATE INDEX submissions_by_user ON submissions (user_id, id, contest_id, problem_id, language, current_verdict);
CREATE INDEX submissions_by_user_contest ON submissions (user_id, contest_id, problem_id);
CREATE INDEX submissions_by_problem ON submissions (problem_id);
CREATE INDEX verdicts_of_site ON submissions (language, current_verdict);
CREATE INDEX verdicts_of_contest ON submissions (contest_id, language, current_verdict);
CREATE INDEX verdicts_of_problem ON submissions (problem_id, language, current_verdict);
CREATE INDEX verdicts_of_contest_problem ON submissions (contest_id, problem_id, language, current_verdict);

-- +goose StatementBegin
-- A current judgement is only ever replaced, so the copy need not be cleared in between.
CREATE TRIGGER copy_added_verdict AFTER INSERT ON judgements WHEN NEW.is_current BEGIN
    UPDATE submissions SET current_verdict = NEW.verdict WHERE id = NEW.submission_id AND current_verdict <> NEW.verdict;
END;
CREATE TRIGGER copy_changed_verdict AFTER UPDATE OF is_current, verdict ON judgements WHEN NEW.is_current BEGIN
    UPDATE submissions SET current_verdict = NEW.verdict WHERE id = NEW.submission_id AND current_verdict <> NEW.verdict;
END;

-- The triggers on judgements have marked a change of verdict already.
CREATE TRIGGER mark_changed_submission AFTER UPDATE ON submissions WHEN NEW.current_verdict = OLD.current_verdict BEGIN
    INSERT INTO board_marks VALUES (OLD.contest_id, OLD.entrant_id), (NEW.contest_id, NEW.entrant_id);
    INSERT INTO change_marks VALUES (NEW.contest_id, 'submission', NEW.id);
END;

-- With this, practice's settings are marked at every change to what a list of problems shows.
CREATE TRIGGER mark_changed_problem AFTER UPDATE ON problems BEGIN
    INSERT INTO change_marks VALUES ('practice', 'settings', 0);
END;
-- +goose StatementEnd
