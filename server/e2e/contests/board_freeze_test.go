package contests_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// inFreeze are the times of a contest that is in minute 270 of 300, and froze at 240.
var inFreeze = sitetest.Times{Start: -270 * time.Minute, Freeze: -30 * time.Minute, End: 30 * time.Minute}

// formToken is drawn at random for each form.
var formToken = regexp.MustCompile(`name="(token|_form\.\d+)" value="[A-Z2-7]{26}"`)

// publicBytes reads all that shows a contest's results.
func publicBytes(client *sitetest.Client) map[string]string {
	bodies := map[string]string{}
	for _, path := range []string{
		sitetest.CupBoard, sitetest.CupBoard + "?entrant=2", sitetest.CupBoard + "?q=b&view=unfrozen", sitetest.CupBoard + ".csv", sitetest.CupBoard + ".html", sitetest.CupBoard + "/projector",
		"/contests", "/contests/cup", "/contests/cup/problems/word-game", "/", sitetest.PracticeBoard,
	} {
		reply := client.Get(path).Want(http.StatusOK)
		reply.Header.Del("Date")
		bodies[path] = fmt.Sprint(reply.Header, formToken.ReplaceAllString(reply.Body, ""))
	}
	for _, path := range []string{sitetest.CupBoard + "/events", sitetest.CupBoard + "/projector/events"} {
		updates := client.Updates(path)
		bodies[path] = updates.Next().Body
		updates.Close()
	}
	return bodies
}

func TestNoPublicByteDependsOnAHiddenVerdict(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	problems := []string{"word-game", strings.TrimPrefix(sitetest.StoneRow, "/contests/practice/problems/")}
	contest, db, random := site.Contest("cup", inFreeze, problems...), sitetest.OpenDatabase(t, site), rand.New(rand.NewPCG(6, 2))
	names, verdicts := []string{"ada", "bob", "cyd", "dee"}, []judge.Verdict{"AC", "AC", "WA", "TLE", "CE", "JE"}
	readers, organizer := map[string]*sitetest.Client{"a visitor": site.Visitor(), "ada": site.Contestant("ada")}, site.Organizer()
	readers["ada"].Get("/") // The first page gives the browser its cookie.
	for _, name := range names[1:] {
		site.Contestant(name)
	}
	site.Judged(contest, "ada", problems[1], 10*time.Minute, "AC")
	site.Judged(contest, "bob", problems[0], 20*time.Minute, "WA")
	site.Judged(contest, "ada", problems[0], 269*time.Minute, "AC")
	var hidden []int64
	for i := range 14 {
		hidden = append(hidden, site.Judged(contest, names[1+i%3], problems[random.IntN(2)], time.Duration(240+2*i)*time.Minute, "WA").ID)
	}
	for _, rule := range []string{"icpc", "ioi"} {
		db.Run("UPDATE contests SET ranking = ? WHERE id = 'cup'", rule)
		callers := map[string]*sitetest.Client{"a visitor": site.Visitor(), "ada": sitetest.CallerOf(site, "ada")}
		before, unfrozen := map[string]map[string]string{}, map[string]bool{}
		for round := range 6 {
			for _, id := range hidden {
				db.Run("UPDATE judgements SET verdict = ?, score = ?, cpu_millis = ?, is_current = ? WHERE submission_id = ?",
					verdicts[random.IntN(len(verdicts))], random.IntN(101), random.IntN(900), random.IntN(8) > 0, id)
			}
			unfrozen[organizer.Get(sitetest.CupBoard+".csv").Body] = true
			for who, reader := range readers {
				after := publicBytes(reader)
				maps.Copy(after, apiBytes(callers[who]))
				for path, body := range before[who] {
					if after[path] != body {
						t.Fatalf("%s, round %d: for %s, %s depends on a hidden verdict", rule, round, who, path)
					}
				}
				before[who] = after
			}
		}
		if len(unfrozen) < 5 {
			t.Errorf("%s: organizers saw only %d boards in 6 rounds", rule, len(unfrozen))
		}
	}
	db.Run("UPDATE contests SET ranking = 'icpc' WHERE id = 'cup'")
	const ownSolve = "Solved on the first try, at minute 269"
	readers["ada"].Get(sitetest.CupBoard).Want(http.StatusOK, ownSolve, "Your own results", `data-state="frozen"`)
	readers["a visitor"].Get(sitetest.CupBoard + "?entrant=1").Lacks(ownSolve)
	readers["ada"].Get("/admin/contests/cup/reveal").Want(http.StatusForbidden)
	organizer.Get(sitetest.CupBoard).Want(http.StatusOK, ownSolve, `data-state="unfrozen"`)
	for _, path := range []string{"?view=public", "/projector", ".html?view=public"} {
		organizer.Get(sitetest.CupBoard+path).Want(http.StatusOK, `data-state="frozen"`).Lacks(ownSolve)
	}
}

func TestAHiddenVerdictSendsNoUpdateAndTheThawLeavesNothingPending(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: -6 * time.Hour, Freeze: -2 * time.Hour, End: -time.Hour}, "word-game")
	site.Contestant("ada")
	site.Judged(contest, "ada", "word-game", 250*time.Minute, "WA")
	visitor, organizer := site.Visitor(), site.Organizer()
	visitor.Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "1,ada,,0,0,,0,1\r\n")
	public := visitor.Updates(sitetest.CupBoard + "/events")
	public.Next().Want(http.StatusOK, "1 try is pending")
	unfrozen := organizer.Updates(sitetest.CupBoard + "/events")
	unfrozen.Next().Want(http.StatusOK, "Not solved in 1 try")

	sitetest.OpenDatabase(t, site).Run("UPDATE judgements SET verdict = 'AC'")
	unfrozen.Next().Want(http.StatusOK, "penalty 250")
	organizer.Get("/admin/contests/cup/reveal?step=99").Want(http.StatusOK, "penalty 250", `id="thaw"`)
	visitor.Get(sitetest.CupBoard).Lacks("penalty 250")
	organizer.Post("/admin/contests/cup/thaw", nil).Redirect()
	public.Next().Want(http.StatusOK, "penalty 250").Lacks("is pending", "data-state")
	visitor.Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "1,ada,,1,250,250,1,0\r\n")
	visitor.Get(sitetest.CupBoard+".html").Want(http.StatusOK, "penalty 250").Lacks("is pending", "data-state")
}

func TestTheBoardUpdatesAtTheStartAndTheFreeze(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: time.Hour, Freeze: 90 * time.Minute, End: 2 * time.Hour}, "word-game")
	site.Contestant("ada")
	site.Judged(contest, "ada", "word-game", -2*time.Hour, "AC")
	site.Organizer().Get("/admin/contests/cup/reveal").Want(http.StatusConflict, "when the contest has ended")
	site.Visitor().Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "Penalty\r\n")
	updates := site.Visitor().Updates(sitetest.CupBoard + "/events")
	updates.Next().Want(http.StatusOK, `data-state="upcoming"`).Lacks("word-game")
	site.Clock.Set(*contest.StartsAt)
	updates.Next().Want(http.StatusOK, "word-game").Lacks("data-state")
	site.Clock.Set(*contest.FreezesAt)
	updates.Next().Want(http.StatusOK, `data-state="frozen"`)
}
