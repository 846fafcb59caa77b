-- +goose Up
-- In an exam this is set as soon as the program has compiled, which is all that its author is told.
ALTER TABLE submissions ADD COLUMN compiled BOOLEAN NOT NULL DEFAULT FALSE;
-- by_test marks a score that an exam gave for each test of a problem that has no points of its own.
ALTER TABLE judgements ADD COLUMN by_test BOOLEAN NOT NULL DEFAULT FALSE;
-- What the program scores with the right file names, if that is more. It never counts.
ALTER TABLE judgements ADD COLUMN mended_score REAL;
