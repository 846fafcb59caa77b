package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestAHiddenVerdictOrRejudgeSendsNoEventAndMovesNoToken(t *testing.T) {
	t.Parallel()
	tokens := map[bool]string{}
	for _, busy := range []bool{false, true} {
		h := newHistory(t, "icpc")
		for range 6 {
			h.Judged(h.contest, "ada", "word-game", 250*time.Minute, "WA")
		}
		visitor, known := h.Visitor(), newReplica(t)
		known.apply(known.missing(visitor, sitetest.CupAPI)...)
		for i := 0; busy && i < 3; i++ {
			h.rejudge(i > 0)
			if events := known.missing(visitor, sitetest.CupAPI); events != nil {
				t.Errorf("a hidden rejudge sent %v", events)
			}
		}
		h.Judged(h.contest, "ada", "word-game", time.Minute, "WA")
		known.apply(known.missing(visitor, sitetest.CupAPI)...)
		// A token starts with what is drawn at random, and ends with a signature.
		tokens[busy] = fmt.Sprint(sitetest.Captures(`^\w+(.*)\.`, known.token), column(t, visitor, sitetest.CupAPI+"/judgements", "id"))
	}
	if tokens[true] != tokens[false] {
		t.Errorf("the tokens and ids count hidden events: %v", tokens)
	}
}

func TestWhatIsOffTheBoardIsForItsOwnerAndOrganizers(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	admin, ada, bob, visitor := sitetest.CallerOf(c.Site, "admin"), sitetest.CallerOf(c.Site, "ada"), sitetest.CallerOf(c.Site, "bob"), c.Visitor()
	for _, name := range []string{"ada", "ada", "bob"} {
		c.JudgedAs(c.Record, name, "word-game", time.Minute, store.Judgement{Verdict: "WA", Tests: []judge.TestResult{{Verdict: "WA"}}})
	}
	rejudge := &store.Rejudge{ContestID: "cup", SubmissionID: 1}
	_, err := c.Store().StartRejudge(t.Context(), rejudge)
	sitetest.Must(t, err)
	sitetest.Must(t, c.Store().FinishJob(t.Context(), c.Claim(), store.Judgement{Verdict: "AC", Tests: []judge.TestResult{}}))
	wantColumn(t, admin, sitetest.CupAPI+"/judgements?submission_id=1", "judgement_type_id", "WA")
	sitetest.Must(t, c.Store().ApplyRejudge(t.Context(), "cup", rejudge.ID))
	wantColumn(t, visitor, sitetest.CupAPI+"/judgements?submission_id=1", "current", "false true")
	visitor.Get(sitetest.CupAPI+"/judgements/1-2").Want(http.StatusOK, `"AC"`)

	submitForm(admin, sitetest.CupAPI, "word-game", "c", "int a;").Want(http.StatusCreated, `"team_id":"_off-board"`)
	c.Admin.Post("/admin/submissions/2/ignore", nil).Redirect()
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE entrants SET disqualified = TRUE WHERE name = 'bob'")
	for client, want := range map[*sitetest.Client][4]string{
		visitor: {"1", "1", "", "false"},
		ada:     {"1 2", "1 _off-board", "1.1 2.1", "false true"},
		bob:     {"1 3", "1 2", "3.1", "false true"},
		admin:   {"1 2 3 4", "1 _off-board 2 _off-board", "1.1 2.1 3.1", "false true true"},
	} {
		wantColumn(t, client, sitetest.CupAPI+"/submissions", "id", want[0])
		wantColumn(t, client, sitetest.CupAPI+"/submissions", "team_id", want[1])
		wantColumn(t, client, sitetest.CupAPI+"/runs", "id", want[2])
		wantColumn(t, client, sitetest.CupAPI+"/teams", "hidden", want[3])
		client.Get(sitetest.CupAPI+"/scoreboard").Want(http.StatusOK, `"team_id":"1"`).Lacks(`"team_id":"2"`, "_off-board")
	}
	wantAPIError(t, submitForm(bob, sitetest.CupAPI, "word-game", "c", "int a;"), http.StatusForbidden, "disqualified")
	bob.Get(sitetest.CupAPI+"/access").Want(http.StatusOK, `"capabilities":["post_clar"]`)
	visitor.Get(sitetest.CupAPI+"/access").Want(http.StatusOK, `"capabilities":[]`).Lacks(`"runs"`)
	wantAPIError(t, ada.Get(practiceAPI+"/submissions/1/files"), http.StatusNotFound, "no submission")

	sitetest.OpenDatabase(t, c.Site).Run("UPDATE contests SET open_entry = FALSE WHERE id = 'cup'")
	c.Contestant("eve")
	visitor.Get(sitetest.CupAPI + "/problems/word-game").Want(http.StatusOK).Lacks("time_limit")
	ada.Get(sitetest.CupAPI+"/problems/word-game").Want(http.StatusOK, "time_limit")
	wantAPIError(t, submitForm(sitetest.CallerOf(c.Site, "eve"), sitetest.CupAPI, "word-game", "c", "int a;"), http.StatusForbidden, "invited")
}

