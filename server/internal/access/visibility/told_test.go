package visibility_test

import (
	"testing"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

// page is what a submission's page can show: the verdict of its judgement, its history, and whether it follows the tests.
type page struct {
	verdict, history string
	progress         bool
}

func (r reader) page(id int64) (shown page) {
	ctx, viewer := r.t.Context(), r.viewer()
	submission, err := viewer.Submission(ctx, id)
	r.cup.Must(err)
	if submission.JudgementID != 0 {
		judgement, err := viewer.Judgement(ctx, submission)
		r.cup.Must(err)
		shown.verdict = string(judgement.Verdict)
	}
	history, err := viewer.Judgements(ctx, submission)
	r.cup.Must(err)
	shown.history = verdictsOf(history)
	shown.progress, err = viewer.SeesProgress(ctx, submission)
	r.cup.Must(err)
	return shown
}

func TestARuleKeepsTheVerdictsThatItDoesNotTellUntilTheThaw(t *testing.T) {
	cup := storetest.NewCup(t)
	visitor, ada, _, admin := readersOf(t, cup)
	cup.Change(func(contest *store.Contest) { contest.Ranking, contest.FreezesAt = standings.OI, nil })
	cup.Judged(cup.Ada, "CE")
	solve := cup.Judged(cup.Ada, "WA")
	rejudge := &store.Rejudge{ContestID: "cup", SubmissionID: solve.ID}
	_, err := cup.StartRejudge(t.Context(), rejudge)
	cup.Must(err)
	cup.JudgeNext("AC")
	cup.Must(cup.ApplyRejudge(t.Context(), "cup", rejudge.ID))
	all, accepted := store.SubmissionFilter{}, store.SubmissionFilter{Verdict: "AC"}

	wantAllSeenBy := func(r reader) {
		t.Helper()
		want(t, "the list", r.list(all), "1:CE 2:AC")
		want(t, "the list of accepted ones", r.list(accepted), "2:AC")
		want(t, "the page", r.page(solve.ID), page{"AC", "AC,WA", true})
		want(t, "the API", r.api(), "1:CE 2:WA,AC")
		want(t, "the board", r.solvedOnBoard(cup.Ada), 1)
	}
	for range 2 { // While the contest runs, and after its end.
		want(t, "ada's list", ada.list(all), "1:CE 2:")
		want(t, "ada's list of accepted ones", ada.list(accepted), "")
		want(t, "ada's list of compile errors", ada.list(store.SubmissionFilter{Verdict: "CE"}), "1:CE")
		want(t, "the page of the compile error", ada.page(1), page{"CE", "CE", false})
		want(t, "the page of the solve", ada.page(solve.ID), page{})
		want(t, "ada's API", ada.api(), "1:CE 2:")
		want(t, "ada's board", ada.solvedOnBoard(cup.Ada), 0)
		want(t, "ada's own solves", ada.ownSolved(), [...]int{0, 0})
		want(t, "a visitor's API", visitor.api(), "1: 2:")
		wantAllSeenBy(admin)
		cup.SetClock(storetest.End)
	}
	thaw(cup)
	wantAllSeenBy(ada)
	want(t, "ada's own solves after the thaw", ada.ownSolved(), [...]int{1, 1})
}

func TestARuleKeepsNoVerdictOfAnotherContest(t *testing.T) {
	cup := storetest.NewCup(t)
	other := cup.Stored()
	other.ID, other.Ranking = "other", standings.OI
	cup.Must(cup.CreateContest(t.Context(), other))
	cup.Judged(cup.Ada, "AC")
	want(t, "ada's list", reader{t, cup, cup.Ada}.list(store.SubmissionFilter{}), "1:AC")
}
