package bank_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var form = sitetest.Form

// bankSite has the problems 10 to 13 after the nine built-in ones. Their ids are flow, knap, path and 10.
func bankSite(t *testing.T) (site *sitetest.Site, organizer, ada *sitetest.Client) {
	site = sitetest.Start(t, sitetest.Config(t, 0))
	contents, err := blobs.Open(t.TempDir()) // These problems have no files.
	sitetest.Must(t, err)
	for _, problem := range []problems.Problem{
		{ID: "flow", Titles: map[string]string{"en": "Pipes", "zh": "水管"}, Tags: []string{"Graphs", "mincut"}, Source: "NOI 2009", Difficulty: 8},
		{ID: "knap", Titles: map[string]string{"en": "Bags"}, Tags: []string{"dp"}, Source: "Cup <b>", Difficulty: 2},
		{ID: "path", Titles: map[string]string{"en": "Roads"}, Tags: []string{"graphs", "dp"}, Source: "NOI 2011", Difficulty: 5},
		{ID: "10", Titles: map[string]string{"en": "Digits"}},
	} {
		problem.Limits = problems.Limits{Time: time.Second, MemoryMiB: 64, OutputMiB: 8}
		_, err := catalog.New(site.Store(), contents).Add(t.Context(), &catalog.Draft{Problem: &problem}, store.InPractice)
		sitetest.Must(t, err)
	}
	return site, site.Organizer(), site.Contestant("ada")
}

// wantListed checks the numbers that a page lists, in order.
func wantListed(t *testing.T, client *sitetest.Client, path, want string) *sitetest.Response {
	t.Helper()
	page := client.Get(path).Want(http.StatusOK)
	if got := strings.Join(sitetest.Captures(`class="letter">(\d+)<`, page.Body), " "); got != want {
		t.Errorf("%s lists %q, want %q", path, got, want)
	}
	return page
}

func inBulk(organizer *sitetest.Client, do string, ids []string, fields ...string) *sitetest.Response {
	values := form(append(fields, "do", do)...)
	values["problem"] = ids
	return organizer.Get(organizer.Post("/admin/bank", values).Redirect())
}

func TestProblemsAreSearchedFilteredAndSorted(t *testing.T) {
	t.Parallel()
	site, organizer, ada := bankSite(t)
	for _, verdict := range []judge.Verdict{"WA", "CE", "WA", "AC", "WA"} {
		site.Judged(sitetest.PracticeOf(), "ada", "flow", time.Minute, verdict)
	}
	site.Judged(sitetest.PracticeOf(), "admin", "knap", time.Minute, "AC")
	site.Judged(sitetest.PracticeOf(), "ada", "path", time.Minute, "WA")
	wantListed(t, ada, "/?q=水管", "10").Want(http.StatusOK, "33%", "You have solved 1 of 13")
	for query, want := range map[string]string{
		"q=noi+ＧＲＡＰＨ": "10 12", "q=%2311": "11", "q=10": "10 13", "q=%25": "", "tag=GRAPHS": "10 12", "tag=graph": "", "source=2011": "12",
		"difficulty=1-5": "11 12", "difficulty=8": "10", "rate=0-33": "10 12", "rate=100": "11", "status=tried": "12", "tag=dp&status=solved": "",
		"tag=dp&sort=-number": "12 11", "source=o&sort=difficulty": "12 10", "rate=0-100&sort=-rate": "11 10 12", "rate=0-100&sort=solvers": "12 10 11",
		"difficulty=1-10&sort=source": "11 10 12", "difficulty=1-10&sort=-tag": "10 12 11", "sort=-difficulty": "10 12 11 1 2 3 4 5 6 7 8 9 13",
	} {
		wantListed(t, ada, "/?"+query, want).Lacks("<b>")
	}
	for _, query := range []string{"sort=age", "rate=high", "difficulty=1-x", "q=" + strings.Repeat("a", 201)} {
		ada.Get("/?" + query).Want(http.StatusBadRequest)
		organizer.Post("/admin/bank?"+query, form("do", "delete", "all", "true")).Want(http.StatusBadRequest)
	}

	ada.Post("/tags", form("hide", "true")).Redirect()
	wantListed(t, ada, "/?q=graphs", "10").Want(http.StatusOK, "?tag=mincut", "Show all tags")
	wantListed(t, ada, "/?q=roads", "12").Lacks("?tag=")
	ada.Get("/contests/practice/problems/path").Want(http.StatusOK, "12. Roads", "<details><summary><small>Tags", "NOI 2011")
}

