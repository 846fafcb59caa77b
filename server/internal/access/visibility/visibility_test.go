package visibility_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

// reader puts what one person sees of the contest into short texts, in which "1:AC 2:" is two submissions, the second
// without a verdict.
type reader struct {
	t    *testing.T
	cup  *storetest.Cup
	user *store.User
}

func (r reader) viewer() visibility.Viewer { return visibility.For(r.cup.Store, r.user) }

func (r reader) list(filter store.SubmissionFilter) string {
	listed, err := r.viewer().Submissions(r.t.Context(), filter, store.Page{Limit: 100})
	r.cup.Must(err)
	var texts []string
	for _, submission := range slices.Backward(listed) {
		texts = append(texts, fmt.Sprint(submission.ID, ":", submission.Verdict))
	}
	return strings.Join(texts, " ")
}

func verdictsOf(judgements []store.JudgementSummary) string {
	var verdicts []string
	for _, judgement := range judgements {
		verdicts = append(verdicts, string(judgement.Verdict))
	}
	return strings.Join(verdicts, ",")
}

// api is what the ContestView has.
func (r reader) api() string {
	view, err := r.viewer().ContestView(r.t.Context(), r.cup.Stored())
	r.cup.Must(err)
	histories, _, err := view.Histories(r.t.Context(), store.HistoryFilter{})
	r.cup.Must(err)
	var texts []string
	for _, history := range histories {
		texts = append(texts, fmt.Sprint(history.ID, ":", verdictsOf(history.Judgements)))
	}
	return strings.Join(texts, " ")
}

// solvedOnBoard counts an entrant's solves on the reader's leaderboard.
func (r reader) solvedOnBoard(user *store.User) int {
	board, err := r.viewer().Standings(r.t.Context(), r.cup.Stored())
	r.cup.Must(err)
	return board.Find(r.cup.Entrant(user).ID).Solved
}

// ownSolved counts the reader's solves in the own row of the leaderboard, and in the own results.
func (r reader) ownSolved() [2]int {
	own := r.cup.Entrant(r.user)
	board, err := r.viewer().Standings(r.t.Context(), r.cup.Stored())
	r.cup.Must(err)
	row, err := board.RowOf(own)
	r.cup.Must(err)
	results, err := r.viewer().OwnResults(r.t.Context(), r.cup.Stored(), own)
	r.cup.Must(err)
	return [2]int{row.Solved, results.Solved}
}

func readersOf(t *testing.T, cup *storetest.Cup) (visitor, ada, bob, admin reader) {
	return reader{t, cup, nil}, reader{t, cup, cup.Ada}, reader{t, cup, cup.Bob}, reader{t, cup, cup.Admin}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %#v, want %#v", what, got, wanted)
	}
}

func thaw(cup *storetest.Cup) {
	cup.Change(func(contest *store.Contest) { contest.ThawedAt = new(cup.Now()) })
}

func TestSubmissionsAreForTheirTeamAndOrganizersWhateverTheFilter(t *testing.T) {
	cup := storetest.NewCup(t)
	visitor, ada, _, admin := readersOf(t, cup)
	cyd := cup.Account(store.User{Username: "cyd", Role: access.Contestant, Team: "Owls"})
	dee := reader{t, cup, cup.Account(store.User{Username: "dee", Role: access.Contestant, Team: "Owls"})}
	cup.Judged(cup.Ada, "WA")
	owls := cup.Judged(cyd, "AC")
	for _, c := range []struct {
		filter          store.SubmissionFilter
		ada, dee, admin string
	}{
		{store.SubmissionFilter{}, "1:WA", "2:AC", "1:WA 2:AC"},
		{store.SubmissionFilter{ContestID: "cup", ProblemID: "sum", Language: "c"}, "1:WA", "2:AC", "1:WA 2:AC"},
		{store.SubmissionFilter{UserID: cyd.ID}, "", "2:AC", "2:AC"},
		{store.SubmissionFilter{EntrantID: *owls.EntrantID}, "", "2:AC", "2:AC"},
		{store.SubmissionFilter{Verdict: "WA"}, "1:WA", "", "1:WA"},
		{store.SubmissionFilter{ContestID: store.PracticeID}, "", "", ""},
	} {
		got := [...]string{visitor.list(c.filter), ada.list(c.filter), dee.list(c.filter), admin.list(c.filter)}
		want(t, fmt.Sprintf("%+v", c.filter), got, [...]string{"", c.ada, c.dee, c.admin})
	}
	_, err := ada.viewer().Submission(t.Context(), owls.ID)
	cup.WantError(err, store.ErrNotFound)
}

func TestWhoReadsAProblemAndWhen(t *testing.T) {
	cup := storetest.NewCup(t)
	visitor, ada, bob, admin := readersOf(t, cup)
	cup.Change(func(contest *store.Contest) { contest.OpenEntry = false })
	cup.Entrant(cup.Ada)
	practice, err := cup.Contest(t.Context(), store.PracticeID)
	cup.Must(err)
	for _, c := range []struct {
		at                            time.Duration
		entrant, outsider, inPractice error
	}{
		{-time.Hour, store.ErrNotFound, store.ErrNotFound, store.ErrNotFound},
		{0, nil, visibility.ErrNotInvited, store.ErrNotFound},
		{storetest.End, nil, nil, nil},
	} {
		cup.SetClock(c.at)
		for r, wanted := range map[reader]error{visitor: c.outsider, bob: c.outsider, ada: c.entrant, admin: nil} {
			if _, err := r.viewer().Problem(t.Context(), cup.Stored(), "sum"); !errors.Is(err, wanted) {
				t.Errorf("at %v, %+v gets %v, want %v", c.at, r.user, err, wanted)
			}
		}
		_, err := ada.viewer().Problem(t.Context(), practice, "sum")
		cup.WantError(err, c.inPractice)
		helped, err := ada.viewer().GetsHelp(t.Context(), "sum")
		cup.Must(err)
		want(t, fmt.Sprint("help at ", c.at), helped, c.inPractice == nil)
	}
}

