package homework_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAMarkThatAwaitsJudgingSaysSo(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "it starts a site")
	c := newClass(t)
	id := c.assign()
	admin := "/admin/contests/" + id
	c.submit(c.ada, id, "word-game", judge.JudgeError, 0)
	c.submit(c.bob, id, "word-game", judge.JudgeError, 0)
	c.submit(c.bob, id, "word-game", judge.Accepted, 0) // The error can add nothing to this.
	c.Clock.Set(c.start.Add(time.Hour))
	c.submit(c.ada, id, "word-game", judge.Accepted, 0)
	c.teacher.Get(admin+"/marks").Want(http.StatusOK, `id="pending"`, `waiting">80 late`)
	c.wantCSV(c.teacher, admin+"/marks.csv", "ada,,7A,80,200,1,80,0,A", "bob,,7A,100,200,1,100,0,")
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,80,200,1,80,Week 1", "bob,,7A,100,200,1,100,")

	rejudge := c.teacher.Post(admin+"/rejudge", sitetest.Form("verdict", "JE")).Redirect()
	c.judge(judge.Accepted, 0)
	c.judge(judge.Accepted, 0)
	c.teacher.Post(rejudge+"/apply", nil).Redirect()
	c.teacher.Get("/admin/gradebook").Want(http.StatusOK).Lacks(`id="pending"`)
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,100,200,1,100", "bob,,7A,100,200,1,100")
}

func TestTheLastSubmissionOfAnExamCountsWhateverBecomesOfIt(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "it starts a site")
	c := newClass(t)
	admin := exam(c.teacher, "final", "word-game echo")
	c.teacher.Post(admin+"/entrants", sitetest.Form("usernames", "ada bob")).Redirect()
	c.submit(c.ada, "final", "word-game", judge.Accepted, 100)
	c.submit(c.ada, "final", "echo", judge.Accepted, 100)
	broken, failed := c.submit(c.ada, "final", "word-game", judge.CompileError, 0), c.submit(c.ada, "final", "echo", judge.JudgeError, 0)
	c.submit(c.bob, "final", "word-game", judge.Accepted, 100)
	final, err := c.Store().Contest(t.Context(), "final")
	sitetest.Must(t, err)
	c.Judged(final, "bob", "word-game", time.Hour, judge.WrongAnswer)
	c.Judged(final, "bob", "echo", time.Hour-time.Microsecond, "")

	c.Clock.Set(final.EndsAt.Add(time.Minute))
	c.teacher.Get(admin).Want(http.StatusOK, "Release the results")
	c.teacher.Post(admin+"/thaw", nil).Redirect()
	c.wantCSV(c.teacher, admin+"/marks.csv", "ada,,7A,0,200,0,0,0,B", "bob,,7A,100,200,0,100,0,B")
	c.ada.Get(broken).Want(http.StatusOK, "earns no points").Lacks("as a try")
	c.ada.Get(failed).Want(http.StatusOK, "until staff rejudge").Lacks("as a try")
	c.judge(judge.Accepted, 30)
	c.wantCSV(c.teacher, admin+"/marks.csv", "ada,,7A,0,200,0,0,0,B", "bob,,7A,130,200,0,100,30,")
}

func TestACollectedSourceStaysInItsEntrantsWindow(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "it starts a site")
	c := newClass(t)
	admin := exam(c.teacher, "final", "word-game")
	c.teacher.Post(admin+"/entrants", sitetest.Form("usernames", "ada bob")).Redirect()
	c.teacher.Post(admin+"/exam", sitetest.Form("minutes", "30")).Redirect()
	handIn := func(name string) {
		t.Helper()
		c.teacher.Upload(admin+"/collected", sitetest.Form("store", "true"), "exam.zip", sitetest.Files{name: sitetest.RightProgram}.Zip()).
			Want(http.StatusOK, "New sources: 1.")
		c.judge(judge.Accepted, 100)
	}
	handIn("ada/A.c")
	c.Clock.Set(c.start.Add(10 * time.Minute))
	c.ada.Post("/contests/final/start", nil).Redirect()

	// Extra time that was given by mistake takes bob's source with it, until the zip is sent again.
	extra := admin + "/entrants/" + c.entrant("final", "bob") + "/extra"
	c.bob.Post("/contests/final/start", nil).Redirect()
	c.teacher.Post(extra, sitetest.Form("minutes", "20")).Redirect()
	c.Clock.Set(c.start.Add(2 * time.Hour))
	handIn("bob/A.c")
	c.teacher.Post(extra, sitetest.Form("minutes", "0")).Redirect()
	handIn("bob/A.c")
	c.wantCSV(c.teacher, admin+"/marks.csv", "ada,,7A,100,100,0,100", "bob,,7A,100,100,0,100")
}