func TestNothingTellsOfASecretProblem(t *testing.T) {
	t.Parallel()
	site, organizer, ada := bankSite(t)
	site.Judged(sitetest.PracticeOf(), "ada", "flow", time.Minute, "AC")
	only := organizer.Post("/admin/lists/new", form("title", "Cuts", "problems", "flow")).Redirect()
	mixed := organizer.Post("/admin/lists/new", form("title", "Mixed", "problems", "#12，flow\r\n11 path")).Redirect()
	wantListed(t, ada, mixed, "12 10 11").Want(http.StatusOK, "You have solved 1 of 3")
	wantSecret := func() {
		t.Helper()
		for _, client := range []*sitetest.Client{ada, site.Visitor()} {
			for _, path := range []string{"/?q=%2310", "/?q=pipe", "/?q=minc", "/?source=09", "/?difficulty=8", "/?rate=1-100", "/?status=solved", "/lists"} {
				wantListed(t, client, path, "").Lacks("flow", "Pipes", "mincut", "NOI 2009", "Cuts", "raphs (2)", "Graphs")
			}
			wantListed(t, client, mixed, "12 11")
			client.Get(only).Want(http.StatusNotFound)
			client.Get("/problems/10").Want(http.StatusNotFound)
		}
		ada.Get("/lists").Want(http.StatusOK, "You have solved 0 of 2")
	}
	inBulk(organizer, "hide", []string{"flow"})
	wantSecret()
	inBulk(organizer, "show", []string{"flow"})
	if target := ada.Get("/problems/10").Redirect(); target != "/contests/practice/problems/flow" {
		t.Errorf("the number leads to %s", target)
	}
	ada.Get("/api/contests/practice/problems/flow").Want(http.StatusOK, `"label":"J"`)

	cup := site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "flow")
	wantSecret()
	site.Reschedule(cup, sitetest.Times{Start: -time.Hour, Freeze: -30 * time.Minute, End: time.Hour})
	site.Judged(cup, "ada", "flow", 40*time.Minute, "WA")
	wantSecret()
	ada.Get("/contests/cup/problems/flow").Want(http.StatusOK, "A. Pipes").Lacks("mincut", "NOI 2009", "Difficulty")
	ada.Get("/contests/cup?q=mincut").Want(http.StatusOK).Lacks("Pipes")
	site.Clock.Set(site.Clock.Now().Add(2 * time.Hour)) // It has ended, and is still frozen.
	wantListed(t, site.Visitor(), "/?rate=100", "10")
	ada.Get("/admin/bank").Want(http.StatusForbidden)

	sitetest.OpenDatabase(t, site).Run("UPDATE contests SET board_audience = 'staff' WHERE id = 'practice'")
	wantListed(t, ada, "/?q=pipes", "10").Lacks("100%", "Solved by", "Acceptance")
	ada.Get("/?sort=rate").Want(http.StatusForbidden)
}

func TestOrganizersChangeProblemsInBulk(t *testing.T) {
	t.Parallel()
	site, organizer, ada := bankSite(t)
	organizer.Post("/admin/problems/new", form("title", "Idea")).Redirect()
	inBulk(organizer, "tag", []string{"knap", "10", "gone"}, "tags", "easy，DP").Want(http.StatusOK, "Problems tagged: 2.")
	organizer.Post("/admin/bank?tag=dp", form("do", "untag", "tags", "Graphs", "all", "true")).Redirect()
	inBulk(organizer, "difficulty", []string{"10"}, "difficulty", "1")
	inBulk(organizer, "source", []string{"10"}, "source", " Old  book ")
	wantListed(t, ada, "/?tag=dp", "11 12 13")
	wantListed(t, ada, "/?tag=graphs", "10")
	wantListed(t, ada, "/?tag=easy&difficulty=1&source=old+book", "13")
	organizer.Post("/admin/bank", form("do", "tag", "problem", "knap", "tags", strings.Repeat("x", 51))).Want(http.StatusBadRequest)
	organizer.Post("/admin/bank", form("do", "hide")).Want(http.StatusBadRequest)
	organizer.Post("/admin/problems/knap/description", form("seen.tags", "dp", "tags", "greedy")).Want(http.StatusConflict)
	organizer.Post("/admin/problems/knap/description", form("seen.tags", "dp", "tags", "dp", "difficulty", "3")).Redirect()
	organizer.Get("/admin/problems/knap").Want(http.StatusOK, `value="dp, easy"`, `value="3" selected`).Lacks("Version 2")

	list := organizer.Post("/admin/lists/new", form("title", "Week 1", "problems", "path")).Redirect()
	seen := sitetest.Captures(`name="seen" value="(\w+)"`, organizer.Get("/admin"+list).Body)[0]
	inBulk(organizer, "list", []string{"10", "path", "knap"}, "list", "1")
	wantListed(t, ada, list, "12 11 13")
	organizer.Post("/admin"+list, form("title", "Week 2", "problems", "path", "seen", seen)).Want(http.StatusConflict, "Week 2")
	organizer.Post("/admin"+list, form("title", "Week 2", "problems", "path nope #99")).Want(http.StatusBadRequest, "nope, #99")

	site.Judged(sitetest.PracticeOf(), "ada", "path", time.Minute, "WA")
	inBulk(organizer, "show", []string{"idea"}).Want(http.StatusOK, "published version: 1")
	inBulk(organizer, "delete", []string{"path", "10", "idea", "word-game"}).Want(http.StatusOK, "Problems deleted: 2. Only hidden: 2.")
	organizer.Post("/admin/problems/new", form("title", "Idea")).Redirect()
	wantListed(t, organizer, "/admin/bank?state=hidden", "15 12 1")
	wantListed(t, ada, list, "11")
	organizer.Get("/admin/audit").Want(http.StatusOK, "Deleted problems")
	organizer.Post("/admin"+list+"/delete", nil).Redirect()
	ada.Get(list).Want(http.StatusNotFound)
}

