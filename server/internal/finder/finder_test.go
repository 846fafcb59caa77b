package finder

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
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
	finder := New(nil, nil, &changes.Hub{}, slog.Default())
	defer finder.Close()
	finder.turn <- struct{}{} // Keeps all of them waiting.
	for id := range int64(MaxSearches) {
		if err := finder.Start(Request{UserID: id, JudgementID: id}); err != nil {
			t.Fatal(err)
		}
	}
	for request, want := range map[[2]int64]error{{1, 1}: nil, {1, -1}: ErrOneAtATime, {-1, -1}: ErrFull} {
		if err := finder.Start(Request{UserID: request[0], JudgementID: request[1]}); !errors.Is(err, want) {
			t.Errorf("user and judgement %v: got %v, want %v", request, err, want)
		}
	}
}
