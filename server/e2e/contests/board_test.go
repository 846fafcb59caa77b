package contests_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestNamesStayTextOnTheBoardAndInExports(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: -2 * time.Hour, End: -time.Hour}, "word-game")
	site.Contestant("ada")
	site.Contestant("bob")
	site.Judged(contest, "ada", "word-game", time.Minute, "WA")
	site.Judged(contest, "ada", "word-game", 7*time.Minute, "AC")
	site.Judged(contest, "bob", "word-game", 5*time.Minute, "AC")
	db, organizer := sitetest.OpenDatabase(t, site), site.Organizer()
	db.Run("UPDATE entrants SET name = '=1+1', organization = '北大;@x' WHERE name = 'ada'")
	db.Run(`UPDATE entrants SET name = '<i>"b"', organization = '<i>', unofficial = TRUE WHERE name = 'bob'`)
	want := "\uFEFFRank,Name,Organization,Solved,Penalty,A minute,A tries,A pending\r\n" +
		`,"<i>""b""",<i>,1,5,5,1,0` + "\r\n1,'=1+1,北大;'@x,1,27,7,2,0\r\n"
	if got := site.Visitor().Get(sitetest.CupBoard + ".csv").Body; got != want {
		t.Errorf("the CSV file is %q, want %q", got, want)
	}
	for _, path := range []string{sitetest.CupBoard + "?entrant=2&q=%3Ci%3E", sitetest.CupBoard + ".html", sitetest.CupBoard + "/projector", "/admin/contests/cup/reveal"} {
		organizer.Get(path).Want(http.StatusOK, "&lt;i&gt;", "Unofficial").Lacks("<i>")
	}
	organizer.Get(sitetest.CupBoard+".html").Want(http.StatusOK, "<style>", "penalty 7 &#43; 20 = 27").Lacks("href=", "src=", "url(")
	organizer.Get(sitetest.CupBoard+"?q=%EF%BC%A2").Want(http.StatusOK, "1 entrant matches", `data-entrant="2"`).Lacks(`data-entrant="1"`)
	organizer.Get(sitetest.CupBoard+"?organization=%3Ci%3E").Want(http.StatusOK, `data-entrant="2"`).Lacks(`data-entrant="1"`)
}

func TestALargeBoardInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.SeedArchive(t, site, "cup", 200)
	ada, db := site.Contestant("ada"), sitetest.OpenDatabase(t, site)
	db.Run("INSERT INTO members SELECT 'cup', id, 77 FROM users WHERE username = 'ada'")
	ada.Get(sitetest.CupBoard+"?page=99").Want(http.StatusOK, `class="pinned"`, `data-entrant="77"`).Lacks("/problems/")

	browser := site.Browser()
	browser.LogIn("ada")
	browser.Open(sitetest.CupBoard)
	browser.CheckLayout("board")
	browser.Open(sitetest.CupBoard + "?entrant=77&organization=Lake+College")
	browser.CheckLayout("board-detail")
	browser.Open(sitetest.CupBoard + "/projector?page=17")
	browser.CheckLayout("projector")
	browser.Text(`footer[data-page="1"]`)

	browser.Open("/")
	browser.Follow(`[action="/logout"] button`)
	browser.LogIn("admin")
	browser.Open("/admin/contests/cup/reveal?step=200")
	browser.Do(chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(" "), chromedp.KeyEvent(kb.PageDown))
	browser.Text(`[data-step="203"]`)
	browser.Do(chromedp.KeyEvent(kb.ArrowLeft))
	browser.Text(`[data-step="202"]`)
	focus := browser.Text(".focus")
	browser.Do(chromedp.Reload())
	if browser.Text(`[data-step="202"]`); browser.Text(".focus") != focus {
		t.Errorf("after a reload, the reveal is no longer at %q", focus)
	}
	browser.CheckLayout("reveal")

	organizer := site.Organizer()
	table := func(path string) string {
		_, rows, _ := strings.Cut(organizer.Get(path).Want(http.StatusOK, "<tbody>").Body, "<tbody>")
		rows, _, _ = strings.Cut(rows, "</tbody>")
		return rows
	}
	if table("/admin/contests/cup/reveal?step=99999") != table(sitetest.CupBoard+".html") {
		t.Error("the reveal does not end on the final board")
	}
	db.Run("UPDATE contests SET ranking = 'ioi' WHERE id = 'cup'")
	browser.Open(sitetest.CupBoard + "?q=otters")
	browser.CheckLayout("board-ioi")
}

// BenchmarkLeaderboard reports the cost of a page with 10,000 entrants over that with 100, when nothing changes.
func BenchmarkLeaderboard(b *testing.B) {
	site := sitetest.Start(b, sitetest.Config(b, 0))
	sizes, visitor := [2]int{100, 10_000}, site.Visitor()
	for _, size := range sizes {
		sitetest.SeedArchive(b, site, fmt.Sprint("cup", size), size)
	}
	visit := func(size int) time.Duration {
		start := time.Now()
		visitor.Get(fmt.Sprintf("/contests/cup%d/scoreboard", size)).Want(http.StatusOK)
		return time.Since(start)
	}
	visit(sizes[0])
	first := visit(sizes[1])
	var small, large time.Duration
	for b.Loop() {
		small, large = small+visit(sizes[0]), large+visit(sizes[1])
	}
	b.ReportMetric(float64(large)/float64(small), "large/small")
	b.ReportMetric(float64(first)*float64(b.N)/float64(large), "first/later")
}
