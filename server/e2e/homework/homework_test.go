package homework_test

import (
	"fmt"
	"html"
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const practiceCSV = "/contests/practice/scoreboard.csv?sparse=true"

func TestDeadlineLateWindowAndExtension(t *testing.T) {
	c := newClass(t)
	id := c.assign()
	admin := "/admin/contests/" + id
	c.ada.Get(c.submit(c.ada, id, "word-game", judge.Accepted, 0)).Want(http.StatusOK, "before the deadline")
	partial := c.submit(c.ada, id, "echo", judge.Accepted, 90)
	c.ada.Get("/").Want(http.StatusOK, `id="due"`, "Week 1", "1 / 2")

	c.Clock.Set(c.start.Add(time.Hour))
	c.submit(c.ada, id, "echo", judge.Accepted, 100) // It earns 80, so the 90 stay.
	c.bob.Get(c.submit(c.bob, id, "word-game", judge.Accepted, 0)).Want(http.StatusOK, "20% fewer")
	c.bob.Get("/").Want(http.StatusOK, "Overdue")
	c.Clock.Set(c.start.Add(2 * time.Hour))
	c.submit(c.bob, id, "echo", judge.Accepted, 30)
	c.bob.Get("/").Lacks(`id="due"`)
	c.wantCSV(c.teacher, admin+"/marks.csv", "ada,,7A,190,200,0,100,90", "bob,,7A,80,200,1,80,0")
	c.teacher.Get(admin+"/marks").Want(http.StatusOK, `href="`+partial+`"`, "80 late")
	c.teacher.Get(admin+"/marks?not_done=true").Want(http.StatusOK, "bob").Lacks("<bdi>ada")

	c.teacher.Post(admin+"/marks/extend", sitetest.Form("entrant", c.entrant(id, "bob"), "extra_hours", "1")).Redirect()
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,190,200,0,190", "bob,,7A,124,200,1,124")
	c.bob.Get("/").Want(http.StatusOK, `id="due"`)
	c.ada.Get("/").Lacks(`id="due"`)

	// Moving the deadline moves the extension with it, and a form that was opened before cannot undo that.
	seen := html.UnescapeString(sitetest.Captures(`name="seen" value="([^"]+)"`, c.teacher.Get(admin+"/homework").Body)[0])
	dueIn := func(after time.Duration) *sitetest.Response {
		return c.teacher.Post(admin+"/homework", c.form("seen", seen, "deadline", c.start.Add(after).UTC().Format(contest.WallLayout)))
	}
	dueIn(90 * time.Minute).Redirect()
	dueIn(3 * time.Hour).Want(http.StatusConflict)
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,200,200,0,200", "bob,,7A,130,200,1,130")

	// A homework that has ended can be made longer, but not shorter.
	c.Clock.Set(c.start.Add(5 * time.Hour))
	c.submit(c.bob, id, "echo", judge.Accepted, 100)
	c.Clock.Set(c.start.Add(24 * time.Hour))
	c.teacher.Post(admin+"/homework", c.form()).Want(http.StatusBadRequest)
	c.teacher.Post(admin+"/homework", c.form("late_hours", "4")).Redirect()
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,190,200,0,190", "bob,,7A,180,200,0,180")
}

func TestASolveCountsInPracticeToo(t *testing.T) {
	c := newClass(t)
	id, visitor := c.assign(), c.Visitor()
	visitor.Get(sitetest.WordGame).Want(http.StatusOK).Lacks("Week 1")
	c.wantCSV(visitor, practiceCSV)
	c.submit(c.ada, id, "word-game", judge.Accepted, 0)
	c.bob.Get(sitetest.WordGame).Want(http.StatusOK, "Week 1", "counts for this homework")
	c.submit(c.bob, "practice", "word-game", judge.Accepted, 0)
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,100,200,1,100", "bob,,7A,100,200,1,100")
	c.wantCSV(visitor, practiceCSV, "1,ada,,1", "2,bob,,1")
	totals, err := c.Store().CountTotals(t.Context(), []string{"word-game"})
	if judged := sitetest.AskDatabase[int](t, c.Site, "SELECT COUNT(*) FROM judgements"); err != nil || totals[0].Solvers != 2 || judged != 2 {
		t.Errorf("practice counts %v (%v) from %d judgements, want two solvers from two", totals, err, judged)
	}

	rejudge := c.teacher.Post("/admin/contests/"+id+"/rejudge", sitetest.Form("problem", "word-game")).Redirect()
	c.judge(judge.WrongAnswer, 0)
	c.judge(judge.Accepted, 0)
	c.wantCSV(visitor, practiceCSV, "1,ada,,1", "2,bob,,1")
	c.teacher.Post(rejudge+"/apply", nil).Redirect()
	c.wantCSV(visitor, practiceCSV, "1,bob,,1", "2,ada,,0")

	// A second homework with the problem takes the submissions of whoever has solved it for the first.
	c.assign("name", "Week 2", "deadline", c.start.Add(2*time.Hour).UTC().Format(contest.WallLayout))
	c.ada.Get(sitetest.WordGame).Want(http.StatusOK, "Week 1")
	c.bob.Get(sitetest.WordGame).Want(http.StatusOK, "Week 2")
}

func TestAHomeworkKeepsItsVersionsAndTheLimitsOfPractice(t *testing.T) {
	c := newClass(t)
	admin := "/admin/contests/" + c.assign()
	sitetest.MustImport(t, c.Site, sitetest.EchoPackage().With(sitetest.Files{"statement/problem.en.md": "Say it once more.\n"}), false)
	c.Visitor().Get(sitetest.EchoPage).Want(http.StatusOK, "Say it once more.")
	c.ada.Get(sitetest.EchoPage).Want(http.StatusOK).Lacks("Say it once more.")
	c.teacher.Get(admin+"/problems").Want(http.StatusOK, "Move to version 2").Lacks("/compare", "/factors")
	c.teacher.Post(admin+"/problems/version", sitetest.Form("problem", "echo", "version", "2")).Redirect()
	c.ada.Get(sitetest.EchoPage).Want(http.StatusOK, "Say it once more.")
	c.teacher.Post(admin+"/problems/factors", sitetest.Form("factor.c", "2")).Want(http.StatusConflict, "no time factors")
}

func TestWhatAHomeworkKeepsBack(t *testing.T) {
	c := newClass(t)
	id, outsider, other := c.assign("offers_help", ""), c.Contestant("eve"), c.Teacher("otto")
	home, admin := "/contests/"+id, "/admin/contests/"+id
	c.newGroup("7B", "otto", "eve", "ada")
	for _, client := range []*sitetest.Client{c.Visitor(), outsider, other} {
		client.Get(home).Want(http.StatusNotFound)
		client.Get("/contests").Lacks("Week 1")
	}
	c.ada.Get(home + "/scoreboard").Want(http.StatusForbidden)
	c.ada.Get(admin + "/marks.csv").Want(http.StatusForbidden)
	other.Get(admin + "/marks.zip").Want(http.StatusForbidden)
	other.Get(fmt.Sprint("/admin/gradebook?group=", c.group)).Want(http.StatusNotFound)
	other.Post("/admin/homework/new", c.form()).Want(http.StatusBadRequest, "only your own")
	c.wantCSV(other, "/admin/gradebook.csv", "ada,,7B,0,0,0", "eve,,7B,0,0,0")
	c.teacher.Post(admin+"/access", sitetest.Form("board_audience", "entrants")).Redirect()
	wrong := c.submit(c.ada, id, "word-game", judge.WrongAnswer, 0)
	c.bob.Get(home+"/scoreboard").Want(http.StatusOK, "ada")
	c.bob.Get(wrong).Want(http.StatusNotFound)

	c.ada.Post(wrong+"/counterexample", nil).Want(http.StatusForbidden, "homework of yours")
	c.ada.Get(sitetest.WordGame + "/editorial").Want(http.StatusForbidden)
	outsider.Get(sitetest.WordGame + "/editorial").Want(http.StatusOK)
	c.teacher.Post(admin+"/homework", c.form()).Redirect()
	c.ada.Get(sitetest.WordGame + "/editorial").Want(http.StatusOK)

	c.submit(c.ada, id, "echo", judge.Accepted, 30)
	c.Contest("final", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "echo")
	for _, client := range []*sitetest.Client{c.ada, c.teacher} {
		client.Get(home + "/problems/echo").Want(http.StatusNotFound)
		client.Get(home).Want(http.StatusOK, "Not available for now").Lacks("Echo chamber")
		client.Get("/api/contests/" + id + "/problems").Lacks("Echo chamber")
	}
	c.teacher.Get(admin+"/marks").Want(http.StatusOK, "Another contest holds problem B", "30 / 200").Lacks("Echo chamber")
}

func TestTheTeacherChoosesWhetherCounterexamplesAreOffered(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "searches for a failing input")
	c := newClass(t)
	c.Restart(1)
	id := c.assign()
	wrong := c.ada.Post("/contests/"+id+"/problems/word-game/submit", sitetest.Form("language", "c", "source", sitetest.WrongProgram)).Redirect()
	c.ada.AwaitVerdict(wrong, "WA").Want(http.StatusOK, "Find a small failing input")
	c.ada.Post(wrong+"/counterexample", nil).Redirect()
	c.ada.Get(wrong+"/counterexample/events").Want(http.StatusOK, `"final":true`)
	c.ada.Get(wrong).Want(http.StatusOK, `id="counterexample"`)

	// Even one that was found is then kept back, until the late window has closed.
	c.teacher.Post("/admin/contests/"+id+"/homework", c.form("offers_help", "")).Redirect()
	c.Clock.Set(c.start.Add(90 * time.Minute))
	c.ada.Get(wrong).Want(http.StatusOK).Lacks(`id="counterexample"`, "Find a small failing input")
	c.ada.Get(wrong + "/counterexample/events").Want(http.StatusForbidden)
	c.Clock.Set(c.start.Add(2 * time.Hour))
	c.ada.Get(wrong).Want(http.StatusOK, `id="counterexample"`)
}

