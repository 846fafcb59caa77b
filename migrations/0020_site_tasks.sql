-- +goose Up
-- A task of the whole site has no problem. The column is replaced, and not the table, so that ids are never used again.
DROP INDEX tasks_by_problem;
DROP INDEX one_running_task;
ALTER TABLE tasks RENAME COLUMN problem_id TO required_problem_id;
ALTER TABLE tasks ADD COLUMN problem_id TEXT REFERENCES problems (id);
UPDATE tasks SET problem_id = required_problem_id;
ALTER TABLE tasks DROP COLUMN required_problem_id;
CREATE INDEX tasks_by_problem ON tasks (problem_id, kind);
CREATE UNIQUE INDEX one_running_task ON tasks (problem_id) WHERE state = 'running';
CREATE UNIQUE INDEX one_running_site_task ON tasks (kind) WHERE state = 'running' AND problem_id IS NULL;
