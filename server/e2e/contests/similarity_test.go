package contests_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestSimilarity(t *testing.T) {
	sitetest.Slow(t, "it makes several accounts")
	cup := sitetest.NewCup(t)
	const path, everywhere = "/admin/contests/cup/similarity", "/admin/problems/word-game/similarity"
	submit := func(who *sitetest.Client, source string) {
		cup.Clock.Set(cup.Store().Now().Add(time.Minute))
		who.Post("/contests/cup/problems/word-game/submit", sitetest.Form("language", "c", "source", source)).Redirect()
	}
	owl, otherOwl, jury := cup.Teammate("owl"), cup.Teammate("owlet"), cup.Contestant("jury")
	cup.Admin.Post("/admin/contests/cup/staff", sitetest.Form("username", "jury", "duty", "jury")).Redirect()
	submit(owl, sitetest.BestRun)
	submit(owl, sitetest.BestRun)
	submit(otherOwl, sitetest.BestRun)
	submit(cup.Bob, "int main() { puts(\"Alice\"); }")
	page, _ := sitetest.Compare(jury, path)
	page.Want(http.StatusOK, "4 submissions were compared", "No submissions are unusually alike")

	submit(cup.Ada, strings.ReplaceAll(sitetest.BestRun, "best", "top")+"int spare(int a) { return a * a; }\n")
	page, groups := sitetest.Compare(jury, path)
	page.Want(http.StatusOK, "Pair, 100%", `data-first="owl"`, "no proof").Lacks("bob")
	if len(groups) != 1 {
		t.Fatalf("the groups are %v", groups)
	}
	sources := jury.Get(groups[0]).Want(http.StatusOK, `data-first="owl"`, "&lt;b&gt;mine", "spare")
	if marked := strings.Join(sitetest.Captures(`(?s)<mark>(.*?)</mark>`, sources.Body), ""); !strings.Contains(marked, "top") || strings.Contains(marked, "spare") {
		t.Errorf("the marked lines are %s", marked)
	}

	submit(cup.Bob, sitetest.BestRun)
	submit(jury, sitetest.RightProgram)
	page, groups = sitetest.Compare(cup.Admin, everywhere)
	page.Want(http.StatusOK, "Cluster of 3")
	cup.Admin.Get(groups[0]).Want(http.StatusOK, "owl", "ada", "bob")
	if len(groups) != 3 {
		t.Errorf("want the cluster and the two pairs that connect it, and not %v", groups)
	}

	teacher := cup.Teacher("teacher")
	for _, refused := range []*sitetest.Response{
		cup.Ada.Get(path), cup.Ada.Get(path + "/sources"), teacher.Get(path), teacher.Post(path, sitetest.Form()), jury.Get(everywhere), jury.Get(groups[0]),
	} {
		refused.Want(http.StatusForbidden)
	}
	cup.Admin.Get("/admin/audit").Want(http.StatusOK, "Compared submissions")
}
