package contests_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// startWidePractice has 2,000 more problems, which the first five of 300 entrants have all solved. The others have
// solved one each, and come from 295 organizations.
func startWidePractice(t *testing.T) *sitetest.Site {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.OpenDatabase(t, site).Run(`BEGIN;
		CREATE TEMP TABLE numbers AS WITH RECURSIVE next (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM next WHERE n < 2000) SELECT n FROM next;
		INSERT INTO problems SELECT 'p' || n, version_id, created_at FROM numbers, problems WHERE id = 'word-game';
		INSERT INTO contest_problems (contest_id, problem_id, position, label) SELECT 'practice', 'p' || n, 100 + n, 'P' || n FROM numbers;
		INSERT INTO entrants (id, contest_id, external_id, name, organization, is_team, unofficial, disqualified) SELECT n, 'practice', '', 'u' || n, 'College ' || n, FALSE, FALSE, FALSE FROM numbers WHERE n <= 300;
		INSERT INTO submissions (contest_id, problem_id, user_id, entrant_id, language, function, file_name, created_at)
			SELECT 'practice', 'p' || n, 1, id, 'c', FALSE, '', datetime(n * 9000 + id, 'unixepoch') FROM entrants, numbers WHERE id <= 5 OR id = n;
		INSERT INTO judgements (submission_id, version_id, is_current, verdict, score, cpu_millis, memory_kib, created_at, hint, fault, compile_output, tests)
			SELECT id, 1, TRUE, 'AC', 100, 0, 0, created_at, '', '', '', '[]' FROM submissions;
		COMMIT`)
	return site
}

func TestPracticesLeaderboardDoesNotGrowWithItsProblems(t *testing.T) {
	t.Parallel()
	visitor := startWidePractice(t).Visitor()
	visitor.Get("/?q=p300").Want(http.StatusOK, `<td class="number">6</td>`)
	for path, text := range map[string]string{
		"": ".html?sparse=true", "?entrant=1": "The profile lists 1800 more problems.", "?entrant=6": ">15<", "?q=College+300": ">u300<", "/projector": ">u12<",
		".html?sparse=true": ">u300<", ".csv?sparse=true": "Rank,Name,Organization,Solved\r\n1,u1,College 1,2000\r\n",
	} {
		if page := visitor.Get(sitetest.PracticeBoard+path).Want(http.StatusOK, text).Lacks(`class="result"`, "<option value=\"College"); len(page.Body) > 100_000 {
			t.Errorf("%q has %d bytes", path, len(page.Body))
		}
	}
	lines := strings.Split(visitor.Get(sitetest.PracticeBoard+".csv").Want(http.StatusOK, ",P2000 pending\r\n").Body, "\r\n")
	if len(lines) != 302 || strings.Count(lines[300], ",") != strings.Count(lines[0], ",") || strings.Count(lines[300], ",1,1,0") != 1 {
		t.Errorf("the full CSV file has %d lines, or lacks columns", len(lines))
	}
	rows := strings.Split(visitor.Get(sitetest.PracticeBoard+".html").Want(http.StatusOK, "First to solve", "</html>").Body, "<tr data-entrant")
	if last := rows[len(rows)-2]; len(rows) != 301 || strings.Count(last, `class="result"`) != strings.Count(rows[0], `class="result"`) ||
		strings.Count(last, `class="good"`) != 1 || !strings.Contains(last, `data-label="P299"><div class="good"`) {
		t.Errorf("the full HTML file has %d rows, or lacks cells", len(rows)-1)
	}
	var board struct {
		Rows []struct {
			Problems []struct {
				ID string `json:"problem_id"`
			}
		}
	}
	sitetest.Must(t, json.Unmarshal([]byte(visitor.Get("/api/contests/practice/scoreboard?sparse=true").Body), &board))
	if last := board.Rows[299].Problems; len(board.Rows[0].Problems) != 2000 || len(last) != 1 || last[0].ID != "p300" {
		t.Errorf("the sparse scoreboard ends with %v", last)
	}
}
