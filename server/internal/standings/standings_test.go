package standings

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

var (
	start        = time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC)
	attemptWords = regexp.MustCompile(`^(\w)([XYZ])([A-Z]*)(?:@(-?[\d.]+))?$`)
)

// history reads attempts as entrant, problem, verdict and minute: "aXWA@3 bYAC@4.5 aX". The minute defaults to the
// attempt's position. The contest has X and Y, lasts 300 minutes and freezes at 240. The entrant u is unofficial.
func history(rule Rule, text string) Record {
	record := Record{Rules: Rules{Rule: rule}, ProblemIDs: []string{"X", "Y"}}
	if rule != Practice {
		record.Rules = Rules{Rule: rule, Window: Window{start, start.Add(240 * time.Minute), start.Add(300 * time.Minute)}, PenaltyMinutes: 20}
	}
	for i, word := range strings.Fields(text) {
		parts := attemptWords.FindStringSubmatch(word)
		minute, err := strconv.ParseFloat(parts[4], 64)
		if err != nil {
			minute = float64(i)
		}
		entrant := Entrant{ID: int64(word[0]), Name: parts[1], Unofficial: parts[1] == "u"}
		if !slices.Contains(record.Entrants, entrant) {
			record.Entrants = append(record.Entrants, entrant)
		}
		record.Attempts = append(record.Attempts, Attempt{
			SubmissionID: int64(i + 1), EntrantID: entrant.ID, ProblemID: parts[2], Verdict: judge.Verdict(parts[3]),
			SubmittedAt: start.Add(time.Duration(minute * float64(time.Minute))),
		})
	}
	return record
}

// summary gives each row as rank, name, and solved/penalty.
func summary(board Board) string {
	var rows []string
	for _, row := range board.Rows {
		rows = append(rows, fmt.Sprintf("%d%s:%d/%d", row.Rank, row.Name, row.Solved, row.Penalty))
	}
	return strings.Join(rows, " ")
}

