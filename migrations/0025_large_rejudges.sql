-- +goose Up
-- What is left to do in batches, for the submissions after this id: listing them while the rejudge is open, and
-- tidying its items once it is closed. NULL if nothing is left.
ALTER TABLE rejudges ADD COLUMN cursor INTEGER;
CREATE INDEX rejudges_with_batches ON rejudges (state) WHERE cursor NOT NULL;
CREATE INDEX open_rejudges ON rejudges (contest_id) WHERE state = 'open';
-- The items up to this submission have been given jobs.
ALTER TABLE rejudges ADD COLUMN queued_to INTEGER NOT NULL DEFAULT 0;
-- These count the items, and those that have their new judgement.
ALTER TABLE rejudges ADD COLUMN total INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rejudges ADD COLUMN done INTEGER NOT NULL DEFAULT 0;

-- Whether unchanged results are kept, how many tests the new judgements have, and how many of those were kept.
ALTER TABLE rejudges ADD COLUMN keep BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rejudges ADD COLUMN tests INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rejudges ADD COLUMN kept_tests INTEGER NOT NULL DEFAULT 0;
-- The judge's digest of all that a test's result depends on, besides the test. Empty if it is not known.
ALTER TABLE judgements ADD COLUMN setup TEXT NOT NULL DEFAULT '';

-- Progress changes no leaderboard, so it names no contest.
DROP TRIGGER mark_changed_rejudge;
-- +goose StatementBegin
CREATE TRIGGER mark_changed_rejudge AFTER UPDATE OF state ON rejudges BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'rejudge', NEW.id);
END;
CREATE TRIGGER mark_rejudge_listing AFTER UPDATE OF cursor ON rejudges WHEN NEW.state = 'open' BEGIN
    INSERT INTO change_marks VALUES ('', 'rejudge', NEW.id);
END;
-- +goose StatementEnd

UPDATE rejudges SET (total, done, queued_to) =
    (SELECT COUNT(*), COUNT(new_judgement_id), COALESCE(MAX(submission_id), 0) FROM rejudge_items WHERE rejudge_id = rejudges.id);

-- The items of applied rejudges that are not tidied yet. Their new judgement counts, although the old one still has
-- is_current set. A judge error replaces nothing but another judge error.
CREATE VIEW switches AS SELECT item.submission_id, old_judgement_id, new_judgement_id FROM rejudge_items AS item
    CROSS JOIN rejudges ON rejudges.id = rejudge_id
    CROSS JOIN judgements AS fresh ON fresh.id = new_judgement_id
    CROSS JOIN judgements AS former ON former.id = old_judgement_id
    WHERE is_open AND state = 'applied' AND (fresh.verdict <> 'JE' OR former.verdict = 'JE');
