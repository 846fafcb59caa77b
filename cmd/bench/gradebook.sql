-- Ten classes of 60 have answered each homework on the usual site. See gradebook.go.
PRAGMA cache_size = -1000000;
BEGIN;
CREATE TEMP TABLE answers AS SELECT members.contest_id, problem_id, members.user_id, members.entrant_id, practice.entrant_id AS practice_entrant_id,
        starts_at AS at, version_id, tries.value AS verdict
    FROM contests JOIN contest_problems ON contest_problems.contest_id = contests.id JOIN problems ON problems.id = problem_id
    JOIN entrants ON entrants.contest_id = contests.id JOIN members ON members.entrant_id = entrants.id
    JOIN members AS practice ON practice.user_id = members.user_id AND practice.contest_id = 'practice'
    JOIN json_each('["WA", "AC"]') AS tries ON (members.user_id + position + contests.rowid) % 3 <> tries.key
    WHERE homework;
INSERT INTO submissions (id, contest_id, problem_id, user_id, entrant_id, practice_entrant_id, language, function, file_name, created_at, current_verdict)
    SELECT 1000000 + rowid, contest_id, problem_id, user_id, entrant_id, practice_entrant_id, 'c', FALSE, 'main.c', at, verdict FROM answers;
INSERT INTO submission_sources (submission_id, content) SELECT 1000000 + rowid, CAST('int main() { return 0; }' AS BLOB) FROM answers;
INSERT INTO judgements (submission_id, version_id, is_current, verdict, score, cpu_millis, memory_kib, created_at, hint, fault, compile_output, tests)
    SELECT 1000000 + rowid, version_id, TRUE, verdict, 100 * (verdict = 'AC'), 1, 4096, at, '', '', '', '[]' FROM answers;
-- All but the last three are over.
UPDATE contests SET ends_at = datetime(starts_at, '+1 second') || '+00:00' WHERE homework AND rowid <= (SELECT MAX(rowid) - 3 FROM contests);
COMMIT;
