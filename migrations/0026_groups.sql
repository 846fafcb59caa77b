-- +goose Up
-- A teacher who is a member of a group teaches it.
CREATE TABLE user_groups (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE
);
CREATE TABLE group_members (
    group_id INTEGER NOT NULL REFERENCES user_groups ON DELETE CASCADE,
    user_id  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (group_id, user_id)
) WITHOUT ROWID;
CREATE INDEX groups_of_user ON group_members (user_id);

-- What an account does in one contest, whatever its role on the site.
CREATE TABLE duties (
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    duty       TEXT NOT NULL,
    PRIMARY KEY (user_id, contest_id)
) WITHOUT ROWID;
CREATE INDEX duties_of_contest ON duties (contest_id);

CREATE TABLE problem_owners (
    problem_id TEXT PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX problems_of_owner ON problem_owners (user_id);

-- Empty means everyone.
ALTER TABLE contests ADD COLUMN audience TEXT NOT NULL DEFAULT '';
ALTER TABLE contests ADD COLUMN board_audience TEXT NOT NULL DEFAULT '';
