package homework_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// exam has a teacher start an OI exam with some problems, and returns the address at which it is managed.
func exam(teacher *sitetest.Client, id, problems string) string {
	teacher.Post("/admin/contests/new", sitetest.Form("name", id, "start_now", "true", "hours", "1", "rule", "oi")).Redirect()
	teacher.Post("/admin/contests/"+id+"/problems", sitetest.Form("problems", problems)).Redirect()
	return "/admin/contests/" + id
}

func TestAStudentOnAJuryGetsNothingOfAnExamsProblem(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	monitor, old := c.Contestant("cy"), c.Contest("old", sitetest.Times{Start: -2 * time.Hour, End: -time.Hour}, "echo")
	c.Judged(old, "bob", "echo", time.Minute, judge.Accepted)
	id := c.assign()
	solved, other := c.submit(c.ada, id, "echo", judge.Accepted, 100), c.submit(c.ada, id, "word-game", judge.Accepted, 0)
	for _, contestID := range []string{id, "old"} {
		c.Organizer().Post("/admin/contests/"+contestID+"/staff", sitetest.Form("username", "cy", "duty", "jury")).Redirect()
	}
	secrets := []string{solved, solved + "/source", "/submissions/1", "/contests/old/problems/echo"}
	for _, address := range secrets {
		monitor.Get(address).Want(http.StatusOK)
	}
	monitor.Get("/admin/contests/"+id+"/marks.zip").Want(http.StatusOK, "/A_3.c", "/B_2.c")

	exam(c.teacher, "final", "echo")
	for _, address := range secrets {
		monitor.Get(address).Want(http.StatusNotFound)
	}
	monitor.Post("/contests/old/problems/echo/submit", sitetest.Form("language", "c", "source", sitetest.RightProgram)).Want(http.StatusNotFound)
	sitetest.CallerOf(c.Site, "cy").Get("/api/contests/old/submissions/1/files").Want(http.StatusNotFound)
	monitor.Get("/admin/contests/"+id+"/marks.zip").Want(http.StatusOK, "/A_3.c").Lacks("/B_2.c")
	monitor.Get(other).Want(http.StatusOK)
	c.teacher.Get(solved).Want(http.StatusOK)
	c.teacher.Get("/admin/contests/"+id+"/marks.zip").Want(http.StatusOK, "/B_2.c")
}

func TestTeachersWhoShareAProblemAreWarned(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	otto, lineup := c.Teacher("otto"), "/admin/contests/"+c.assign()+"/problems"
	c.teacher.Get(lineup).Want(http.StatusOK).Lacks("contest-warning", "hidden everywhere else")
	ottos := exam(otto, "ottos-quiz", "echo") + "/problems"
	otto.Get(ottos).Want(http.StatusOK, "s homework, which has not ended").Lacks("Week 1", "s contest, which")
	// Once otto's exam holds the problem, only an organizer can put it into another.
	final := exam(c.teacher, "final", "word-game") + "/problems"
	c.teacher.Post(final, sitetest.Form("problems", "echo")).Want(http.StatusBadRequest)
	c.teacher.Post(final+"/remove", sitetest.Form("problem", "word-game")).Redirect()
	c.Organizer().Post(final, sitetest.Form("problems", "echo")).Redirect()
	c.teacher.Get(final).
		Want(http.StatusOK, "in the homework Week 1", "s contest, which has not ended").Lacks("ottos-quiz")
	otto.Get(ottos).Want(http.StatusOK, "s contest, which has not ended").Lacks("final")

	// The homework now lists the problem by its label alone, and must still be able to move it and drop it.
	c.teacher.Get(lineup).Want(http.StatusOK, "Another contest holds problem B", `value="-B"`).Lacks(`value="echo"`)
	c.teacher.Post(lineup+"/arrange", sitetest.Form("position.-B", "1", "position.word-game", "2", "reletter", "true")).Redirect()
	c.teacher.Post(lineup+"/remove", sitetest.Form("problem", "-A")).Redirect()
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,0,100,1,0", "bob,,7A,0,100,1,0")
}

func TestATeacherSeesTheirOwnVerdictInAnExamAndComparesAStudentsTries(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	admin := exam(c.teacher, "final", "echo")
	c.teacher.Get(c.submit(c.teacher, "final", "echo", judge.WrongAnswer, 0)).Want(http.StatusOK, `data-verdict="WA"`)
	c.teacher.Post(admin+"/entrants", sitetest.Form("usernames", "ada")).Redirect()
	c.submit(c.ada, "final", "echo", judge.WrongAnswer, 0)
	second := c.submit(c.ada, "final", "echo", judge.Accepted, 100)
	c.teacher.Get(second).Want(http.StatusOK, second+"/compare")
	c.ada.Get(second).Want(http.StatusOK).Lacks(`data-verdict="AC"`, `data-verdict="WA"`)
}
