package api_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// history does to a contest, at random, what entrants and organizers can. The contest has ended, and is frozen.
type history struct {
	*sitetest.Site
	t        *testing.T
	contest  *store.Contest
	db       sitetest.Database
	random   *rand.Rand
	problems []string
}

var historyNames = []string{"ada", "bob", "李雷", "cyd@example", "dee.", "eve"}

func newHistory(t *testing.T, rule string) *history {
	sitetest.Slow(t, "plays through a long contest")
	site := sitetest.Start(t, sitetest.Config(t, 0))
	h := &history{Site: site, t: t, db: sitetest.OpenDatabase(t, site), random: rand.New(rand.NewPCG(9, uint64(len(rule)))), problems: []string{"word-game", sitetest.StoneGame()}}
	h.contest = site.Contest("cup", sitetest.Times{Start: -6 * time.Hour, Freeze: -2 * time.Hour, End: -time.Hour}, h.problems...)
	h.db.Run("UPDATE contests SET ranking = ? WHERE id = 'cup'", rule)
	h.db.Run("UPDATE versions SET scoring = TRUE, max_score = 100")
	for i, name := range historyNames {
		h.db.Run(`INSERT INTO users (username, username_key, password_hash, role, created_at, team, organization)
			SELECT ?1, ?1, password_hash, 'contestant', created_at, ?2, ?3 FROM users WHERE id = 1`,
			name, []string{"Owls", "Owls", "", "", "", ""}[i], []string{"North College", "北京大学", "MIT"}[i/2])
	}
	return h
}

func (h *history) judgement() store.Judgement {
	made := store.Judgement{Verdict: []judge.Verdict{"AC", "AC", "AC", "WA", "TLE", "CE"}[h.random.IntN(6)]}
	for i := range 3 {
		if made.Verdict == judge.CompileError {
			break
		}
		most := []float64{20, 30, 50}[i]
		subtask := judge.GroupResult{Name: fmt.Sprint(i), MaxScore: &most, Score: most * float64(min(1, h.random.IntN(3)))}
		made.Subtasks, made.Score = append(made.Subtasks, subtask), made.Score+subtask.Score
		made.Tests = append(made.Tests, judge.TestResult{Name: "secret/1", Verdict: made.Verdict, CPUMillis: int64(i), Diagnostic: "classified"})
	}
	return made
}

func (h *history) submit() {
	h.JudgedAs(h.contest, historyNames[h.random.IntN(len(historyNames))], h.problems[h.random.IntN(2)],
		time.Duration(h.random.Int64N(int64(320*time.Minute))), h.judgement())
}

func (h *history) rejudge(apply bool) {
	ctx, rejudge := h.t.Context(), &store.Rejudge{ContestID: "cup", SubmissionID: 1 + h.random.Int64N(6)}
	_, err := h.Store().StartRejudge(ctx, rejudge)
	sitetest.Must(h.t, err)
	job, err := h.Store().ClaimJob(ctx, store.Claimant{})
	sitetest.Must(h.t, err)
	made := h.judgement()
	made.Tests = append([]judge.TestResult{}, made.Tests...)
	sitetest.Must(h.t, h.Store().FinishJob(ctx, job, made))
	if apply {
		sitetest.Must(h.t, h.Store().ApplyRejudge(ctx, "cup", rejudge.ID))
	} else {
		sitetest.Must(h.t, h.Store().DiscardRejudge(ctx, "cup", rejudge.ID))
	}
}

// step needs six submissions.
func (h *history) step() {
	switch pick := h.random.IntN(4); h.random.IntN(10) {
	case 0:
		h.db.Run("UPDATE submissions SET ignored = NOT ignored WHERE id = ?", 1+pick)
	case 1:
		h.db.Run("UPDATE entrants SET disqualified = NOT disqualified WHERE id = ?", 1+pick)
	case 2:
		h.db.Run("UPDATE entrants SET unofficial = NOT unofficial WHERE id = ?", 1+pick)
	case 3, 4:
		h.rejudge(pick > 0)
	case 5:
		question := &store.Clarification{ContestID: "cup", UserID: 2, FromEntrantID: new(int64(1 + pick)), ProblemID: h.problems[pick%2], Text: "Why?"}
		sitetest.Must(h.t, h.Store().Ask(h.t.Context(), question))
		sitetest.Must(h.t, h.Store().Answer(h.t.Context(), question.ID, &store.Clarification{ContestID: "cup", UserID: 1, Text: "So."}, h.random.IntN(2) == 0))
	default:
		h.submit()
	}
}