func TestAnOldSolutionIsHiddenWhileAnotherContestHasItsProblem(t *testing.T) {
	cup := storetest.NewCup(t)
	_, ada, _, admin := readersOf(t, cup)
	cup.Judged(cup.Ada, "AC")
	next := cup.Stored()
	next.ID, next.EndsAt = "next", new(storetest.Start.Add(9*time.Hour))
	cup.Must(cup.CreateContest(t.Context(), next))
	cup.Must(cup.SetInContest(t.Context(), "next", "sum", true))
	for at, wanted := range map[time.Duration]string{2 * time.Hour: "1:AC", storetest.End: "", 9 * time.Hour: "1:AC"} {
		cup.SetClock(at)
		want(t, fmt.Sprint("ada's list at ", at), ada.list(store.SubmissionFilter{}), wanted)
		want(t, fmt.Sprint("the organizer's list at ", at), admin.list(store.SubmissionFilter{}), "1:AC")
	}
}

func TestTheFreezeHidesOthersVerdictsUntilTheThaw(t *testing.T) {
	cup := storetest.NewCup(t)
	visitor, ada, bob, admin := readersOf(t, cup)
	cup.Judged(cup.Bob, "WA")
	cup.SetClock(storetest.Freeze)
	cup.Judged(cup.Ada, "AC")
	cup.SetClock(storetest.End)
	cup.Judged(cup.Bob, "TLE")
	api := func() [4]string { return [...]string{visitor.api(), ada.api(), bob.api(), admin.api()} }
	boards := func() [3]int {
		return [...]int{visitor.solvedOnBoard(cup.Ada), ada.solvedOnBoard(cup.Ada), admin.solvedOnBoard(cup.Ada)}
	}
	want(t, "the API", api(), [...]string{"1:WA 2:", "1:WA 2:AC", "1:WA 2: 3:TLE", "1:WA 2:AC 3:TLE"})
	want(t, "the boards", boards(), [...]int{0, 0, 1})
	want(t, "ada's own solves", ada.ownSolved(), [...]int{1, 1})
	thaw(cup)
	want(t, "the thawed API", api(), [...]string{"1:WA 2:AC", "1:WA 2:AC", "1:WA 2:AC 3:TLE", "1:WA 2:AC 3:TLE"})
	want(t, "the thawed boards", boards(), [...]int{1, 1, 1})
}

func TestOnlyOrganizersReadWhatQuotesASecretTest(t *testing.T) {
	cup := storetest.NewCup(t)
	_, ada, _, admin := readersOf(t, cup)
	results := []judge.TestResult{
		{Name: "sample/1", Diagnostic: "a", Message: message.Message{Text: "a"}, ExitStatus: 1},
		{Name: "secret/1", Diagnostic: "b", Message: message.Message{Text: "b"}, ExitStatus: 2},
	}
	seen := func(r reader, version store.Version) string {
		visible := r.viewer().TestResults(&version, results)
		for _, result := range visible {
			want(t, "the message of "+result.Name, result.Message.Text, result.Diagnostic)
		}
		return fmt.Sprintf("%s%d %s%d", visible[0].Diagnostic, visible[0].ExitStatus, visible[1].Diagnostic, visible[1].ExitStatus)
	}
	want(t, "ada", seen(ada, store.Version{}), "a1 0")
	want(t, "ada, on an interactive problem", seen(ada, store.Version{Interactive: true}), "0 0")
	want(t, "the organizer", seen(admin, store.Version{Interactive: true}), "a1 b2")
}

func TestAQuestionIsForItsEntrantAndTheJury(t *testing.T) {
	cup := storetest.NewCup(t)
	visitor, ada, bob, admin := readersOf(t, cup)
	cup.Entrant(cup.Bob)
	question := &store.Clarification{ContestID: "cup", UserID: cup.Ada.ID, FromEntrantID: &cup.Entrant(cup.Ada).ID, Text: "Why?"}
	cup.Must(cup.Ask(t.Context(), question))
	cup.Must(cup.Answer(t.Context(), question.ID, &store.Clarification{ContestID: "cup", UserID: cup.Admin.ID, Text: "So."}, false))
	cup.Must(cup.Announce(t.Context(), &store.Clarification{ContestID: "cup", UserID: cup.Admin.ID, Text: "Lunch."}))
	for r, wanted := range map[reader]string{visitor: "Lunch.", bob: "Lunch.", ada: "Why?So.Lunch.", admin: "Why?So.Lunch."} {
		messages, err := r.viewer().Messages(t.Context(), cup.Stored())
		cup.Must(err)
		var got strings.Builder
		for _, message := range messages {
			got.WriteString(message.Text)
		}
		want(t, fmt.Sprintf("%+v", r.user), got.String(), wanted)
	}
}
