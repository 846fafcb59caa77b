package standings

import (
	"cmp"
	"slices"
	"testing"
	"time"
)

func TestAnEntrantsOwnWindowHolds(t *testing.T) {
	record := history(ICPC, "aXAC@70 bXAC@30 bYAC@70 bXAC@310 aYAC@310 aYWA@250")
	late := start.Add(time.Hour)
	record.Entrants[1].Window = Window{late, late.Add(240 * time.Minute), late.Add(300 * time.Minute)}
	for _, board := range []Board{record.Board(), record.Ranking().Board} {
		if got := summary(board); got != "1b:2/260 2a:1/70" {
			t.Errorf("the board is %s", got)
		}
	}
	if got := summary(record.Frozen().Board()); got != "1b:1/10 2a:1/70" {
		t.Errorf("the frozen board is %s", got)
	}
}

func TestANewRuleIsOneEntry(t *testing.T) {
	before := definitions
	t.Cleanup(func() { definitions = before })
	definitions = append(slices.Clip(before), definition{
		rule: "fewest", columns: []Column{Solved}, ignores: afterSolve, count: countSolve,
		compare: func(a, b *Row) int { return cmp.Compare(a.Solved, b.Solved) },
	})
	if got := summary(history("fewest", "aXAC aYAC bXAC").Board()); got != "1b:1/0 2a:2/0" || !slices.Contains(Offered(), "fewest") {
		t.Errorf("the board is %s, and the rules are %v", got, Offered())
	}
}

func TestAnExamCountsTheLastAttempt(t *testing.T) {
	for text, want := range map[string]Cell{
		"aXAC aXWA":          {Tries: 1, Score: 20},
		"aXWA@9 aXWA@5":      {Tries: 1, Score: 10},
		"aXWA aXAC aXWA@300": {Tries: 1, Score: 20, Solved: true, First: true},
		"aXAC aXCE":          {Tries: 1},
		"aXAC aXJE":          {Pending: 1},
	} {
		record := history(OI, text)
		for i, attempt := range record.Attempts {
			if attempt.Verdict != "CE" {
				record.Attempts[i].Score = float64(10 * attempt.SubmissionID)
			}
		}
		row := record.Board().Rows[0]
		got := row.Cell(0)
		if got.SolvedAt = (time.Time{}); got != want || row.Score != want.Score {
			t.Errorf("%s gives %+v, want %+v", text, got, want)
		}
	}
}

func TestAnExamDoesNotCombineSubtasks(t *testing.T) {
	record := history(OI, "aXWA aXWA")
	withSubtasks(&record.Attempts[0], 50, 0)
	withSubtasks(&record.Attempts[1], 0, 30)
	if score := record.Board().Rows[0].Score; score != 30 {
		t.Errorf("the score is %v, want the last submission's 30", score)
	}
}

func TestAHomeworkScalesPointsAndDeductsFromTheDeadlineOn(t *testing.T) {
	for text, want := range map[string]float64{"aXWA@239.99": 50, "aXWA@240": 40, "aXWA@299.99": 40, "aXWA@300": 0} {
		record := history(Homework, text)
		record.Late, record.Attempts[0].Score, record.Attempts[0].MaxScore = Late{Hours: 1, Percent: 20}, 30, 60
		if score := record.Board().Rows[0].Score; score != want {
			t.Errorf("%s earns %v, want %v", text, score, want)
		}
	}
}