func TestPracticeRanking(t *testing.T) {
	for text, want := range map[string]string{
		"aXAC bXAC bYAC":           "1b:2/0 2a:1/0",
		"aXWA aXWA aXAC bXAC":      "1a:1/0 2b:1/0",
		"aXAC bXAC bYAC aYAC":      "1b:2/0 2a:2/0",
		"bXAC@1 aXAC@1 bXAC bXWA":  "1b:1/0 2a:1/0",
		"bXWA aX cXAC":             "1c:1/0 2a:0/0 2b:0/0",
		"aZAC bXAC":                "1b:1/0 2a:0/0",
		"aXAC aXAC aXAC bXAC bYAC": "1b:2/0 2a:1/0",
	} {
		record := history(Practice, text)
		slices.Reverse(record.Attempts)
		if got := summary(record.Board()); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestICPCRanking(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"each earlier try costs":           {"aXTLE@5 aXTLE@9 aXAC@30.99", "1a:1/70"},
		"a rejudge accepts the first":      {"aXAC@5 aXTLE@9 aXAC@30", "1a:1/5"},
		"CE, AC, WA, AC":                   {"aXCE@1 aXAC@7 aXWA@8 aXAC@9", "1a:1/7"},
		"every other verdict costs":        {"aXWA aXMLE aXOLE aXRTE aXAC@10", "1a:1/90"},
		"pending and JE change nothing":    {"aX aXJE aXAC@10", "1a:1/10"},
		"unsolved costs nothing":           {"aXWA aYAC@10", "1a:1/10"},
		"more solved beats less time":      {"aXAC@1 bXAC@200 bYAC@201", "1b:2/401 2a:1/1"},
		"the earlier last solve":           {"aXAC@10 aYAC@50 bXAC@30 bYAC@30", "1b:2/60 2a:2/60"},
		"ties by the minute, then names":   {"aXAC@1 CXAC@5.1 bXAC@5.9 dXAC@6", "1a:1/1 2b:1/5 2C:1/5 4d:1/6"},
		"the start counts, the end not":    {"aXAC@0 bXAC@299.99 cXAC@300 dXAC@-0.01", "1a:1/0 2b:1/299 3c:0/0 3d:0/0"},
		"unofficial entrants take no rank": {"aXAC@2 uXAC@2 vXAC@2 bXAC@3", "1a:1/2 0u:1/2 1v:1/2 3b:1/3"},
	} {
		if got := summary(history(ICPC, c.text).Board()); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestFirstToSolve(t *testing.T) {
	for text, want := range map[string]string{
		"bXAC@1.5 aXAC@1.2": "a", // by time of submission, whenever it was judged
		"aX bXAC":           "",
		"aXJE bXAC":         "",
		"aXWA bXAC cX":      "b",
		"uXAC uY aXAC":      "a",
		"uX aXAC":           "a",
	} {
		got := ""
		for _, row := range history(ICPC, text).Board().Rows {
			if row.Cell(0).First {
				got += row.Name
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestTheFreezeHidesEveryVerdictAlike(t *testing.T) {
	const before = "aXWA@100 bYAC@239.99 "
	pending := history(ICPC, before+"aX@240 aX@250 bY@260").Board()
	if cell := pending.Rows[1].Cell(0); summary(pending) != "1b:1/239 2a:0/0" || cell != (Cell{Tries: 1, Pending: 2}) {
		t.Errorf("got %s, %+v", summary(pending), cell)
	}
	for _, hidden := range []string{"aXCE@240 aXAC@250 bYWA@260", "aXAC@240 aXWA@250 bYAC@260", "aXJE@240 aXCE@250 bYCE@260"} {
		if got := history(ICPC, before+hidden).Frozen().Board(); !reflect.DeepEqual(got, pending) {
			t.Errorf("%s: got %+v", hidden, got)
		}
	}
}

func TestPracticeCells(t *testing.T) {
	board := history(Practice, "aXCE aXJE aXWA aXAC aXWA bXAC cXTLE cX").Board()
	for i, want := range []Cell{
		{Solved: true, First: true, Tries: 2, SolvedAt: start.Add(3 * time.Minute)},
		{Solved: true, Tries: 1, SolvedAt: start.Add(5 * time.Minute)},
		{Tries: 1, Pending: 1},
	} {
		if got := board.Rows[i].Cell(0); got != want {
			t.Errorf("row %d has %+v, want %+v", i, got, want)
		}
	}
}

func withSubtasks(attempt *Attempt, scores ...float64) {
	for i, score := range scores {
		attempt.Score += score
		attempt.Subtasks = append(attempt.Subtasks, judge.GroupResult{Name: strconv.Itoa(i), Score: score, MaxScore: new(100 / float64(len(scores)))})
	}
}

func TestIOITakesEachSubtasksBest(t *testing.T) {
	record := history(IOI, "aXWA aXTLE bXWA bXWA bYWA cXWA cXWA cYWA dXAC dXAC dXAC")
	for i, scores := range [][]float64{{50, 0}, {0, 50}, {50, 10}, {20, 30}, {20}, {50, 0}, {0, 0, 25, 25}, {}} {
		withSubtasks(&record.Attempts[i], scores...)
	}
	record.Attempts[8].Score, record.Attempts[9].Score, record.Attempts[10].Score = 3, 9, 5
	var got []string
	for _, row := range record.Board().Rows {
		got = append(got, fmt.Sprint(row.Rank, row.Name, row.Score, row.Solved, len(row.Gains)))
	}
	// c's two submissions ran on versions with different subtasks, and d's problem has no best score.
	if want := []string{"1a100 1 2", "1b100 0 3", "3c50 0 1", "4d9 1 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFastest(t *testing.T) {
	record := history(Practice, "aXAC bXAC aXAC cXWA dXAC aXAC eXAC fYAC")
	for i, millis := range []int64{9, 5, 2, 1, 5, 3, 8} {
		record.Attempts[i].CPUMillis = millis
	}
	got := ""
	for _, solution := range record.Ranking().Fastest("X", 3) {
		got += fmt.Sprint(solution.EntrantName, solution.CPUMillis)
	}
	if got != "a2b5d5" {
		t.Errorf("got %s", got)
	}
}
