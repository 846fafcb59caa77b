-- +goose Up
-- A problem is borrowed if it was put into a teacher's contest by someone who may not edit it.
ALTER TABLE contests ADD COLUMN by_teacher BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE contest_problems ADD COLUMN borrowed BOOLEAN NOT NULL DEFAULT FALSE;