func TestClarificationsThroughTheAPI(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	const path = sitetest.CupAPI + "/clarifications"
	admin, ada, bob := sitetest.CallerOf(c.Site, "admin"), sitetest.CallerOf(c.Site, "ada"), sitetest.CallerOf(c.Site, "bob")
	asked := postJSON(ada, path, `{"text":" Is n small? ","problem_id":"word-game"}`).Want(http.StatusCreated, `"from_team_id":"1"`)
	ada.Get(asked.Header.Get("Location")).Want(http.StatusOK, asked.Body)
	postJSON(admin, path, `{"text":"Yes.","reply_to_id":"1","to_team_ids":["1"]}`).Want(http.StatusCreated)
	postJSON(admin, path, `{"text":"Very.","reply_to_id":"1","to_team_id":"1"}`).Want(http.StatusCreated)
	postJSON(admin, path, `{"text":"n is small.","reply_to_id":"1"}`).Want(http.StatusCreated)
	postJSON(admin, path, `{"text":"Lunch."}`).Want(http.StatusCreated)
	wantColumn(t, ada, path, "reply_to_id", "<nil> 1 1 1 <nil>")
	wantColumn(t, bob, path+"?reply_to_id=", "text", "n is small. Lunch.")
	wantColumn(t, c.Visitor(), path+"?problem_id=word-game", "id", "4")
	c.Ada.Get(sitetest.CupQuestions).Want(http.StatusOK, "Is n small?", "Very.")
	c.Admin.Get("/admin/audit").Want(http.StatusOK, "Lunch.")

	for body, cause := range map[string]string{
		`{"text":""}`: "empty", `{"text":"a","problem_id":"none"}`: "no problem", `{"text":"a","id":"9"}`: "the server sets",
		`{"text":"a","to_team_ids":["1"]}`: "team", `{"text":"a","to_group_ids":["official"]}`: "team", `{"text":"a","reply_to_id":"5"}`: "reply",
		`{"text":"a","reply_to_id":"1","to_team_ids":["2"]}`: "team",
	} {
		wantAPIError(t, postJSON(admin, path, body), http.StatusBadRequest, cause)
		wantAPIError(t, postJSON(bob, path, body), http.StatusBadRequest, cause)
	}
	wantAPIError(t, postJSON(bob, path, `{"text":"a","from_team_id":"1"}`), http.StatusForbidden, "not your team")
	for range store.MaxQuestions {
		postJSON(bob, path, `{"text":"Why?"}`).Want(http.StatusCreated)
	}
	wantAPIError(t, postJSON(bob, path, `{"text":"Why?"}`), http.StatusTooManyRequests, "10 questions in 10 minutes")
}

func TestAFinalizedContestOffersNoQuestionsAndSaysWhy(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	c.Judged(c.Record, "ada", "word-game", time.Minute, "WA")
	c.Reschedule(c.Record, sitetest.Times{Start: -2 * time.Hour, End: -time.Minute})
	admin, ada := sitetest.CallerOf(c.Site, "admin"), sitetest.CallerOf(c.Site, "ada")
	ada.Get(sitetest.CupAPI+"/access").Want(http.StatusOK, "post_clar")
	c.Admin.Post(sitetest.CupAdmin+"/finalize", nil).Redirect()
	ada.Get(sitetest.CupAPI + "/access").Want(http.StatusOK).Lacks("post_clar")
	wantAPIError(t, postJSON(ada, sitetest.CupAPI+"/clarifications", `{"text":"Why?"}`), http.StatusConflict, "finalized")
	admin.Get(sitetest.CupAPI+"/access").Want(http.StatusOK, "post_clar")
	postJSON(admin, sitetest.CupAPI+"/clarifications", `{"text":"Thank you all."}`).Want(http.StatusCreated)
}
