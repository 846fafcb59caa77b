package homework_test

import (
	"archive/zip"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAnExamHasMarks(t *testing.T) {
	c := newClass(t)
	const admin = "/admin/contests/final"
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE versions SET max_score = 60 WHERE problem_id = 'echo'")
	c.Contestant("cy")
	other := c.newGroup("7B", "tess", "cy")
	c.submit(c.ada, c.assign(), "word-game", judge.Accepted, 0)
	for id, rule := range map[string]string{"final": "oi", "quiz": "ioi"} {
		c.teacher.Post("/admin/contests/new", sitetest.Form("id", id, "name", id, "start_now", "true", "hours", "3", "rule", rule)).Redirect()
		c.teacher.Post("/admin/contests/"+id+"/entrants", sitetest.Form("group", fmt.Sprint(c.group))).Redirect()
	}
	for _, problem := range []string{"word-game", "echo"} {
		c.teacher.Post(admin+"/problems", sitetest.Form("problem", problem)).Redirect()
	}
	better := c.submit(c.ada, "final", "word-game", judge.Accepted, 100)
	last := c.submit(c.ada, "final", "word-game", judge.WrongAnswer, 75)
	c.submit(c.ada, "final", "echo", judge.Accepted, 30)

	c.wantCSV(c.teacher, admin+"/marks.csv", "ada,,7A,105,160,0,75,30", "bob,,7A,0,160,1,0,0")
	c.wantCSV(c.teacher, "/admin/gradebook.csv", "ada,,7A,205,360,1,105,100", "bob,,7A,0,360,2,0,0", "cy,,7B,0,0,0,,")
	c.teacher.Get(fmt.Sprint("/admin/gradebook?group=", other)).Want(http.StatusOK).Lacks("final")
	c.teacher.Get(admin+"/marks").Want(http.StatusOK, `href="`+last+`"`, ">7A<").Lacks(`href="`+better+`"`, ">7B<", `id="extend"`)
	sent := c.teacher.Get(admin + "/marks.zip").Want(http.StatusOK).Body
	if archive, err := zip.NewReader(strings.NewReader(sent), int64(len(sent))); err != nil || len(archive.File) != 2 || !strings.HasSuffix(archive.File[0].Name, "/A_3.c") {
		t.Errorf("the zip is %v: %v", archive, err)
	}
	c.teacher.Post(admin+"/marks/extend", sitetest.Form("entrant", c.entrant("final", "bob"), "extra_hours", "1")).Want(http.StatusNotFound)
	c.teacher.Get("/admin/contests/quiz/marks.csv").Want(http.StatusNotFound)
	colleague := c.Teacher("cole")
	c.join(c.group, "cole")
	colleague.Get("/admin/gradebook").Want(http.StatusOK).Lacks("final")

	c.teacher.Post(admin+last+"/comment", sitetest.Form("comment", "Test 4 overflows.")).Redirect()
	c.teacher.Get(last).Want(http.StatusOK, "Test 4 overflows.", "once the results are released")
	c.Clock.Set(c.start.Add(4 * time.Hour))
	for _, path := range []string{last, "/", "/submissions"} {
		c.ada.Get(path).Want(http.StatusOK).Lacks("overflows", "#comment")
	}
	c.teacher.Post(admin+"/thaw", nil).Redirect()
	c.ada.Get(last).Want(http.StatusOK, "Test 4 overflows.")
}

func TestAnOwnerComparesOnlyWhatTheyMayRead(t *testing.T) {
	c := newClass(t)
	const path = "/admin/problems/word-game/similarity"
	admin, colleague := c.Organizer(), c.Teacher("cole")
	copies := func(student *sitetest.Client, contestID string) {
		student.Post("/contests/"+contestID+"/problems/word-game/submit", sitetest.Form("language", "c", "source", sitetest.BestRun)).Redirect()
	}
	copies(c.Contestant("stranger"), "practice")
	week1 := c.assign()
	copies(c.ada, week1)
	copies(c.bob, c.assign("name", "Week 2"))
	page, _ := sitetest.Compare(admin, path)
	page.Want(http.StatusOK, "3 submissions were compared", "stranger")

	admin.Post("/admin/problems/word-game/owner", sitetest.Form("username", "tess")).Redirect()
	c.teacher.Get("/admin/problems/word-game").Want(http.StatusOK, path)
	c.teacher.Get(path).Want(http.StatusOK, "Only you see").Lacks("were compared")
	page, groups := sitetest.Compare(c.teacher, path)
	page.Want(http.StatusOK, "2 submissions were compared", "Pair, 100%").Lacks("stranger", "Cluster")
	c.teacher.Get(groups[0]).Want(http.StatusOK, "<bdi>ada", "<bdi>bob")
	admin.Get(path).Want(http.StatusOK, "3 submissions were compared")

	admin.Post("/admin/problems/word-game/owner", sitetest.Form("username", "cole")).Redirect()
	c.teacher.Get(path).Want(http.StatusForbidden)
	colleague.Get(path).Want(http.StatusOK).Lacks("were compared")
	page, _ = sitetest.Compare(colleague, path)
	page.Want(http.StatusOK, "0 submissions were compared")

	copies(c.bob, week1)
	page, _ = sitetest.Compare(c.teacher, "/admin/contests/"+week1+"/similarity")
	page.Want(http.StatusOK, "2 submissions were compared", "Pair, 100%").Lacks("stranger")
}
