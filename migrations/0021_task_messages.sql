-- +goose Up
-- The failure's message as JSON, by which pages translate it.
ALTER TABLE tasks ADD COLUMN message TEXT;
