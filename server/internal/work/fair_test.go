package work

import (
	"slices"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func (f *fixture) finishAfter(job *Job, used time.Duration) {
	f.Finish(f.t.Context(), job, Reply{Result: &judge.Result{Verdict: judge.Accepted}, Used: used})
}

func TestTurnsFollowTheTimeUsed(t *testing.T) {
	f := newFixture(t)
	f.add(1, 1, 1, 2, 2, 2, 2, 2, 2)
	var users []int64
	for range 9 {
		job := f.next()
		users = append(users, job.UserID)
		f.finishAfter(job, map[int64]time.Duration{1: 2 * time.Second, 2: 400 * time.Millisecond}[job.UserID])
	}
	if want := []int64{1, 2, 2, 2, 1, 2, 2, 2, 1}; !slices.Equal(users, want) {
		t.Errorf("the users were served as %v, want %v", users, want)
	}
}

func TestFullMachineTakesOnlyAccountsWithNothingUnderWay(t *testing.T) {
	f := newFixture(t)
	f.add(2)
	f.finishAs(judge.Accepted)
	_, _, err := f.rejudge(store.Rejudge{})
	f.must(err)
	f.s.Slots = 1
	f.add(1, 1)
	f.next()
	f.wantNoJob("beside its account's other one, or as a rejudge")
	f.add(2, 2)
	guest := f.next()
	f.wantNoJob("as its account's second guest")
	f.finishAfter(guest, time.Second)
	if next := f.next(); guest.SubmissionID != 4 || next.SubmissionID != 5 {
		t.Errorf("the guests were %d and %d, want 4 and 5", guest.SubmissionID, next.SubmissionID)
	}
}
