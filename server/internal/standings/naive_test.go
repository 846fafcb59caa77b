package standings

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

var anyVerdict = []judge.Verdict{"", "AC", "AC", "WA", "TLE", "MLE", "RTE", "CE", "JE"}

// randomRecord is short and crowded, so that ties and the edges of the contest are common.
func randomRecord(random *rand.Rand, rule Rule) Record {
	record := Record{Rules: Rules{Rule: rule, Window: Window{start, start.Add(4 * time.Minute), start.Add(6 * time.Minute)}, PenaltyMinutes: 2}, ProblemIDs: []string{"0", "1", "2"}}
	for id := range int64(8) {
		record.Entrants = append(record.Entrants, Entrant{ID: id, Name: "team", Unofficial: random.IntN(6) == 0})
	}
	for _, id := range random.Perm(random.IntN(60)) {
		record.Attempts = append(record.Attempts, judgeAtRandom(random, Attempt{
			SubmissionID: int64(id), EntrantID: random.Int64N(9), ProblemID: strconv.Itoa(random.IntN(4)),
			SubmittedAt: start.Add(time.Duration(random.IntN(22)-1) * 20 * time.Second),
		}))
	}
	return record
}

func judgeAtRandom(random *rand.Rand, attempt Attempt) Attempt {
	attempt = attempt.Pending()
	switch attempt.Verdict = anyVerdict[random.IntN(len(anyVerdict))]; attempt.Verdict {
	case "", "CE", "JE":
	case "AC":
		withSubtasks(&attempt, 50, 50)
	default:
		withSubtasks(&attempt, float64(25*random.IntN(3)), float64(25*random.IntN(2)))
	}
	return attempt
}

// naiveKey is better when it is lower, element by element.
func naiveKey(record Record, entrant int64) (key [3]float64) {
	for _, problem := range record.ProblemIDs {
		var own []Attempt
		for _, a := range record.Attempts {
			seconds := a.SubmittedAt.Sub(start).Seconds()
			if a.EntrantID == entrant && a.ProblemID == problem && seconds >= 0 && seconds < 360 {
				own = append(own, a)
			}
		}
		if record.Rule == IOI {
			key[0] -= naiveScore(own)
		} else if minute, wrong, solved := naiveSolve(own); solved {
			key = [3]float64{key[0] - 1, key[1] + minute + 2*wrong, max(key[2], minute)}
		}
	}
	return key
}

func naiveScore(own []Attempt) float64 {
	var best [2]float64
	for _, a := range own {
		for i, subtask := range a.Subtasks {
			best[i] = max(best[i], subtask.Score)
		}
	}
	return best[0] + best[1]
}

func naiveSolve(own []Attempt) (minute, wrong float64, solved bool) {
	order := func(a Attempt) int64 { return a.SubmittedAt.Unix()*1000 + a.SubmissionID }
	var first Attempt
	for _, a := range own {
		if a.Verdict == "AC" && (!solved || order(a) < order(first)) {
			first, solved = a, true
		}
	}
	for _, a := range own {
		if order(a) < order(first) && a.Verdict != "" && a.Verdict != "CE" && a.Verdict != "JE" {
			wrong++
		}
	}
	return float64((first.SubmittedAt.Unix() - start.Unix()) / 60), wrong, solved
}

func naiveRank(record Record, entrant Entrant) int {
	if entrant.Unofficial {
		return 0
	}
	rank, b := 1, naiveKey(record, entrant.ID)
	for _, other := range record.Entrants {
		a := naiveKey(record, other.ID)
		if !other.Unofficial && (a[0] < b[0] || a[0] == b[0] && (a[1] < b[1] || a[1] == b[1] && a[2] < b[2])) {
			rank++
		}
	}
	return rank
}

func TestRankingAgreesWithANaiveImplementation(t *testing.T) {
	for seed := range uint64(1000) {
		record := randomRecord(rand.New(rand.NewPCG(seed, 0)), []Rule{ICPC, IOI}[seed%2])
		for _, row := range record.Board().Rows {
			key, total := naiveKey(record, row.ID), float64(row.Solved)
			if record.Rule == IOI {
				total = row.Score
			}
			if rank := naiveRank(record, row.Entrant); row.Rank != rank || total != -key[0] || float64(row.Penalty) != key[1] {
				t.Fatalf("seed %d: got %+v, want the rank %d and %v", seed, row, rank, key)
			}
		}
	}
}

// naiveFirst is the entrant whose solution came before every other official one, and before all that are undecided.
func naiveFirst(record Record, problem string) int64 {
	for _, a := range slices.SortedFunc(slices.Values(record.Attempts), byArrival) {
		if a.ProblemID == problem && a.EntrantID < 8 && !record.Entrants[a.EntrantID].Unofficial && record.Counts(a.SubmittedAt) {
			if a.Verdict == "AC" {
				return a.EntrantID
			} else if a.Verdict == "" || a.Verdict == "JE" {
				break
			}
		}
	}
	return -1
}

func TestFirstSolvesAndTotalsAgreeWithANaiveImplementation(t *testing.T) {
	for seed := range uint64(300) {
		record := randomRecord(rand.New(rand.NewPCG(seed, 2)), ICPC)
		ranking := record.Ranking()
		for column, problem := range record.ProblemIDs {
			var total Total
			for _, row := range ranking.Rows {
				cell := row.Cell(column)
				if cell.First != (row.ID == naiveFirst(record, problem)) || slices.Contains(row.Cells(), cell) != (cell.Tries+cell.Pending > 0) {
					t.Fatalf("seed %d: entrant %d has %+v, among %+v", seed, row.ID, cell, row.Cells())
				}
				if total.Tries, total.Pending = total.Tries+cell.Tries, total.Pending+cell.Pending; cell.Solved {
					total.Solvers++
				}
			}
			if ranking.Totals[column] != total || ranking.TotalOf(problem) != total {
				t.Fatalf("seed %d: got %+v, want %+v", seed, ranking.Totals[column], total)
			}
		}
	}
}

func TestAFrozenRecordDependsOnNoHiddenVerdict(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		record := randomRecord(random, []Rule{ICPC, IOI}[seed%2])
		public := record.Frozen()
		for i, attempt := range record.Attempts {
			if attempt.SubmittedAt.Sub(start) >= 4*time.Minute {
				record.Attempts[i] = judgeAtRandom(random, attempt)
			}
		}
		if !reflect.DeepEqual(record.Frozen(), public) {
			t.Fatalf("seed %d: the frozen record changed", seed)
		}
	}
}
