-- Grows a new site to a size. See grown.go.
PRAGMA cache_size = -1000000;
BEGIN;
DROP TRIGGER change_marked;
CREATE TRIGGER change_marked INSTEAD OF INSERT ON change_marks BEGIN SELECT 1; END;

-- x, y and z are spread evenly between 0 and 1. Their powers make the skew.
CREATE TEMP TABLE draws (n INTEGER PRIMARY KEY, x REAL, y REAL, z REAL);
WITH RECURSIVE next (n, x, y, z) AS (
    SELECT 1, 123456789, 362436069, 521288629 UNION ALL
    SELECT n + 1, x * 48271 % 2147483647, y * 69621 % 2147483647, z * 16807 % 2147483647 FROM next WHERE n < $submissions)
INSERT INTO draws SELECT n, x / 2147483647.0, y / 2147483647.0, z / 2147483647.0 FROM next;

-- Each problem is a copy of a built-in one. The first is the word game.
CREATE TEMP TABLE originals AS SELECT row_number() OVER (ORDER BY id <> 'word-game', id) - 1 AS n, version_id FROM problems;
CREATE TEMP TABLE copies AS SELECT draws.n, 'p' || draws.n AS id, 1000 + draws.n AS version_id, originals.version_id AS original
    FROM draws JOIN originals ON originals.n = (draws.n - 1) % (SELECT COUNT(*) FROM originals) WHERE draws.n <= $problems ORDER BY 1;
INSERT INTO problems (id, version_id, created_at) SELECT id, version_id, datetime('now', '-400 days') || '+00:00' FROM copies;
INSERT INTO versions (id, problem_id, number, titles, test_count, seed, created_at, published_at, interactive, scoring, max_score)
    SELECT version_id, copies.id, 1, json_object('en', 'Problem ' || n), test_count, seed, created_at, published_at, interactive, scoring, max_score
    FROM copies JOIN versions ON versions.id = original;
INSERT INTO version_definitions (version_id, content)
    SELECT copies.version_id, CAST(json_set(CAST(content AS TEXT), '$.id', id, '$.titles', json_object('en', 'Problem ' || n)) AS BLOB)
    FROM copies JOIN version_definitions ON version_definitions.version_id = original;
INSERT INTO version_files (version_id, path, hash, size, executable)
    SELECT copies.version_id, path, hash, size, executable FROM copies JOIN version_files ON version_files.version_id = original;
INSERT INTO contest_problems (contest_id, problem_id, position, label)
    SELECT 'practice', id, 1000 + n, char(65 + n / 676, 65 + n / 26 % 26, 65 + n % 26) FROM copies;
UPDATE bank SET tags = json_array('topic ' || (number % 40), 'method ' || (number % 301)), source = 'Cup ' || (number / 10), difficulty = 1 + number * 7 % 10;
INSERT INTO topic_lists (id, title, summary) SELECT n, 'List ' || n, '' FROM draws WHERE n <= 40;
INSERT INTO topic_list_problems SELECT 1 + n % 40, id, n FROM copies WHERE n <= 2000;

-- Everyone has the organizer's password. One account in twenty has entered each round.
INSERT INTO users (id, username, username_key, password_hash, role, created_at)
    SELECT 1 + n, 'user' || n, 'user' || n, password_hash, 'contestant', created_at FROM draws, users WHERE users.id = 1 AND n <= $accounts;
CREATE TEMP TABLE rounds AS SELECT n, 'round' || n AS id, unixepoch('now', (n - 7) || ' days') AS start FROM draws WHERE n <= 5;
INSERT INTO contests (id, name, ranking, starts_at, ends_at, penalty_minutes)
    SELECT id, 'Round ' || n, iif(n = 5, 'ioi', 'icpc'), datetime(start, 'unixepoch') || '+00:00', datetime(start + 18000, 'unixepoch') || '+00:00', 20 FROM rounds;
INSERT INTO contest_problems (contest_id, problem_id, position, label)
    SELECT id, 'p' || (10 * rounds.n + draws.n), draws.n, char(64 + draws.n) FROM rounds, draws WHERE draws.n <= 10;
CREATE TEMP TABLE entries AS SELECT 'practice' AS contest_id, n FROM draws WHERE n <= $accounts
    UNION ALL SELECT id, draws.n FROM rounds, draws WHERE draws.n <= $accounts / 20;
INSERT INTO entrants (id, contest_id, external_id, name, organization, is_team, unofficial, disqualified)
    SELECT rowid, contest_id, '', 'user' || n, '', FALSE, FALSE, FALSE FROM entries;
INSERT INTO members (contest_id, user_id, entrant_id) SELECT contest_id, 1 + n, rowid FROM entries;

-- Practice's submissions span a year. A round has ten for each entrant.
CREATE TEMP TABLE sent AS SELECT *,
    CASE WHEN z < .45 THEN 'AC' WHEN z < .75 THEN 'WA' WHEN z < .87 THEN 'TLE' WHEN z < .94 THEN 'RTE' WHEN z < .999 THEN 'CE' ELSE 'MLE' END AS verdict FROM (
    SELECT 'practice' AS contest_id, 1 + CAST($problems * x * x * x AS INTEGER) AS problem, 2 + CAST($accounts * y * y AS INTEGER) AS user_id, z,
        unixepoch('now', '-372 days') + n * 31536000 / $submissions AS at FROM draws
    UNION ALL SELECT id, 10 * rounds.n + 1 + CAST(10 * x * x AS INTEGER), 2 + CAST($accounts / 20 * y AS INTEGER), z, start + draws.n * 17000 / ($accounts / 2)
        FROM rounds CROSS JOIN draws WHERE draws.n <= $accounts / 2);
INSERT INTO submissions (id, contest_id, problem_id, user_id, entrant_id, language, function, file_name, created_at, current_verdict)
    SELECT sent.rowid, contest_id, 'p' || problem, user_id, entrant_id, '["cpp","cpp","cpp","cpp","python","python","java","c","go","rust"]' ->> (user_id % 10),
        FALSE, 'main', datetime(at, 'unixepoch') || '+00:00', verdict FROM sent CROSS JOIN members USING (contest_id, user_id);
INSERT INTO submission_sources (submission_id, content) SELECT rowid, CAST('int main() { return 0; } // ' || rowid AS BLOB) FROM sent;
INSERT INTO judgements (submission_id, version_id, is_current, verdict, score, cpu_millis, memory_kib, created_at, hint, fault, compile_output, tests)
    SELECT id, 1000 + problem, TRUE, verdict, 100 * (verdict = 'AC'), millis, 4096, datetime(at + 2, 'unixepoch') || '+00:00', '', '', '',
        iif(verdict = 'CE', '[]', format('[{"name":"sample/1","verdict":"%s","cpu_ms":%d,"wall_ms":%d,"memory_kib":4096}]', verdict, millis, millis))
    FROM (SELECT rowid AS id, problem, at, CAST(z * 1e7 AS INTEGER) % 1000 AS millis, verdict FROM sent);

INSERT INTO changes (contest_id, subject, subject_id) SELECT contest_id, 'entrant', id FROM entrants
    UNION ALL SELECT contest_id, 'submission', id FROM submissions UNION ALL SELECT contest_id, 'board', id FROM entrants;
DROP TRIGGER change_marked;
$marking;
COMMIT;