func TestAContestsProblemsAreFoundOrPasted(t *testing.T) {
	t.Parallel()
	site, organizer, _ := bankSite(t)
	site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "path")
	const picker = "/admin/contests/cup/problems"
	wantListed(t, organizer, picker+"?q=graphs", "10")
	organizer.Post(picker, form("problems", "knap nope")).Want(http.StatusBadRequest, "numbers: nope", ">knap nope</textarea>")
	organizer.Post(picker, form("problems", "10, #10\n11 path")).Redirect()
	if got := sitetest.Captures(`name="label\.(\w+)"`, organizer.Get(picker).Body); strings.Join(got, " ") != "path 10 flow knap" {
		t.Errorf("the contest has %v", got)
	}
}

func TestALimitOrATitleChangesInOneStep(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	organizer, amend := site.Organizer(), sitetest.AdminWordGame+"/amend"
	organizer.Post(sitetest.AdminWordGame+"/draft", form("from", "1", "tests", "keep")).Redirect()
	settings := sitetest.AdminWordGame + "/draft/settings"
	organizer.Post(settings, form("title.en", "Own title", "title.zh", "旧", "time", "3", "memory", "100", "output", "8")).Redirect()

	organizer.Post(amend, form("time", "61")).Want(http.StatusBadRequest)
	organizer.Post(amend, form("time", "3", "seen", "1")).Redirect()
	organizer.Post(amend, form("time", "1.5", "memory", "128", "title.en", "Words", "seen", "1")).Redirect()
	organizer.Post(amend, form("time", "2", "seen", "1")).Want(http.StatusConflict)
	organizer.Get(sitetest.AdminWordGame).Want(http.StatusOK, "Version 2").Lacks("Version 3")
	site.Visitor().Get(sitetest.WordGame).Want(http.StatusOK, "1. Words", "128 MiB", "/play")
	site.Visitor().Get("/api/contests/practice/problems/word-game").Want(http.StatusOK, `"time_limit":1.5`)
	organizer.Get(settings).Want(http.StatusOK, `value="1.5"`, `value="100"`, `value="Own title"`)
	before, err := site.Store().VersionByNumber(t.Context(), "word-game", 1)
	sitetest.Must(t, err)
	after, err := site.Store().VersionByNumber(t.Context(), "word-game", 2)
	if sitetest.Must(t, err); after.TestCount != before.TestCount || after.Titles["zh"] != before.Titles["zh"] {
		t.Errorf("version 1 is %v, and version 2 %v", before, after)
	}
	for query, chosen := range map[string]url.Values{"": form("problem", "word-game"), "?q=words": form("all", "true")} {
		chosen.Set("do", "download")
		organizer.Get(organizer.Post("/admin/bank"+query, chosen).Redirect()).Want(http.StatusOK, "word-game.zip").Lacks("stone-row.zip")
	}
}

func TestImportingAgainKeepsAChangedLimitAndTheSitesDescription(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	files := sitetest.Files{"problem.yaml": "pid: echo\ntitle: Echo\ntag: [old]", "testdata/1.in": "1\n", "testdata/1.out": "1\n"}
	sitetest.MustImport(t, site, files, false)
	organizer, page := site.Organizer(), "/admin/problems/echo"
	organizer.Post("/admin/bank", form("problem", "echo", "do", "untag", "tags", "old")).Redirect()
	organizer.Post(page+"/amend", form("time", "2.5")).Redirect()
	if again := sitetest.MustImport(t, site, files, false); again.Changed || again.Version != 2 {
		t.Errorf("got %+v", again)
	}
	organizer.Get(page).Want(http.StatusOK, `value="2.5"`).Lacks(`value="old"`)

	organizer.Post(page+"/draft", form("from", "2", "tests", "keep")).Redirect()
	settings, fields := page+"/draft/settings", form("title.en", "Echo", "time", "1", "memory", "64", "output", "8")
	organizer.Post(settings, fields).Redirect()
	organizer.Get(settings).Want(http.StatusOK, `value="spacing_hydro" selected`)
	fields.Set("spacing", "spacing_cms")
	organizer.Post(settings, fields).Redirect()
	organizer.Get(settings).Want(http.StatusOK, `value="spacing_cms" selected`)
}
