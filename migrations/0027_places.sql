-- +goose Up
ALTER TABLE contests ADD COLUMN address_ranges TEXT NOT NULL DEFAULT '';
ALTER TABLE contests ADD COLUMN one_browser BOOLEAN NOT NULL DEFAULT FALSE;

-- The browser in which an account first opened a problem of a contest that allows only one.
CREATE TABLE contest_browsers (
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    browser    TEXT NOT NULL,
    PRIMARY KEY (user_id, contest_id)
) WITHOUT ROWID;

-- A login to the site has no contest. The other kinds say what a contest made of the place that an account came from.
CREATE TABLE logins (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    contest_id TEXT REFERENCES contests ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    address    TEXT NOT NULL,
    agent      TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX logins_of_user ON logins (user_id, created_at);
CREATE INDEX logins_by_age ON logins (created_at);