func TestAFeedAddsUpToTheEndpointsWhereverItIsCutOff(t *testing.T) {
	t.Parallel()
	h := newHistory(t, "icpc")
	readers, replicas := map[string]*sitetest.Client{}, map[string]*replica{}
	for _, name := range []string{"", "ada", "李雷", "admin"} {
		readers[name], replicas[name] = sitetest.CallerOf(h.Site, name), newReplica(t)
	}
	for range 16 {
		h.submit()
	}
	upheavals := map[int]func(){
		3:  func() { sitetest.Must(t, h.Store().SetInContest(t.Context(), "cup", h.problems[1], false)) },
		5:  func() { sitetest.Must(t, h.Store().SetInContest(t.Context(), "cup", h.problems[1], true)) },
		7:  func() { h.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, h.problems[0]) },
		9:  func() { sitetest.Must(t, h.Store().DeleteContest(t.Context(), "next")) },
		11: func() { h.db.Run("UPDATE submissions SET ignored = TRUE WHERE id > 10"); h.Restart(0) },
		13: func() { h.db.Run("UPDATE contests SET thawed_at = ends_at WHERE id = 'cup'") },
		15: func() { h.db.Run("UPDATE contests SET finalized_at = ends_at WHERE id = 'cup'") },
	}
	for round := range 16 {
		for name, r := range replicas {
			events := r.missing(readers[name], sitetest.CupAPI)
			r.apply(events[:h.random.IntN(len(events)+1)]...)
		}
		h.step()
		h.step()
		if upheave := upheavals[round]; upheave != nil {
			upheave()
		}
		for name, r := range replicas {
			if round%2 == 0 {
				continue
			}
			r.apply(r.missing(readers[name], sitetest.CupAPI)...)
			if differences := r.differences(readers[name], sitetest.CupAPI); differences != nil {
				t.Fatalf("round %d: for %q, the feed and the endpoints differ in %v", round, name, differences)
			}
			for _, event := range r.missing(readers[name], sitetest.CupAPI) {
				if event.Type != "state" || round < 15 {
					t.Fatalf("round %d: nothing happened, but %q gets %v", round, name, event)
				}
			}
		}
		h.step()
	}
	for _, reader := range readers {
		reader.Get(sitetest.CupAPI+"/event-feed").Want(http.StatusOK).Lacks("classified", "secret/1")
	}
}

func TestAFinishedContestsFeedImportsToTheSameStandings(t *testing.T) {
	t.Parallel()
	for _, rule := range []string{"icpc", "ioi"} {
		h := newHistory(t, rule)
		for range 40 {
			h.submit()
		}
		for range 20 {
			h.step()
		}
		h.db.Run("UPDATE entrants SET disqualified = id = 2, unofficial = id = 3")
		h.db.Run("UPDATE submissions SET ignored = TRUE WHERE id % 7 = 0")
		h.db.Run("UPDATE submissions SET entrant_id = NULL, user_id = 1 WHERE id = 20")
		copied := sitetest.Start(t, sitetest.Config(t, 0))
		for _, stage := range []struct{ change, reader string }{{"", "admin"}, {"thawed_at = ends_at, finalized_at = ends_at", "admin"}, {"", ""}} {
			if stage.change != "" {
				h.db.Run("UPDATE contests SET " + stage.change + " WHERE id = 'cup'")
			}
			path := filepath.Join(t.TempDir(), "feed.ndjson")
			sitetest.Must(t, os.WriteFile(path, []byte(sitetest.CallerOf(h.Site, stage.reader).Get(sitetest.CupAPI+"/event-feed?stream=false").Body), 0o600))
			sitetest.Must(t, copied.Store().DeleteContest(t.Context(), "cup"))
			_, err := server.ImportContest(t.Context(), path, server.ImportOptions{DataDir: copied.Config.DataDir})
			sitetest.Must(t, err)
			wantSameStandings(t, h.Site, copied)
		}
	}
}

func wantSameStandings(t *testing.T, original, copied *sitetest.Site) {
	t.Helper()
	for _, name := range []string{"", "admin"} {
		for _, path := range []string{"/scoreboard", "/scoreboard?group_id=unofficial"} {
			want := decoded[apiObject](t, sitetest.CallerOf(original, name).Get(sitetest.CupAPI+path), http.StatusOK)["rows"]
			if got := decoded[apiObject](t, sitetest.CallerOf(copied, name).Get(sitetest.CupAPI+path), http.StatusOK)["rows"]; len(want.([]any)) == 0 || !reflect.DeepEqual(got, want) {
				t.Errorf("for %q, the imported %s is\n%v, want\n%v", name, path, got, want)
			}
		}
		archive := newReplica(t)
		archive.apply(archive.missing(sitetest.CallerOf(copied, name), sitetest.CupAPI)...)
		if differences := archive.differences(sitetest.CallerOf(copied, name), sitetest.CupAPI); differences != nil {
			t.Errorf("for %q, the archive's feed and endpoints differ in %v", name, differences)
		}
	}
	if got, want := copied.Visitor().Get(sitetest.CupBoard+".csv").Body, original.Visitor().Get(sitetest.CupBoard+".csv").Want(http.StatusOK).Body; got != want {
		t.Errorf("the imported board is\n%s\nwant\n%s", got, want)
	}
}

func TestAFeedMissesNothingThatChangesWhileItIsSent(t *testing.T) {
	t.Parallel()
	h := newHistory(t, "icpc")
	for range 30 {
		h.submit()
	}
	visitor, known := h.Visitor(), newReplica(t)
	for range 5 {
		busy, stop := context.WithCancel(t.Context())
		var writer sync.WaitGroup
		writer.Go(func() {
			for ; busy.Err() == nil; time.Sleep(time.Millisecond) {
				if _, err := h.db.Exec("UPDATE submissions SET ignored = NOT ignored WHERE id % 3 = ?", h.random.IntN(3)); err != nil {
					t.Error(err)
				}
			}
		})
		for range 6 {
			known.apply(known.missing(visitor, sitetest.CupAPI)...)
		}
		stop()
		writer.Wait()
		known.apply(known.missing(visitor, sitetest.CupAPI)...)
		if differences := known.differences(visitor, sitetest.CupAPI); differences != nil {
			t.Fatalf("the feed and the endpoints differ in %v", differences)
		}
	}
}
