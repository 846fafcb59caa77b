package contests_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var testedVerdicts = []judge.Verdict{"AC", "AC", "WA", "WA", "TLE", "RTE", "JE"}

// examBytes reads all that could show a result in the exam, including refusals. Submissions 1 to 5 are ada's.
func examBytes(client *sitetest.Client, isAda bool) map[string]string {
	paths := strings.Fields(`/ /?status=solved /?sort=rate /contests /contests/cup /contests/cup?status=solved /contests/cup?status=unsolved
		/contests/cup/clock /contests/cup/problems/word-game /contests/cup/problems/word-game/editorial /contests/practice/problems/word-game
		/users/ada /users/bob /submissions /submissions?contest=cup&problem=word-game /submissions/5/compare?with=1 /submissions/6
		/contests/cup/problems/word-game/hacks /contests/cup/problems/word-game/hack/7`)
	streams := []string{sitetest.CupBoard + "/events"}
	for _, suffix := range []string{"", "?entrant=1", ".csv", ".html", "/projector"} {
		paths = append(paths, sitetest.CupBoard+suffix)
	}
	for id := 1; id <= 5 && isAda; id++ {
		paths = append(paths, fmt.Sprint("/submissions/", id), fmt.Sprintf("/submissions/%d/counterexample/events", id))
		streams = append(streams, fmt.Sprintf("/submissions/%d/events", id))
	}
	for _, verdict := range []string{"AC", "WA", "TLE", "JE", "CE"} {
		paths = append(paths, "/submissions?verdict="+verdict)
	}
	bodies := map[string]string{}
	for _, path := range append(paths, sitetest.PracticeBoard) {
		reply := client.Get(path)
		reply.Header.Del("Date")
		if strings.HasSuffix(path, "/clock") {
			reply.Body, _, _ = strings.Cut(reply.Body, `"now"`)
		}
		bodies[path] = fmt.Sprint(reply.Status, reply.Header, formToken.ReplaceAllString(reply.Body, ""))
	}
	for _, path := range streams {
		updates := client.Updates(path)
		bodies[path] = updates.Next().Body
		updates.Close()
	}
	reply := client.Post("/submissions/5/counterexample", nil)
	bodies["a search"] = fmt.Sprint(reply.Status, formToken.ReplaceAllString(reply.Body, ""))
	return bodies
}

// judgeAnew replaces all of a submission's judgements, so that their ids, number and moments vary too.
func judgeAnew(db sitetest.Database, random *rand.Rand, submissionID int64, count int, verdicts ...judge.Verdict) {
	db.Run("DELETE FROM searches WHERE judgement_id IN (SELECT id FROM judgements WHERE submission_id = ?)", submissionID)
	db.Run("DELETE FROM judgements WHERE submission_id = ?", submissionID)
	for left := count; left > 0; left-- {
		verdict, score, tests := verdicts[random.IntN(len(verdicts))], 0, store.TestResults{}
		if verdict != judge.CompileError {
			score = random.IntN(101)
			for range random.IntN(4) {
				tests = append(tests, judge.TestResult{Name: "secret/01", Verdict: verdict, CPUMillis: random.Int64N(900)})
			}
		}
		id := db.Run(`INSERT INTO judgements (submission_id, version_id, is_current, verdict, score, cpu_millis, memory_kib, created_at,
				hint, fault, compile_output, tests, by_test, mended_score)
			SELECT ?, version_id, ?, ?, ?, ?, ?, ?, '', ?, '', ?, ?, NULLIF(?, 0) FROM problems WHERE id = (SELECT problem_id FROM submissions WHERE id = ?)`,
			submissionID, left == 1, verdict, score, 9*score, 99*score, time.Now().Add(-time.Duration(random.IntN(999))*time.Second).UTC(),
			fmt.Sprint("fault ", score), tests, len(tests) > 0, score/2, submissionID)
		if verdict == judge.WrongAnswer {
			db.Run(`INSERT INTO searches (judgement_id, state, runs, verdict, input, expected, got, remark) VALUES (?, 'found', 1, 'WA', 'ab', '1', '0', '')`, id)
		}
	}
}

func TestNoByteOfAnExamDependsOnAVerdict(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "reads every page many times")
	c := sitetest.NewCup(t)
	db, random, problems := sitetest.OpenDatabase(t, c.Site), rand.New(rand.NewPCG(18, 1)), []string{"word-game", sitetest.StoneGame()}
	sitetest.Must(t, c.Store().SetInContest(t.Context(), "cup", problems[1], true))
	db.Run("UPDATE contests SET ranking = 'oi' WHERE id = 'cup'")
	c.Admin.Post(sitetest.CupAdmin+"/hacks", sitetest.Form("open", "true")).Redirect()
	const notCompiled, submissions = 2, 9
	for i := range submissions {
		c.Judged(c.Record, []string{"ada", "bob"}[i/5], problems[i%2], time.Duration(i+1)*time.Minute, "WA")
	}
	db.Run("UPDATE submissions SET compiled = TRUE WHERE id IN (3, 4, 5)")
	c.Ada.Get("/") // The first page gives the browser its cookie.
	readers := map[string]*sitetest.Client{"": c.Visitor(), "ada": c.Ada}
	for _, at := range []time.Time{c.Clock.Now(), c.Record.EndsAt.Add(time.Hour)} {
		c.Clock.Set(at)
		before, boards := map[string]map[string]string{}, map[string]bool{}
		for round := range 4 {
			for id := int64(1); id <= submissions; id++ {
				switch {
				case id == notCompiled:
					judgeAnew(db, random, id, 1, judge.CompileError)
				case id <= 5:
					judgeAnew(db, random, id, random.IntN(4), testedVerdicts...)
				default:
					judgeAnew(db, random, id, random.IntN(4), append(testedVerdicts, judge.CompileError)...)
				}
			}
			for _, id := range []string{"2", "5"} {
				c.Admin.Post(sitetest.CupAdmin+"/submissions/"+id+"/comment", sitetest.Form("comment", strings.Repeat("Wrong. ", round))).Redirect()
			}
			boards[c.Admin.Get(sitetest.CupBoard+".csv").Body] = true
			for who, reader := range readers {
				after := examBytes(reader, who == "ada")
				maps.Copy(after, apiBytes(sitetest.CallerOf(c.Site, who)))
				for path, body := range before[who] {
					if after[path] != body {
						t.Fatalf("at %v, round %d: for %q, %s depends on a verdict", at, round, who, path)
					}
				}
				before[who] = after
			}
		}
		if len(boards) < 4 {
			t.Errorf("organizers saw only %d boards in 4 rounds", len(boards))
		}
		c.Ada.Get("/submissions/2").Want(http.StatusOK, `data-verdict="CE"`, "it scores 0", `data-standing="replaced"`)
		c.Ada.Get("/submissions/5").Want(http.StatusOK, `id="compiled"`, `data-standing="counts"`)
		c.Ada.Post(sitetest.SubmitWordGame, sitetest.Form("language", "c", "source", "int a;")).Want(http.StatusNotFound)
	}
	judgeAnew(db, random, 5, 1, judge.WrongAnswer)
	c.Admin.Post(sitetest.CupAdmin+"/thaw", nil).Redirect()
	c.Ada.Get("/submissions/5").Want(http.StatusOK, `data-verdict="WA"`, `id="why"`, "Wrong. Wrong.")
	c.Ada.Get("/").Want(http.StatusOK, sitetest.WordGame, "/submissions/5#comment")
}
