package access_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestATeacherReachesOnlyTheirOwnProblems(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	li, wu := cup.Teacher("li"), cup.Teacher("wu")
	pairs := func(answer string) string {
		return sitetest.Files{"1.in": "1\n", "1.out": answer + "\n", "domjudge-problem.ini": "timelimit=1\n"}.Zip()
	}
	for owner, id := range map[*sitetest.Client]string{li: "lis-sum", wu: "wus-sum", cup.Admin: "final-sum"} {
		owner.Post(owner.Upload("/admin/problems", nil, id+".zip", pairs("secret-of-"+id)).Redirect()+"/publish", nil).Redirect()
	}
	li.Post("/admin/problems/new", form("title", "Lis draft")).Redirect()
	li.Get("/admin/problems/lis-draft/draft/statement").Want(http.StatusOK)
	for _, path := range []string{"/admin", "/admin/bank", "/admin/bank?q=sum", "/admin/problems.zip"} {
		li.Get(path).Want(http.StatusOK, "lis-sum").Lacks("wus-sum", "final-sum", "word-game", "/admin/audit")
	}
	li.Get("/admin/problems.zip?problem=final-sum").Want(http.StatusForbidden)
	li.Get("/admin/problems/final-sum/versions/1/package").Want(http.StatusForbidden)
	li.Post("/admin/bank", form("do", "show", "problem", "final-sum")).Want(http.StatusBadRequest)
	li.Post("/admin/bank", form("do", "list", "list", "1", "problem", "lis-sum")).Want(http.StatusForbidden)
	newcomer := cup.Teacher("new")
	newcomer.Get("/admin/problems.zip").Want(http.StatusNotFound)
	newcomer.Get("/admin").Want(http.StatusOK, "no problems of your own").Lacks("keep_testlib")
	for _, path := range []string{"/admin", "/admin/import", "/admin/problems/lis-sum"} {
		cup.Admin.Get(path).Want(http.StatusOK, "keep_testlib")
	}

	// A matching id is no way into someone else's problem, nor a way to be handed their tests.
	for uploader, id := range map[*sitetest.Client]string{li: "final-sum", wu: "lis-sum", cup.Admin: "wus-sum"} {
		uploader.Upload("/admin/problems", nil, id+".zip", pairs("other")).Want(http.StatusConflict, "Someone else")
		cup.Admin.Get("/admin/problems/" + id + "/versions/2").Want(http.StatusNotFound)
	}
	li.Upload("/admin/problems", nil, "lis-sum.zip", pairs("other")).Redirect()
	li.Upload("/admin/problems", nil, "many.zip", sitetest.Files{"a.zip": pairs("a"), "b.zip": pairs("b")}.Zip()).Want(http.StatusForbidden, "several problems")

	for _, id := range []string{"one", "two"} {
		li.Post("/admin/contests/new", form("name", id, "start_now", "true", "hours", "1", "rule", "icpc")).Redirect()
		picker := "/admin/contests/" + id + "/problems"
		li.Get(picker).Want(http.StatusOK, "lis-sum", sitetest.StoneGame()).Lacks("wus-sum", "final-sum", "word-game")
		for _, secret := range []string{"final-sum", "wus-sum", "word-game"} { // The cup holds the last.
			li.Post(picker, form("problem", secret)).Want(http.StatusBadRequest)
			li.Post(picker, form("problems", secret)).Want(http.StatusBadRequest)
		}
		li.Post(picker, form("problems", "lis-sum "+sitetest.StoneGame())).Redirect()
	}

	// To have used a problem once gives no way into it while someone else's contest holds it.
	cup.Clock.Set(cup.Clock.Now().Add(2 * time.Hour))
	cup.Contest("final", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, sitetest.StoneGame())
	li.Post("/admin/contests/new", form("name", "three", "start_now", "true", "hours", "1", "rule", "icpc")).Redirect()
	li.Post("/admin/contests/three/problems", form("problem", sitetest.StoneGame())).Want(http.StatusBadRequest)

	li.Post("/admin/problems/lis-sum/owner", form("username", "wu")).Want(http.StatusForbidden)
	cup.Admin.Post("/admin/problems/lis-sum/owner", form("username", "ada")).Want(http.StatusBadRequest)
	cup.Admin.Post("/admin/problems/lis-sum/owner", form("username", "wu")).Redirect()
	li.Get("/admin/problems/lis-sum").Want(http.StatusForbidden)
	wu.Get("/admin/problems/lis-sum").Want(http.StatusOK)
}
