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

-- What the new judgement would change: 0 nothing on a leaderboard, 1 only subtasks, 2 the verdict or the score.
-- 3 is a judge error. With these, a preview reads only the items that matter to it.
ALTER TABLE rejudge_items ADD COLUMN effect INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rejudge_items ADD COLUMN new_version_id INTEGER;
CREATE INDEX rejudge_effects ON rejudge_items (rejudge_id, effect DESC) WHERE effect > 0;
CREATE INDEX rejudge_versions ON rejudge_items (rejudge_id, new_version_id) WHERE new_version_id NOT NULL;

-- Progress changes no leaderboard, so it names no contest.
DROP TRIGGER mark_changed_rejudge;
-- +goose StatementBegin
CREATE TRIGGER mark_changed_rejudge AFTER UPDATE OF state ON rejudges BEGIN
    INSERT INTO change_marks VALUES (NEW.contest_id, 'rejudge', NEW.id);
END;
CREATE TRIGGER mark_rejudge_listing AFTER UPDATE OF cursor ON rejudges WHEN NEW.state = 'open' BEGIN
    INSERT INTO change_marks VALUES ('', 'rejudge', NEW.id);
END;

-- The same score differs too if it is the best one on only one of the two versions.
CREATE TRIGGER note_rejudged AFTER UPDATE OF new_judgement_id ON rejudge_items WHEN NEW.new_judgement_id NOT NULL BEGIN
    UPDATE rejudges SET done = done + 1 WHERE id = NEW.rejudge_id;
    UPDATE rejudge_items SET (new_version_id, effect) = (SELECT fresh.version_id, CASE
            WHEN fresh.verdict = 'JE' THEN 3
            WHEN fresh.verdict <> former.verdict OR fresh.score <> former.score OR fresh.verdict = 'AC'
                AND (fresh.score < now.max_score - 1e-9 * ABS(now.max_score) IS TRUE)
                 <> (fresh.score < was.max_score - 1e-9 * ABS(was.max_score) IS TRUE) THEN 2
            ELSE fresh.subtasks IS NOT former.subtasks END
        FROM judgements AS fresh, judgements AS former, versions AS now, versions AS was
        WHERE fresh.id = NEW.new_judgement_id AND former.id = NEW.old_judgement_id AND now.id = fresh.version_id AND was.id = former.version_id)
    WHERE rejudge_id = NEW.rejudge_id AND submission_id = NEW.submission_id;
END;
-- +goose StatementEnd

UPDATE rejudges SET (total, queued_to) =
    (SELECT COUNT(*), COALESCE(MAX(submission_id), 0) FROM rejudge_items WHERE rejudge_id = rejudges.id);
-- This has note_rejudged see the items that were judged before it existed.
UPDATE rejudge_items SET new_judgement_id = new_judgement_id WHERE new_judgement_id NOT NULL;

-- The items of applied rejudges that are not tidied yet. Their new judgement counts, although the old one still has
-- is_current set. A judge error replaces nothing but another judge error.
CREATE VIEW switches AS SELECT item.submission_id, old_judgement_id, new_judgement_id FROM rejudge_items AS item
    CROSS JOIN rejudges ON rejudges.id = rejudge_id
    CROSS JOIN judgements AS fresh ON fresh.id = new_judgement_id
    CROSS JOIN judgements AS former ON former.id = old_judgement_id
    WHERE is_open AND state = 'applied' AND (fresh.verdict <> 'JE' OR former.verdict = 'JE');
