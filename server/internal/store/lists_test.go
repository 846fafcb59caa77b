package store_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

// everyFilter combines each field's values, of which some match nothing.
func everyFilter(cup *storetest.Cup) (filters []store.SubmissionFilter) {
	for i := range 3 * 2 * 3 * 4 * 2 * 2 {
		next := func(choices int) int {
			choice := i % choices
			i /= choices
			return choice
		}
		filters = append(filters, store.SubmissionFilter{
			ContestID: []string{"", "cup", store.PracticeID}[next(3)], ProblemID: []string{"", "sum"}[next(2)],
			Language: []string{"", "c", "rust"}[next(3)], Verdict: []judge.Verdict{"", "AC", "WA", "JE"}[next(4)],
			UserID: []int64{0, cup.Bob.ID}[next(2)], Reader: []*store.Reader{nil, {Outsider: store.Outsider{UserID: cup.Bob.ID}, At: cup.Now()}}[next(2)],
		})
	}
	return filters
}

func selects(f store.SubmissionFilter, s store.SubmissionSummary) bool {
	is := func(wanted, value any) bool { return reflect.ValueOf(wanted).IsZero() || wanted == value }
	// The cup is running, so practice withholds its problem.
	return is(f.ContestID, s.ContestID) && is(f.ProblemID, s.ProblemID) && is(f.Language, s.Language) && is(f.Verdict, s.Verdict) &&
		is(f.UserID, s.UserID) && (f.Reader == nil || (s.UserID == f.Reader.UserID || s.EntrantID != nil) && (s.ContestID == "cup" || s.ProblemID != "sum"))
}

func wantEveryFilterRight(t *testing.T, cup *storetest.Cup, count int) {
	t.Helper()
	list := func(filter store.SubmissionFilter, page store.Page) []store.SubmissionSummary {
		listed, err := cup.Submissions(t.Context(), filter, page)
		cup.Must(err)
		return listed
	}
	whole := list(store.SubmissionFilter{}, store.Page{Limit: count})
	if len(whole) != count || whole[0].ID != int64(count) {
		t.Fatalf("the whole list is %v", whole)
	}
	for _, filter := range everyFilter(cup) {
		want := slices.DeleteFunc(slices.Clone(whole), func(s store.SubmissionSummary) bool { return !selects(filter, s) })
		pages := map[store.Page][]store.SubmissionSummary{{Limit: 20}: want[:min(20, len(want))]}
		if len(want) > 4 {
			pages[store.Page{Limit: 2, Offset: 2}], pages[store.Page{Limit: 2, Before: want[1].ID}] = want[2:4], want[2:4]
			pages[store.Page{Limit: 2, DownTo: want[3].ID}] = want[2:4]
		}
		for page, want := range pages {
			if got := list(filter, page); !slices.EqualFunc(got, want, func(a, b store.SubmissionSummary) bool { return a.ID == b.ID }) {
				t.Fatalf("%+v of %+v is\n%v, want\n%v", page, filter, got, want)
			}
		}
	}
}

func TestEveryFilterListsWhatItSelects(t *testing.T) {
	if testing.Short() {
		t.Skip("this test tries hundreds of filters")
	}
	cup, ctx, random := storetest.NewCup(t), t.Context(), rand.New(rand.NewPCG(1, 2))
	cup.Must(cup.AddVersion(ctx, &store.Version{ProblemID: "max"}, store.VersionContent{Definition: []byte("{}")}, store.InPractice))
	verdict := func() judge.Verdict { return []judge.Verdict{"AC", "WA", "TLE"}[random.IntN(3)] }
	submit := func() {
		place := [][2]string{{"cup", "sum"}, {store.PracticeID, "sum"}, {store.PracticeID, "max"}}[random.IntN(3)]
		submission := &store.Submission{ContestID: place[0], ProblemID: place[1], UserID: cup.Ada.ID + random.Int64N(2), Language: []string{"c", "go"}[random.IntN(2)]}
		if place[0] == "cup" && random.IntN(2) == 0 {
			submission.EntrantID = &cup.Entrant(cup.Bob).ID // Ada's are then a teammate's.
		}
		cup.Must(cup.AddSubmission(ctx, submission, []byte("source"), 100))
	}
	const count = 4 * store.RejudgeBatch
	for range count {
		submit()
		cup.JudgeNext(verdict())
	}
	advance := func() {
		for more := true; more; {
			var err error
			more, err = cup.AdvanceRejudges(ctx)
			cup.Must(err)
		}
	}
	id := startRejudge(t, cup)
	advance()
	rejudge, err := cup.Rejudge(ctx, "cup", id)
	cup.Must(err)
	if rejudge.Total <= store.RejudgeBatch {
		t.Fatal("one batch would apply the whole rejudge")
	}
	for range rejudge.Total {
		cup.JudgeNext(verdict())
	}
	submit()
	cup.Must(cup.ApplyRejudge(ctx, "cup", id))
	wantEveryFilterRight(t, cup, count+1) // The copies of the verdicts lag.
	advance()
	wantEveryFilterRight(t, cup, count+1)
}

func TestAFilterOffersWhatTheReaderCanList(t *testing.T) {
	cup, ctx := storetest.NewCup(t), t.Context()
	cup.Must(cup.AddVersion(ctx, &store.Version{ProblemID: "max"}, store.VersionContent{Definition: []byte("{}")}, store.InPractice))
	for _, submission := range []store.Submission{
		{ContestID: "cup", ProblemID: "sum", UserID: cup.Admin.ID, EntrantID: &cup.Entrant(cup.Bob).ID},
		{ContestID: store.PracticeID, ProblemID: "sum", UserID: cup.Bob.ID}, // The cup withholds it.
		{ContestID: store.PracticeID, ProblemID: "sum", UserID: cup.Ada.ID},
		{ContestID: store.PracticeID, ProblemID: "max", UserID: cup.Ada.ID},
	} {
		cup.Must(cup.AddSubmission(ctx, &submission, []byte("source"), 100))
	}
	ada, bob := &store.Reader{Outsider: store.Outsider{UserID: cup.Ada.ID}, At: cup.Now()}, &store.Reader{Outsider: store.Outsider{UserID: cup.Bob.ID}, At: cup.Now()}
	for _, c := range []struct {
		reader        *store.Reader
		contest, want string
	}{
		{nil, "", "cup practice max sum"}, {nil, "cup", "cup practice sum"}, {ada, "", "practice max"}, {ada, "cup", "practice"},
		{bob, "", "cup sum"}, {bob, store.PracticeID, "cup"},
	} {
		contests, err := cup.SubmittedContests(ctx, c.reader)
		cup.Must(err)
		problems, tooMany, err := cup.SubmittedProblems(ctx, c.reader, c.contest, 2)
		cup.Must(err)
		var ids []string
		for _, contest := range contests {
			ids = append(ids, contest.ID)
		}
		for _, problem := range problems {
			ids = append(ids, problem.ID)
		}
		if got := strings.Join(ids, " "); got != c.want || tooMany {
			t.Errorf("%+v is offered %q in %q, want %q", c.reader, got, c.contest, c.want)
		}
	}
}
