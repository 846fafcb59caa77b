-- +goose Up
-- Questions and private answers outlive their entrant, whose id is never used again. Setting the columns to NULL instead
-- would turn them into messages to all.
DROP INDEX clarifications_by_contest;
ALTER TABLE clarifications ADD COLUMN kept_from INTEGER;
ALTER TABLE clarifications ADD COLUMN kept_to INTEGER;
UPDATE clarifications SET kept_from = from_entrant_id, kept_to = to_entrant_id;
ALTER TABLE clarifications DROP COLUMN from_entrant_id;
ALTER TABLE clarifications DROP COLUMN to_entrant_id;
ALTER TABLE clarifications RENAME COLUMN kept_from TO from_entrant_id;
ALTER TABLE clarifications RENAME COLUMN kept_to TO to_entrant_id;
CREATE INDEX clarifications_by_contest ON clarifications (contest_id, from_entrant_id);