func TestHomeworkFollowsTheGroup(t *testing.T) {
	c := newClass(t)
	c.Organizer().Post("/admin/lists/new", sitetest.Form("title", "Games", "problems", "2 1")).Redirect()
	for field, value := range map[string]string{"name": " ", "group": "", "problems": "nothing", "deadline": "2001-01-01T00:00", "late_percent": "101", "late_days": "x"} {
		c.teacher.Post("/admin/homework/new", c.form(field, value)).Want(http.StatusBadRequest, `role="alert"`, `id="homework"`)
	}
	id, cy := c.assign("list", "1"), c.Contestant("cy")
	c.Contestant("dee")
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE users SET team = 'Owls' WHERE username IN ('cy', 'dee')")
	c.join(c.group, "cy")
	cy.Get("/").Want(http.StatusOK, "Week 1", "0 / 3")
	c.submit(c.ada, id, "word-game", judge.Accepted, 0)
	for _, name := range []string{"ada", "bob"} {
		c.teacher.Post(fmt.Sprint("/admin/groups/", c.group), sitetest.Form("remove", fmt.Sprint(c.AccountID(name)))).Redirect()
	}
	c.bob.Get("/contests/" + id).Want(http.StatusNotFound)
	c.wantCSV(c.teacher, "/admin/contests/"+id+"/marks.csv", "ada,,,100,300,1,0,100,0", "cy,,7A,0,300,1,0,0,0")
	c.teacher.Post("/admin/contests/"+id+"/settings", sitetest.Form("name", "Cup", "rule", "icpc", "hours", "2", "start_now", "true")).Want(http.StatusConflict)

	c.Clock.Set(c.start.Add(3 * time.Hour))
	c.join(c.group, "dee")
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "cy,,7A,0,300,1,0", "dee,,7A,0,0,0,")
}
