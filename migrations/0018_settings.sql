-- +goose Up
-- What organizers have set for the whole site. A setting that has no row has its default.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
