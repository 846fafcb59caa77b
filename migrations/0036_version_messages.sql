-- +goose Up
-- The JSON form of a message.ByText, with which pages translate the version's warnings, or NULL.
ALTER TABLE versions ADD COLUMN messages TEXT;
