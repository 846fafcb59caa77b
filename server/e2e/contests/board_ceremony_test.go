package contests_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestAContestFromImportToRevealInBrowser(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	browser := site.Browser()
	browser.LogIn("admin")
	setUpCup(browser)
	ada, bob := site.Visitor(), site.Visitor()
	ada.Post("/login", sitetest.Account("ada", browser.Text(".slip:nth-child(1) .slip-password"))).Redirect()
	bob.Post("/login", sitetest.Account("bob", browser.Text(".slip:nth-child(2) .slip-password"))).Redirect()
	submit := func(who *sitetest.Client, source, verdict string) {
		who.AwaitVerdict(who.Post("/contests/cup/problems/word-game/submit", url.Values{"language": {"c"}, "source": {source}}).Redirect(), verdict)
	}
	// A contest lasts whole minutes, which a test cannot wait for.
	reach := func(moment func(*store.Contest) *time.Time) {
		err := site.Store().ChangeContest(t.Context(), "cup", func(contest *store.Contest) error {
			*moment(contest) = time.Now()
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	wantName := func(row, want string) {
		t.Helper()
		if got := browser.Text(row + " .who > bdi, " + row + " .who > a"); got != want {
			t.Fatalf("the row %s is that of %q, want %q", row, got, want)
		}
	}

	browser.Open(sitetest.CupBoard + "?view=public")
	submit(ada, sitetest.WrongProgram, "WA")
	wantName("#scoreboard tr:has(.bad)", "Avocets")
	reach(func(contest *store.Contest) *time.Time { return contest.FreezesAt })
	submit(ada, sitetest.WrongProgram, "WA")
	submit(bob, sitetest.RightProgram, "AC")
	wantName("#scoreboard tr:nth-child(2):has(.waiting)", "Bitterns")
	bob.Get(sitetest.CupBoard).Want(http.StatusOK, "Solved on the first try")
	ada.Get(sitetest.CupBoard).Want(http.StatusOK, "Not solved in 2 tries").Lacks("Solved on the first try")
	reach(func(contest *store.Contest) *time.Time { return contest.EndsAt })

	browser.Open("/admin/contests/cup/results")
	browser.Follow(`main a[href$="/reveal"]`)
	wantName(".focus:has(.next)", "Bitterns")
	browser.Do(chromedp.KeyEvent(kb.ArrowRight))
	wantName("#scoreboard tr:first-child:has(.good)", "Bitterns")
	browser.Do(chromedp.Reload())
	wantName(".focus:has(.next)", "Avocets")
	browser.Do(chromedp.Click(chromedp.CSS(`[rel="next"]`)))
	wantName(".focus:has(.bad)", "Avocets")
	wantName("#scoreboard tr:has(.first)", "Bitterns") // Only now is no earlier try pending.
	browser.Do(chromedp.KeyEvent("  "))
	browser.Text("#thaw")
	site.Visitor().Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "1,Bitterns,South,0,0,,0,1\r\n")
	browser.Follow("#thaw")
	site.Visitor().Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "\n1,Bitterns,South,1,", "\n2,Avocets,North,0,0,,2,0\r\n")
}

// setUpCup starts a contest for two invited teams, and ends on their slips.
func setUpCup(browser *sitetest.Browser) {
	browser.Open("/admin/contests/new")
	browser.Fill("name", "Cup")
	browser.Fill("freeze", "60")
	browser.Fill("entry", "invited")
	browser.Do(chromedp.Click(chromedp.CSS(`[name="start_now"]`)))
	browser.Follow("main button.primary")
	browser.Follow("#confirm button")
	browser.Fill("problem", "word-game")
	browser.Follow("#add-problem button")
	browser.Open("/admin/accounts/import")
	browser.Fill("text", "Username;Team;Organization\nada;Avocets;North\nbob;Bitterns;South\n")
	browser.Fill("contest", "cup")
	browser.Follow("#list button")
	browser.Follow("#confirm button")
}
