package work

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestRecordIsBoundedAndHoldsNoDiagnostic(t *testing.T) {
	record := fmt.Sprint(recordOf(judge.Counterexample{
		Found: true, Verdict: judge.WrongAnswer, Got: strings.Repeat("x", 64<<10), Detail: "for contestants", Diagnostic: "for organizers",
	}))
	if strings.Contains(record, "for organizers") || !strings.Contains(record, "for contestants") || len(record) > 2*keptOutput {
		t.Errorf("the record has %d bytes, and ends in %q", len(record), record[len(record)-80:])
	}
}

func TestWaitingSearchesAreBounded(t *testing.T) {
	s := newFixture(t).s // It has no judge, so all of them wait.
	for id := range int64(maxSearches) {
		if err := s.StartSearch(t.Context(), id, id+1, 1, judge.Submission{}); err != nil {
			t.Fatal(err)
		}
	}
	for request, want := range map[[2]int64]error{{1, 2}: nil, {1, -1}: searches.ErrBusy, {-1, -1}: searches.ErrFull} {
		if err := s.StartSearch(t.Context(), request[0], request[1], 1, judge.Submission{}); !errors.Is(err, want) {
			t.Errorf("user and judgement %v: got %v, want %v", request, err, want)
		}
	}
	running := s.Queue(searches).Take(t.Context(), store.Claimant{})
	if running == nil || s.Queue(searches).Take(t.Context(), store.Claimant{}) != nil {
		t.Fatal("not exactly one search runs at once")
	}
	s.Queue(searches).Release(t.Context(), running)
}
